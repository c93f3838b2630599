#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/simulation.hpp"

namespace hitlab {

struct LoggedEvent {
    std::int64_t tick = 0;
    Event event;
};

/// A run and its history: the input of every tick, and copies of the simulation now and then to replay it from.
/// A tick is marked with the verdicts that began at it. Not every run is judged, so a false hit is marked as a hit too.
class Timeline {
public:
    static constexpr std::size_t default_memory = std::size_t{96} << 20;
    /// Larger scenes are not judged, since that would cost more than running them.
    static constexpr std::size_t most_judged_bodies = 5000;
    /// The events of a tick that has more than this are left out of the log.
    static constexpr std::size_t most_logged_events = 64;
    /// How far past the end of history `seek_next` looks.
    static constexpr std::int64_t look_ahead = 3600;

    /// History begins with the simulation as it is, and never takes more than about `memory` bytes.
    /// Say that it is not pristine when it was restored from a state.
    explicit Timeline(Simulation simulation, bool pristine = true, std::size_t memory = default_memory);

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] std::int64_t tick() const { return simulation_.tick(); }
    [[nodiscard]] std::int64_t first_tick() const { return first_tick_; }
    [[nodiscard]] std::int64_t last_tick() const;
    /// Whether running the scene to this tick without input gives this state. Input that no behaviour reads is none.
    [[nodiscard]] bool pristine() const { return tick() < first_disturbed_tick_; }
    /// What the behaviours were given for this tick.
    [[nodiscard]] const Input& input() const { return record(tick()).input; }
    [[nodiscard]] const Input& input(std::int64_t tick) const { return record(tick).input; }
    /// Of a scene with a hero that is not huge: the state in which history began. Each new history has its own.
    [[nodiscard]] const std::shared_ptr<const RunState>& start() const { return start_; }
    /// The part of the input that some behaviour of the scene reads.
    [[nodiscard]] Input heeded(const Input& live) const;

    /// One tick on. At the end of history `live` is used and recorded; in the past, what was recorded is replayed.
    /// True when the new tick has a mark to pause on. It ends a seek.
    bool advance(const Input& live);
    /// Forgets what came after this tick, so that `advance` takes live input again.
    void branch();

    /// Sets out for a tick; `continue_seek` does the work. Past the end of history the run goes on without input.
    void seek(std::int64_t tick);
    /// Sets out for the next such mark, running on past the end of history with the last input held.
    /// When none turns up, the seek comes back to where it started, and history is as it was.
    void seek_next(Verdict mark);
    /// Works for so many ticks, and for at least one. True once there is nothing left to do.
    bool continue_seek(std::int64_t ticks);
    /// Where the seek under way ends at the latest.
    [[nodiscard]] std::optional<std::int64_t> destination() const;
    [[nodiscard]] bool seeking() const { return seek_.has_value(); }
    /// Whether the watcher cancelled the last tick that was tried, or its judging. That ends a seek. Nothing is left
    /// out of history for it: the next try takes up the same work.
    [[nodiscard]] bool stalled() const { return stalled_ || (unjudged_ && tick() == last_tick()); }

    /// As in Simulation. History starts anew from the present, unless the edit cannot change a run:
    /// words, colours, the view, the speed of playing or the broad phase.
    std::optional<Error> amend(std::shared_ptr<const Scene> scene, std::span<const std::optional<BodyId>> origins = {});
    /// False when the watcher cancelled it.
    bool place(BodyId id, const Pose& pose, Motion motion);
    /// For an edit of how one listed body starts: the run does not take the new values, but puts that body here.
    std::optional<Error> amend_start(std::shared_ptr<const Scene> scene, BodyId id, const Pose& pose, Motion motion);

    /// The tick that led to the present; nothing at the start of history.
    [[nodiscard]] std::optional<Arrival> arrival() const;

    /// Whether ticks are held against the truth: the view asks for it, the scene could be wrong, and it is not huge.
    [[nodiscard]] bool judging() const { return judging_; }
    /// This tick's. Of a scene that could not be wrong, only the uncertain ones; else none unless `judging`.
    [[nodiscard]] std::span<const Judgement> judgements() const;
    /// Up to and including a tick, which is clamped to history. Each pair counts once at each judged tick.
    [[nodiscard]] VerdictCounts totals(std::int64_t tick) const { return record(tick).totals; }
    /// Whether any tick from `first` to `last` has this mark.
    [[nodiscard]] bool marked(Verdict mark, std::int64_t first, std::int64_t last) const;
    /// The nearest recorded tick after, or before, the present that has this mark.
    [[nodiscard]] std::optional<std::int64_t> next(Verdict mark) const;
    [[nodiscard]] std::optional<std::int64_t> previous(Verdict mark) const;

    /// The first of the pairs that gave the present tick this mark.
    [[nodiscard]] std::optional<BodyPair> marked_pair(Verdict mark) const;

    void pause_on(Verdict mark, bool pause) { pause_on_[index(mark)] = pause; }
    [[nodiscard]] bool pauses_on(Verdict mark) const { return pause_on_[index(mark)]; }

    /// The latest few hundred events up to the present, oldest first. They follow their bodies through edits, and go
    /// with them. Those before `first_tick` cannot be reached any more.
    [[nodiscard]] std::span<const LoggedEvent> recent_events() const;
    /// Of the history alone.
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    struct Record {
        Input input;
        VerdictCounts totals;
        /// How many ticks so far have each mark, so that a search is a bisection.
        std::array<std::int64_t, verdict_names.size()> marks{};
        std::array<BodyPair, verdict_names.size()> marked_pairs{};
    };
    struct Keyframe {
        Simulation simulation;
        std::shared_ptr<const Scene> scene;  ///< the last edit that it has seen
        std::size_t bytes = 0;
    };
    struct Seek {
        std::int64_t destination = 0;
        Input input;
        std::optional<Verdict> until;
        std::int64_t origin = 0;
        /// Of a search: the end of history and the log, to go back to when it finds nothing.
        std::optional<std::int64_t> last_tick;
        std::vector<LoggedEvent> log;
    };

    static constexpr std::size_t index(Verdict mark) { return static_cast<std::size_t>(mark); }
    [[nodiscard]] const Record& record(std::int64_t tick) const;
    [[nodiscard]] std::int64_t marks_up_to(Verdict mark, std::int64_t tick) const;
    [[nodiscard]] std::optional<std::int64_t> tick_of_mark(Verdict mark, std::int64_t ordinal) const;

    void study_scene();
    void renumber_log(const Scene& before, std::span<const std::optional<BodyId>> origins);
    void forget_after(std::int64_t last);
    void begin_history();
    void step(const Input& live);
    bool finish_judging();
    void record_tick(const Input& input, std::vector<Judgement> before);
    void log_events();
    void keep_keyframe();
    void drop_oldest_history();
    void jump_towards(std::int64_t destination);

    Simulation simulation_;
    std::shared_ptr<const Scene> scene_;  ///< the last edit; null before the first
    std::shared_ptr<const RunState> start_;
    std::size_t memory_limit_;
    std::int64_t first_tick_ = 0;
    std::int64_t first_disturbed_tick_ = 0;
    std::int64_t keyframe_spacing_ = 1;
    std::deque<Record> records_;       ///< one for each tick from the first
    std::vector<Keyframe> keyframes_;  ///< in order; the first, once there is one, is at the first tick
    std::array<std::int64_t, verdict_names.size()> dropped_marks_{};
    std::vector<LoggedEvent> log_;
    std::optional<Seek> seek_;
    mutable std::optional<std::vector<Judgement>> judgements_;
    mutable bool judging_cancelled_ = false;
    /// While the last record lacks its verdicts: those of the tick before it.
    std::optional<std::vector<Judgement>> unjudged_;
    bool stalled_ = false;
    std::array<bool, verdict_names.size()> pause_on_{};
    bool counts_uncertain_ = false;
    bool judging_ = false;
    bool reads_pointer_ = false;
    bool reads_keys_ = false;
};

}  // namespace hitlab
