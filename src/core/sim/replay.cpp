#include "core/sim/replay.hpp"

#include <algorithm>

#include "core/scene/hero.hpp"

namespace hitlab {
namespace {

constexpr std::size_t keyframe_spacing = 512;
/// Twenty minutes of play. A timeline keeps the input of more.
constexpr std::size_t most_ticks = 72'000;
/// The same misstep again within so many ticks is still the same one.
constexpr std::int64_t lasting = 12;

}  // namespace

void Replay::begin(const Timeline& timeline) {
    *this = {};
    start_ = timeline.start();
    const std::optional<BodyId> hero = hero_of(timeline.simulation().scene());
    if (!start_ || !hero) return;
    hero_ = *hero;
    for (std::size_t resolver = 0; resolver < ghosts_.size(); ++resolver) {
        auto scene = std::make_shared<Scene>(timeline.simulation().scene());
        Gait gait = gait_of(scene->bodies[hero_]);
        gait.resolver = resolver;
        set_gait(scene->bodies[hero_], gait);
        // A copy shares the colliders of the first.
        std::optional<Simulation> run = ghosts_.front().run;
        if (run && run->amend(scene)) return;
        if (!run) {
            Result<Simulation> started = Simulation::start(scene);
            if (!started) return;
            run = std::move(*started);
        }
        if (run->restore(*start_)) return;
        ghosts_[resolver] = {run, {*run}, {start_->bodies[hero_].position}};
    }
}

/// To the last keyframe at or before so many ticks.
void Replay::go_back(std::size_t played) {
    const std::size_t keyframe = played / keyframe_spacing;
    inputs_.resize(keyframe * keyframe_spacing);
    for (Ghost& ghost : ghosts_) {
        ghost.keyframes.erase(ghost.keyframes.begin() + static_cast<std::ptrdiff_t>(keyframe) + 1,
                              ghost.keyframes.end());
        ghost.run = ghost.keyframes.back();
        ghost.places.resize(inputs_.size() + 1);
        std::erase_if(ghost.marks, [&](const MisstepMark& mark) { return mark.tick > ghost.keyframes.back().tick(); });
        ghost.last_misstep = ghost.marks.empty() ? 0 : ghost.marks.back().tick;
    }
}

void Replay::step(const Input& input) {
    inputs_.push_back(input);
    for (Ghost& ghost : ghosts_) {
        if (!ghost.run) continue;
        Simulation& run = *ghost.run;
        run.step(input);
        ghost.places.push_back(run.body(hero_).subject.body.pose.position);
        if (inputs_.size() % keyframe_spacing == 0) ghost.keyframes.push_back(run);
        const std::optional<Misstep> misstep = run.stride() != nullptr ? judge_stride(*run.stride()) : std::nullopt;
        if (!misstep) continue;
        const bool goes_on = !ghost.marks.empty() && ghost.marks.back().kind == misstep->kind &&
                             run.tick() - ghost.last_misstep <= lasting;
        if (!goes_on) ghost.marks.push_back({run.tick(), misstep->kind, ghost.places.back()});
        ghost.last_misstep = run.tick();
    }
}

bool Replay::follow(const Timeline& timeline, const std::function<bool()>& in_time) {
    if (timeline.start() != start_) begin(timeline);
    if (!ghosts_.back().run) return true;
    const auto input_of = [&](std::size_t played) {
        return timeline.input(start_->tick + static_cast<std::int64_t>(played) + 1);
    };
    const std::size_t wanted = std::min(static_cast<std::size_t>(timeline.last_tick() - start_->tick), most_ticks);
    auto same = std::min(static_cast<std::size_t>(timeline.first_tick() - start_->tick), inputs_.size());
    if (same == inputs_.size() && timeline.first_tick() > start_->tick) return true;
    while (same < std::min(inputs_.size(), wanted) && inputs_[same] == input_of(same)) ++same;
    if (same < inputs_.size()) go_back(same);
    while (inputs_.size() < wanted) {
        step(input_of(inputs_.size()));
        if (!in_time()) break;
    }
    return inputs_.size() == wanted;
}

std::optional<Vec2> Replay::place(std::size_t resolver, std::int64_t tick) const {
    const std::vector<Vec2>& places = ghosts_[resolver].places;
    if (places.empty() || tick < start_->tick || tick - start_->tick >= std::ssize(places)) return std::nullopt;
    return places[tick - start_->tick];
}

std::optional<Stride> Replay::stride(std::size_t resolver, std::int64_t tick) const {
    if (!place(resolver, tick) || tick == start_->tick) return std::nullopt;
    const auto played = static_cast<std::size_t>(tick - start_->tick);
    const std::size_t keyframe = (played - 1) / keyframe_spacing;
    Simulation run = ghosts_[resolver].keyframes[keyframe];
    for (std::size_t i = keyframe * keyframe_spacing; i < played; ++i) run.step(inputs_[i]);
    return run.stride() != nullptr ? std::optional(*run.stride()) : std::nullopt;
}

}  // namespace hitlab
