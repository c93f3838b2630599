#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/hero/misstep.hpp"
#include "core/sim/timeline.hpp"

namespace hitlab {

/// Where a resolver began to go wrong. The ticks that follow with the same misstep have no mark of their own.
struct MisstepMark {
    std::int64_t tick = 0;
    MisstepKind kind = MisstepKind::snag;
    Vec2 place;  ///< of the hero
};

/// A timeline's keys, played again under every resolver.
class Replay {
public:
    /// Catches up with the timeline for as long as `in_time` says so. True once it has.
    bool follow(const Timeline& timeline, const std::function<bool()>& in_time);

    /// Nothing for a tick that has not been played.
    [[nodiscard]] std::optional<Vec2> place(std::size_t resolver, std::int64_t tick) const;
    [[nodiscard]] std::optional<Stride> stride(std::size_t resolver, std::int64_t tick) const;
    /// In order.
    [[nodiscard]] std::span<const MisstepMark> marks(std::size_t resolver) const { return ghosts_[resolver].marks; }

private:
    struct Ghost {
        std::optional<Simulation> run;
        std::vector<Simulation> keyframes;
        std::vector<Vec2> places;  ///< one for each tick from the first
        std::vector<MisstepMark> marks;
        std::int64_t last_misstep = 0;  ///< its tick
    };

    void begin(const Timeline& timeline);
    void go_back(std::size_t played);
    void step(const Input& input);

    std::shared_ptr<const RunState> start_;
    BodyId hero_ = 0;
    std::vector<Input> inputs_;  ///< one for each tick after the first
    std::array<Ghost, resolver_names.size()> ghosts_;
};

}  // namespace hitlab
