#include "core/sim/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <tuple>
#include <utility>

#include "core/scene/hero.hpp"
#include "core/sim/account.hpp"
#include "core/sim/renumbering.hpp"

namespace hitlab {
namespace {

constexpr std::int64_t undisturbed = std::numeric_limits<std::int64_t>::max();
constexpr std::size_t log_length = 500;
constexpr std::size_t most_keyframes = 256;

template <class Visit>
void for_each_body(const Scene& scene, Visit visit) {
    for (const Body& body : scene.bodies) visit(body);
    for (const Spawner& spawner : scene.spawners) visit(spawner.body);
}

bool judged_alike_before(const Judgement& now, std::span<const Judgement> before) {
    const auto found = std::ranges::lower_bound(before, now.pair, {}, &Judgement::pair);
    return found != before.end() && found->pair == now.pair && found->verdict == now.verdict && !now.tunnelled;
}

}  // namespace

Timeline::Timeline(Simulation simulation, bool pristine, std::size_t memory)
    : simulation_(std::move(simulation)), memory_limit_(memory), first_disturbed_tick_(pristine ? undisturbed : 0) {
    begin_history();
}

std::int64_t Timeline::last_tick() const { return first_tick_ + std::ssize(records_) - 1; }

Input Timeline::heeded(const Input& live) const {
    return {reads_pointer_ ? live.pointer : std::nullopt, reads_keys_ ? live.steer_x : 0,
            reads_keys_ ? live.steer_y : 0, reads_keys_ && live.jump,
            reads_keys_ && live.live && !simulation_.scene().input.empty()};
}

bool Timeline::advance(const Input& live) {
    seek_.reset();
    step(live);
    return std::ranges::any_of(std::array{Verdict::hit, Verdict::false_hit, Verdict::miss},
                               [&](Verdict mark) { return pauses_on(mark) && marked(mark, tick(), tick()); });
}

void Timeline::branch() {
    seek_.reset();
    forget_after(tick());
    log_.resize(recent_events().size());
}

void Timeline::forget_after(std::int64_t last) {
    if (last < first_disturbed_tick_) first_disturbed_tick_ = undisturbed;
    if (last < last_tick()) unjudged_.reset();
    records_.resize(static_cast<std::size_t>(last - first_tick_ + 1));
    while (!keyframes_.empty() && keyframes_.back().simulation.tick() > last) keyframes_.pop_back();
}

void Timeline::seek(std::int64_t tick) { seek_ = Seek{std::max(tick, first_tick_)}; }

void Timeline::seek_next(Verdict mark) {
    if (const auto recorded = next(mark)) {
        seek(*recorded);
    } else {
        seek_ = Seek{last_tick() + look_ahead, records_.back().input, mark, tick(), last_tick(), log_};
    }
}

bool Timeline::continue_seek(std::int64_t ticks) {
    while (seek_) {
        jump_towards(seek_->destination);
        stalled_ = false;
        if (tick() < seek_->destination) {
            step(seek_->input);
        } else if (stalled()) {
            finish_judging();
        }
        if (stalled()) {
            seek_.reset();
            break;
        }
        const bool found = seek_->until && tick() > seek_->origin && marked(*seek_->until, tick(), tick());
        const bool over = tick() >= seek_->destination || simulation_.fault();
        if (over && !found && seek_->until) {
            seek_->destination = std::max(seek_->origin, first_tick_);
            seek_->until.reset();
        } else if (over || found) {
            if (const std::optional<std::int64_t> last = seek_->last_tick; last && !found) {
                forget_after(std::max(*last, tick()));
                log_ = std::move(seek_->log);
            }
            seek_.reset();
        }
        if (--ticks <= 0) break;
    }
    return !seek_;
}

std::optional<std::int64_t> Timeline::destination() const {
    return seek_ ? std::optional(seek_->destination) : std::nullopt;
}

std::optional<Error> Timeline::amend(std::shared_ptr<const Scene> scene,
                                     std::span<const std::optional<BodyId>> origins) {
    const std::uint64_t edition = simulation_.edition();
    const std::shared_ptr<const Scene> before = scene_ ? scene_ : std::make_shared<const Scene>(simulation_.scene());
    if (auto error = simulation_.amend(scene, origins)) return error;
    const bool same_run = simulation_.edition() == edition;
    // Before anything has run, an edited scene starts afresh, and so stays pristine.
    if (!same_run) first_disturbed_tick_ = tick() == 0 && pristine() ? undisturbed : 0;
    scene_ = std::move(scene);
    if (same_run) {
        study_scene();
    } else {
        renumber_log(*before, origins);
        begin_history();
    }
    return {};
}

std::optional<Error> Timeline::amend_start(std::shared_ptr<const Scene> scene, BodyId id, const Pose& pose,
                                           Motion motion) {
    const RunState state = simulation_.capture();
    if (auto error = amend(std::move(scene))) return error;
    // Whatever the body met at its new start has not happened.
    if (auto error = simulation_.restore(state)) return error;
    place(id, pose, motion);
    return {};
}

void Timeline::renumber_log(const Scene& before, std::span<const std::optional<BodyId>> origins) {
    const Renumbering renumbered(before, simulation_.scene(), origins);
    std::erase_if(log_, [&](const LoggedEvent& entry) { return !renumbered({entry.event.a, entry.event.b}); });
    for (LoggedEvent& entry : log_) {
        const BodyPair pair = renumbered({entry.event.a, entry.event.b}).value_or(BodyPair{});
        std::tie(entry.event.a, entry.event.b) = std::minmax(pair.a, pair.b);
    }
}

std::optional<Arrival> Timeline::arrival() const {
    const auto after = std::ranges::partition_point(
        keyframes_, [&](const Keyframe& keyframe) { return keyframe.simulation.tick() < tick(); });
    if (after == keyframes_.begin()) return {};
    Simulation earlier = std::prev(after)->simulation;
    for (std::int64_t next = earlier.tick() + 1; next < tick() && !earlier.cancelled(); ++next)
        earlier.step(record(next).input);
    if (earlier.tick() != tick() - 1) return {};
    return Arrival{earlier.capture(), input()};
}

std::optional<BodyPair> Timeline::marked_pair(Verdict mark) const {
    if (!marked(mark, tick(), tick())) return {};
    return record(tick()).marked_pairs[index(mark)];
}

bool Timeline::place(BodyId id, const Pose& pose, Motion motion) {
    simulation_.place(id, pose, motion);
    if (simulation_.cancelled()) return false;
    first_disturbed_tick_ = 0;
    begin_history();
    return true;
}

std::span<const Judgement> Timeline::judgements() const {
    if (!judging_ && !(counts_uncertain_ && !simulation_.certain())) return {};
    if (!judgements_) {
        judgements_ = simulation_.judge();
        judging_cancelled_ = simulation_.cancelled();
        if (!judging_) std::erase_if(*judgements_, [](const Judgement& judgement) { return judgement.certain; });
    }
    return *judgements_;
}

bool Timeline::marked(Verdict mark, std::int64_t first, std::int64_t last) const {
    return marks_up_to(mark, last) > marks_up_to(mark, first - 1);
}

std::optional<std::int64_t> Timeline::next(Verdict mark) const {
    return tick_of_mark(mark, marks_up_to(mark, tick()) + 1);
}

std::optional<std::int64_t> Timeline::previous(Verdict mark) const {
    const std::int64_t ordinal = marks_up_to(mark, tick() - 1);
    return ordinal > marks_up_to(mark, first_tick_ - 1) ? tick_of_mark(mark, ordinal) : std::nullopt;
}

std::span<const LoggedEvent> Timeline::recent_events() const {
    return {log_.begin(), std::ranges::upper_bound(log_, tick(), {}, &LoggedEvent::tick)};
}

std::size_t Timeline::memory_bytes() const {
    std::size_t bytes = records_.size() * sizeof(Record) + log_.size() * sizeof(LoggedEvent);
    for (const Keyframe& keyframe : keyframes_) bytes += keyframe.bytes;
    return bytes;
}

const Timeline::Record& Timeline::record(std::int64_t tick) const {
    assert(!records_.empty());
    return records_[static_cast<std::size_t>(std::clamp(tick, first_tick_, last_tick()) - first_tick_)];
}

std::int64_t Timeline::marks_up_to(Verdict mark, std::int64_t tick) const {
    return tick < first_tick_ ? dropped_marks_[index(mark)] : record(tick).marks[index(mark)];
}

std::optional<std::int64_t> Timeline::tick_of_mark(Verdict mark, std::int64_t ordinal) const {
    const auto found = std::ranges::partition_point(
        records_, [&](const Record& record) { return record.marks[index(mark)] < ordinal; });
    if (found == records_.end()) return {};
    return first_tick_ + (found - records_.begin());
}

void Timeline::study_scene() {
    const Scene& scene = simulation_.scene();
    bool can_err = scene.detection.mode != Mode::exact || !scene.sweep;
    reads_pointer_ = false;
    reads_keys_ = false;
    for_each_body(scene, [&](const Body& body) {
        can_err = can_err || body.test.value_or(Mode::exact) != Mode::exact;
        for (const Behaviour& behaviour : body.behaviours) {
            reads_pointer_ = reads_pointer_ || behaviour.kind->reads_pointer;
            reads_keys_ = reads_keys_ || behaviour.kind->reads_keys;
        }
    });
    counts_uncertain_ = scene.view.judge && simulation_.body_count() <= most_judged_bodies;
    judging_ = counts_uncertain_ && can_err;
}

void Timeline::begin_history() {
    study_scene();
    // Only its state can be shared of a run that was changed between ticks, so it shows no more than that.
    if (!pristine() && !simulation_.diverted_ways(1).empty())
        static_cast<void>(simulation_.restore(simulation_.capture()));
    const Input last_input = records_.empty() ? Input{} : heeded(input());
    log_.resize(recent_events().size());
    while (!log_.empty() && log_.back().tick == tick()) log_.pop_back();
    seek_.reset();
    judgements_.reset();
    keyframes_.clear();
    records_.clear();
    dropped_marks_ = {};
    first_tick_ = tick();
    const bool replayed = simulation_.body_count() <= most_judged_bodies && hero_of(simulation_.scene());
    start_ = replayed ? std::make_shared<const RunState>(simulation_.capture()) : nullptr;
    // Copying a large simulation costs as much as several of its ticks, so it is copied seldom.
    keyframe_spacing_ = simulation_.body_count() > most_judged_bodies ? 256 : 32;
    stalled_ = false;
    record_tick(last_input, {});
    log_events();
}

void Timeline::step(const Input& live) {
    stalled_ = false;
    if (simulation_.fault()) return;
    if (tick() < last_tick()) {
        simulation_.step(record(tick() + 1).input);
        stalled_ = simulation_.cancelled();
        if (!stalled_) judgements_.reset();
        return;
    }
    stalled_ = !finish_judging();
    if (stalled_) return;
    keep_keyframe();
    const std::span<const Judgement> present = judgements();
    std::vector<Judgement> before(present.begin(), present.end());
    const Input input = heeded(live);
    simulation_.step(input);
    stalled_ = simulation_.cancelled();
    if (stalled_) return;
    judgements_.reset();
    if (tick() == last_tick()) return;  // the step met a fault
    if (input != Input{}) first_disturbed_tick_ = std::min(first_disturbed_tick_, tick());
    record_tick(input, std::move(before));
    log_events();
    // The ticks get an eighth of the memory, which is half an hour of them by default.
    while (records_.size() > 1 && (keyframes_.empty() || records_.size() * sizeof(Record) > memory_limit_ / 8)) {
        drop_oldest_history();
    }
}

/// The end of history must have its verdicts before a tick follows it, or the totals would depend on the clock.
bool Timeline::finish_judging() {
    if (std::exchange(judging_cancelled_, false)) judgements_.reset();
    if (unjudged_) {
        const Input input = records_.back().input;
        records_.pop_back();
        record_tick(input, std::move(*unjudged_));
    }
    static_cast<void>(judgements());
    return !judging_cancelled_;
}

void Timeline::record_tick(const Input& input, std::vector<Judgement> before) {
    Record now = records_.empty() ? Record{} : records_.back();
    now.input = input;
    std::array<bool, verdict_names.size()> began{};
    const auto mark = [&](Verdict verdict, BodyPair pair) {
        if (std::exchange(began[index(verdict)], true)) return;
        ++now.marks[index(verdict)];
        now.marked_pairs[index(verdict)] = pair;
    };
    for (const Judgement& judgement : judgements()) {
        now.totals.uncertain += judgement.certain ? 0 : 1;
        now.totals.true_hits += judgement.verdict == Verdict::hit ? 1 : 0;
        if (judgement.verdict == Verdict::hit || judgement.verdict == Verdict::no_hit) continue;
        ++(judgement.verdict == Verdict::miss ? now.totals.misses : now.totals.false_hits);
        if (!judged_alike_before(judgement, before)) mark(judgement.verdict, judgement.pair);
    }
    if (simulation_.event_count(EventKind::begin) > 0) {
        const std::vector<Event> events = simulation_.events();
        const Event& first = *std::ranges::find(events, EventKind::begin, &Event::kind);
        mark(Verdict::hit, {first.a, first.b});
    }
    records_.push_back(now);
    unjudged_ = counts_uncertain_ && judging_cancelled_ ? std::optional(std::move(before)) : std::nullopt;
}

void Timeline::log_events() {
    std::size_t count = 0;
    for (std::size_t kind = 0; kind < event_names.size(); ++kind)
        count += simulation_.event_count(static_cast<EventKind>(kind));
    if (count == 0 || count > most_logged_events) return;
    if (log_.size() > 2 * log_length) log_.erase(log_.begin(), log_.end() - log_length);
    for (const Event& event : simulation_.events()) log_.push_back({tick(), event});
}

void Timeline::keep_keyframe() {
    if (!keyframes_.empty() && tick() - keyframes_.back().simulation.tick() < keyframe_spacing_) return;
    const std::size_t bytes = std::max<std::size_t>(simulation_.memory_bytes(), 1);
    const std::size_t room = std::min(most_keyframes, memory_limit_ / 8 * 7 / bytes);
    // Replaying from a keyframe should stay a matter of seconds; past that, the oldest history goes instead.
    const auto widest_spacing = static_cast<std::int64_t>((std::size_t{64} << 20) / (simulation_.body_count() + 1));
    if (keyframes_.size() >= room && room >= 3 && keyframe_spacing_ * 2 <= widest_spacing) {
        keyframe_spacing_ *= 2;
        for (std::size_t i = 1; 2 * i < keyframes_.size(); ++i) keyframes_[i] = std::move(keyframes_[2 * i]);
        keyframes_.erase(keyframes_.begin() + (std::ssize(keyframes_) + 1) / 2, keyframes_.end());
    }
    while (!keyframes_.empty() && keyframes_.size() >= room) drop_oldest_history();
    if (room > 0) keyframes_.push_back({simulation_, scene_, bytes});
}

void Timeline::drop_oldest_history() {
    if (!keyframes_.empty()) keyframes_.erase(keyframes_.begin());
    const std::int64_t first = keyframes_.empty() ? tick() : keyframes_.front().simulation.tick();
    for (; first_tick_ < first; ++first_tick_) {
        dropped_marks_ = records_.front().marks;
        records_.pop_front();
    }
}

void Timeline::jump_towards(std::int64_t destination) {
    const auto after = std::ranges::partition_point(
        keyframes_, [&](const Keyframe& keyframe) { return keyframe.simulation.tick() <= destination; });
    if (after == keyframes_.begin()) return;
    Keyframe& nearest = *std::prev(after);
    if (tick() <= destination && nearest.simulation.tick() <= tick()) return;
    // Only edits that change no run lie between the two scenes, and the present has accepted them.
    if (nearest.scene != scene_ && !nearest.simulation.amend(scene_)) nearest.scene = scene_;
    simulation_ = nearest.simulation;
    judgements_.reset();
}

}  // namespace hitlab
