// The part of App that drives the run.

#include <algorithm>

#include "core/scene/hero.hpp"
#include "core/text/format.hpp"
#include "io/system/clock.hpp"
#include "playground/model/app.hpp"

namespace hitlab {
namespace {

constexpr double ticks_a_second = 60;
/// What a frame may spend on ticks. Past it the simulation slows down, and the panels stay responsive.
constexpr double frame_budget_ms = 10;
/// Up to here, listing the pairs to find one to explain costs next to nothing.
constexpr std::size_t most_searched_bodies = 5000;

constexpr double patience_factor = 10;

constexpr std::array marks{Verdict::hit, Verdict::false_hit, Verdict::miss};

BodyPair ordered(BodyId a, BodyId b) { return {std::min(a, b), std::max(a, b)}; }

bool includes(BodyPair pair, BodyId id) { return pair.a == id || pair.b == id; }

std::optional<BodyId> nearest_to(const Simulation& run, BodyId id) {
    const Vec2 position = run.body(id).subject.body.pose.position;
    std::optional<BodyId> nearest;
    double least = 0;
    for (double reach = 64; !nearest && reach < 1e10; reach *= 8) {
        for (const BodyId other : run.bodies_in(grown({position, position}, reach))) {
            const double distance = length(run.body(other).subject.body.pose.position - position);
            if (other == id || (nearest && distance >= least)) continue;
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

}  // namespace

void App::play() {
    playing_ = true;
    ticks_due_ = 0;
}

void App::step(std::int64_t ticks) {
    // A link's moment may still be on its way, and the steps count from there.
    if (timeline_->seeking()) {
        continue_seek([] { return true; });
        if (timeline_->stalled()) return;
    }
    const std::int64_t last = simulation().tick() + ticks;
    for (std::int64_t i = 0; i < ticks && !simulation().fault(); ++i) {
        timeline_->advance(input_);
        if (timeline_->stalled()) break;
    }
    ran();
    if (ticks > 0) stall_if_tick_did([this, last] { step(std::max<std::int64_t>(last - simulation().tick(), 1)); });
}

void App::step_by_hand() {
    if (is_one_case(scene())) return;
    if (timeline_->seeking()) seek(simulation().tick());
    step();
}

void App::continue_seek(const std::function<bool()>& in_time) {
    const std::int64_t destination = timeline_->destination().value_or(0);
    while (!timeline_->continue_seek(1) && in_time()) continue;
    ran();
    stall_if_tick_did([this, destination, mark = sought()] { mark ? seek_next(*mark) : void(seek(destination)); });
    if (!timeline_->seeking()) end_search();
}

bool App::seek(std::int64_t tick) {
    if (is_one_case(scene())) return false;
    if (const std::int64_t first = timeline_->first_tick(); std::max<std::int64_t>(tick, 0) < first) {
        notify(fmt::format("Tick {} is out of reach: this run is known only from tick {}, where it was last edited or "
                           "opened. Undo takes an edit back, and Reset starts again.",
                           grouped(std::max<std::int64_t>(tick, 0)), grouped(first)),
               Severity::warning);
        return false;
    }
    pause();
    search_.reset();
    timeline_->seek(tick);
    return true;
}

void App::seek_next(Verdict mark) {
    pause();
    search_ = {mark, simulation().tick()};
    timeline_->seek_next(mark);
}

void App::seek_previous(Verdict mark) {
    const std::optional<std::int64_t> previous = timeline_->previous(mark);
    if (previous && seek(*previous)) search_ = {mark, simulation().tick()};
}

void App::end_search() {
    const std::optional<Search> search = std::exchange(search_, {});
    if (!search) return;
    if (simulation().tick() != search->origin) return select_marked(search->mark);
    notify(fmt::format("No {} comes in the next {} ticks.", verdict_names[static_cast<std::size_t>(search->mark)],
                       grouped(timeline_->last_tick() + Timeline::look_ahead - search->origin)));
}

void App::select_marked(Verdict mark) {
    if (const std::optional<BodyPair> pair = timeline_->marked_pair(mark)) select({pair->a, pair->b});
}

/// What the user has asked to pause on stays.
void App::use(Timeline timeline) {
    for (const Verdict mark : marks) timeline.pause_on(mark, timeline_->pauses_on(mark));
    timeline_ = std::move(timeline);
    search_.reset();
}

void App::reset() {
    Result<Simulation> run = Simulation::start(history_.current().scene, {.watcher = timer_});
    if (!run && timer_->gave_up()) return stall_on("Starting again", [this] { reset(); });
    if (!run) return notify(run.error().message, Severity::error);
    use(Timeline(std::move(*run)));
    input_.live = false;
    ran();
}

void App::run_due_ticks(double seconds) {
    const Deadline deadline(frame_budget_ms);
    if (timeline_->seeking()) return continue_seek([&] { return !deadline.passed(); });
    if (!playing() || held_) return;

    // A hidden tab gets no frames, and the time away is not made up for.
    const double wanted = std::min(seconds, 0.25) * ticks_a_second * scene().speed;
    ticks_due_ += wanted;

    const std::int64_t first = simulation().tick();
    // Whoever steers during a replay means to take over.
    if (first < timeline_->last_tick() && has_keys(timeline_->heeded(input_))) timeline_->branch();
    // Frames at 60 Hz jitter about one tick each; the slack keeps that from becoming none and then two.
    while (playing_ && ticks_due_ > 0.9 && !deadline.passed()) {
        ticks_due_ -= 1;
        Input input = input_;
        input.jump |= std::exchange(jump_due_, false);
        const bool marked = timeline_->advance(input);
        if (timeline_->stalled()) {
            ran();
            return stall_if_tick_did([this] { play(); });
        }
        if (!marked && !simulation().fault()) continue;
        pause();
        for (const Verdict mark : marks) {
            if (timeline_->pauses_on(mark)) select_marked(mark);
        }
    }
    const double dropped = playing_ && ticks_due_ > 2 ? ticks_due_ - 1 : 0;
    ticks_due_ -= dropped;
    if (wanted > 0) pace_ += (std::max(1 - dropped / wanted, 0.0) - pace_) * std::min(seconds, 0.25);
    if (simulation().tick() != first || simulation().fault()) ran();
}

void App::steer(int x, int y, bool jump) {
    input_ = {input_.pointer, x, y, jump, input_.live || x != 0 || y != 0 || jump};
    jump_due_ |= jump;
}

std::size_t App::examined() const { return examined_.value_or(hero_ ? gait_of(scene().bodies[*hero_]).resolver : 0); }

void App::park_pointer(Vec2 pointer) {
    input_.pointer = pointer;
    pointer_parked_ = true;
}

void App::move_camera(Vec2 pan, double factor, Vec2 anchor) {
    framed_.reset();
    camera_.pan(pan);
    if (factor != 1) camera_.zoom_about(anchor, factor);
}

void App::ran() {
    ++version_;
    choose_pair();
    host_.messages().withdraw(std::exchange(stall_, {}).message);
    const std::optional<Error>& fault = simulation().fault();
    host_.messages().withdraw(std::exchange(fault_, fault ? fault->message : ""));
    if (fault) notify(fault->message, Severity::error);
}

void App::stall_on(std::string_view what, std::function<void()> again) {
    pause();
    search_.reset();
    host_.messages().withdraw(stall_.message);
    stall_ = {fmt::format("{} took more than {} s and was cancelled. Nothing is lost. Wait longer, or use fewer or "
                          "simpler bodies.",
                          what, timer_->patience().value_or(0)),
              std::move(again)};
    notify(stall_.message, Severity::error);
}

void App::stall_if_tick_did(std::function<void()> again) {
    if (timeline_->stalled()) stall_on("The work of one tick", std::move(again));
}

double App::longer_patience() const { return std::max(timer_->patience().value_or(0) * patience_factor, 1.0); }

void App::set_patience(double seconds) {
    usual_patience_ = seconds;
    timer_->set_patience(seconds);
}

void App::wait_longer() {
    const Stall stall = std::exchange(stall_, {});
    host_.messages().withdraw(stall.message);
    timer_->set_patience(longer_patience());
    if (stall.again) stall.again();
}

const Account* App::account() const {
    if (!pair_) return nullptr;
    if (!account_ || std::exchange(account_version_, version_) != version_) {
        account_ = simulation().accounts({&*pair_, 1}).front();
    }
    return &*account_;
}

void App::select(std::vector<BodyId> bodies) {
    std::erase_if(bodies, [&](BodyId id) { return id >= simulation().body_count(); });
    if (bodies.size() > 1) bodies.resize(bodies[0] == bodies[1] ? 1 : 2);
    selection_ = std::move(bodies);
    ++version_;
    choose_pair();
}

/// What the user selected comes first, then what the scene names. Otherwise a pair is kept for as long as it
/// serves, so that the numbers on screen do not jump from one pair to another.
void App::choose_pair() {
    const Simulation& run = simulation();
    const auto serves = [&](const std::optional<BodyPair>& pair) {
        return pair && pair->a != pair->b && std::max(pair->a, pair->b) < run.body_count() &&
               (selection_.empty() || includes(*pair, selection_[0]));
    };
    if (selection_.size() >= 2 && selection_[0] != selection_[1]) {
        pair_ = ordered(selection_[0], selection_[1]);
    } else if (hero_) {
        pair_.reset();  // what is explained there is the hero's tick
    } else if (serves(scene().view.pair)) {
        pair_ = ordered(scene().view.pair->a, scene().view.pair->b);
    } else {
        if (!serves(pair_)) pair_.reset();
        if (run.body_count() <= most_searched_bodies && run.pair_count() <= most_searched_bodies) {
            const std::vector<BodyPair> hitting = run.pairs();
            const bool still_hits =
                pair_ && std::binary_search(hitting.begin(), hitting.end(), ordered(pair_->a, pair_->b));
            const auto other = std::find_if(hitting.begin(), hitting.end(), serves);
            if (!still_hits && other != hitting.end()) pair_ = *other;
            if (!pair_ && selection_.empty() && run.body_count() >= 2) pair_ = BodyPair{0, 1};
        }
        if (!pair_ && !selection_.empty()) {
            if (const auto partner = nearest_to(run, selection_[0])) pair_ = ordered(selection_[0], *partner);
        }
    }
    if (!pair_) return;
    const auto has_probes = [&](BodyId id) { return !run.body(id).subject.probes.empty(); };
    pair_ = ordered(pair_->a, pair_->b);
    if (has_probes(pair_->b) && !has_probes(pair_->a)) std::swap(pair_->a, pair_->b);
}

}  // namespace hitlab
