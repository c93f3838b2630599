#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/broad_phase.hpp"
#include "hitlab/result.hpp"
#include "hitlab/scene.hpp"
#include "hitlab/verdict.hpp"

namespace hitlab {

struct Event {
    EventKind kind = EventKind::begin;
    BodyId a = 0;
    BodyId b = 0;  ///< above a; equal to it for a border
    Border border = Border::left;
    double time = 1;  ///< within the tick

    friend bool operator==(const Event&, const Event&) = default;
};

/// A body as it is now. It lasts until the simulation next changes.
struct BodyView {
    const Body* source = nullptr;  ///< the scene's body, or the spawner's
    Subject subject;               ///< with the collider and hitbox of the current frame
    Motion motion;
    Pose previous;        ///< where this tick's move began
    bool present = true;  ///< false before it is spawned and while it is hidden
    bool hit = false;
};

/// A plain circle, packed for drawing by the hundred thousand.
struct Dot {
    float x = 0;
    float y = 0;
    float radius = 0;
    std::uint32_t tag = 0;  ///< twice the index of its spawner, plus one while it hits
};

/// A pair on which the mode, the truth or both say "hit".
struct Judgement {
    BodyPair pair;
    Verdict verdict = Verdict::hit;
    bool tunnelled = false;  ///< a miss whose whole contact fell between two ticks
    bool certain = true;     ///< false where a query's work ran out; the pair is then listed even as "no hit"

    static auto bindings(auto& self) { return std::tie(self.pair, self.verdict, self.tunnelled); }
};

/// The stages of a tick, and the judging of one. `move` includes behaviours and borders, and `events` responses.
enum class TickStage : std::uint8_t { move, broad_phase, narrow_phase, events, judge, idle };

/// Internal. The core has no clock, so a host that times ticks or gives up on a long one does it through this.
class TickWatcher {
public:
    virtual ~TickWatcher() = default;
    virtual void enter(TickStage stage) = 0;
    /// How many steps of work may pass before it is asked again, or why the work is to be cancelled.
    virtual Result<int> poll() = 0;
    /// Unless it does, `poll` must give no error, and the run keeps nothing to go back to.
    [[nodiscard]] virtual bool may_cancel() const { return true; }
    /// Asked before a tick. A cancelled one is undone by running the ticks since the last copy of the run again, so
    /// a new copy is worth making once those have taken a while.
    virtual bool wants_checkpoint() { return true; }
};

/// A program's own parts, in place of the built-in ones or beside them. Each may be left empty.
struct Extensions {
    /// Makes the broad phase to use, whichever the scene names. Every copy of the simulation makes its own.
    std::function<std::unique_ptr<BroadPhase>()> broad_phase;
    /// The first body's own test against the second, asked both ways round once their boxes meet. Where it gives no
    /// answer, the body's mode decides. It is asked at the end of a move, also with `sweep`.
    std::function<std::optional<bool>(BodyId, const Subject&, BodyId, const Subject&)> finer_test;
    /// Hears each event, in order, once its tick is complete.
    std::function<void(const Event&)> listener;
    /// Internal.
    std::shared_ptr<TickWatcher> watcher;
};

/// Internal; see core/sim/account.hpp.
struct Account;
struct Way;
/// Internal; see core/hero/stride.hpp.
struct Stride;

/// A scene, running in fixed ticks. The same scene and inputs give the same bits in every build.
/// A copy runs on independently.
class Simulation {
public:
    /// At tick 0, with the pairs that already hit and their events.
    static Result<Simulation> start(std::shared_ptr<const Scene> scene, Extensions extensions = {});

    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    void step(const Input& input = {});

    /// Goes on from this tick with an edited scene. Whatever the edit left alone keeps its running value, field by
    /// field, and the pairs are found again. `origins[i]` is the index that the scene's body i had before, or
    /// nothing for a new one; when it is empty, bodies keep their indices. It may go on with the spawners, which count
    /// on from the bodies. After an error nothing has changed.
    std::optional<Error> amend(std::shared_ptr<const Scene> scene, std::span<const std::optional<BodyId>> origins = {});

    /// Goes up with each `amend` that changes the run, as one of words, colours or the view does not.
    [[nodiscard]] std::uint64_t edition() const;

    /// Puts a body somewhere else between ticks, and finds the pairs again.
    void place(BodyId id, const Pose& pose, Motion motion);

    [[nodiscard]] RunState capture() const;
    /// Refuses a state that does not fit the scene.
    std::optional<Error> restore(const RunState& state);

    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] std::int64_t tick() const;
    /// Of the whole state. Pictures, names, the view and the choice of broad phase are no part of it.
    [[nodiscard]] std::uint64_t hash() const;
    /// Hits between bodies begun since and including tick 0.
    [[nodiscard]] std::int64_t hits() const;
    /// In the order of the scene's counters.
    [[nodiscard]] std::span<const std::int64_t> counters() const;
    /// Why the run cannot go on, such as too many pairs in one tick. `step` then does nothing.
    [[nodiscard]] const std::optional<Error>& fault() const;
    /// Internal: whether the watcher cancelled the last `step`, `amend`, `place` or `judge`. Nothing has then changed,
    /// and `judge` has given no verdicts. A cancelled `start` or `amend` is also an error.
    [[nodiscard]] bool cancelled() const;
    /// Whether every test of this tick was answered in full. `judge` names the pairs for which the work ran out.
    [[nodiscard]] bool certain() const;

    [[nodiscard]] std::size_t body_count() const;
    [[nodiscard]] BodyView body(BodyId id) const;
    /// The present bodies whose bounds meet the area, in order.
    [[nodiscard]] std::vector<BodyId> bodies_in(const Aabb& area) const;
    /// Sorts the present bodies for drawing: spawned plain circles become dots, and the rest are listed in order.
    void list_for_drawing(std::vector<Dot>& dots, std::vector<BodyId>& others) const;

    [[nodiscard]] std::size_t pair_count() const;
    /// Internal: those, and the pairs that hit in this tick and were then parted by a jump.
    [[nodiscard]] std::size_t hit_count() const;
    /// The pairs that hit at this tick, sorted, each with a below b.
    [[nodiscard]] std::vector<BodyPair> pairs() const;
    [[nodiscard]] std::size_t event_count(EventKind kind) const;
    /// This tick's events, in order of time.
    [[nodiscard]] std::vector<Event> events() const;
    /// This tick's verdicts held against the truth, sorted by pair. It changes nothing.
    [[nodiscard]] std::vector<Judgement> judge() const;
    /// Internal: what this tick did with each pair.
    [[nodiscard]] std::vector<Account> accounts(std::span<const BodyPair> pairs) const;
    /// Internal: those of the bodies that a contact stopped, pushed or sent elsewhere in this tick, in order.
    [[nodiscard]] std::vector<Way> diverted_ways(std::size_t most) const;
    /// Internal: how the first hero went through this tick. Null without one, and when no tick led here.
    [[nodiscard]] const Stride* stride() const;
    /// How many pairs the broad phase passed on in the last tick.
    [[nodiscard]] std::size_t candidate_count() const;
    /// The broad phase that runs, for its `regions` and `box_tests`. That of a copy is empty until its first tick.
    [[nodiscard]] const BroadPhase& broad_phase() const;
    /// What the broad phase is given, by body: empty for a body that meets no other.
    [[nodiscard]] std::vector<Aabb> boxes() const;
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    struct State;
    explicit Simulation(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace hitlab
