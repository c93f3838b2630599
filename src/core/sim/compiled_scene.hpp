#pragma once

// A scene's bodies, prepared for running.

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/behaviour/hooks.hpp"
#include "core/geometry/piece_lanes.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

/// A body's colliders in one frame.
struct FrameColliders {
    Collider collider;
    std::optional<Collider> hitbox;
};

/// One set for a body that keeps its frame, else one a frame.
using Frames = std::vector<FrameColliders>;

/// A listed body, or all the copies of a spawner.
struct Group {
    const Body* body = nullptr;
    const Spawner* spawner = nullptr;
    BodyId first = 0;
    std::uint32_t count = 1;
    std::shared_ptr<const Frames> frames;
    std::optional<Collider> hero;  ///< what a hero moves as
    Traits traits;
    double radius = 0;             ///< before scaling; above zero only for a circle
    std::size_t first_memory = 0;  ///< in `Bodies::memory`
    std::uint32_t memory = 0;      ///< numbers for each body
    bool calls = false;            ///< its behaviours have hooks
    bool filtered = false;         ///< meets no other body
    bool quick = false;            ///< a circle that every test in the scene takes for just that
    bool convex = false;           ///< any other single piece of which that holds, if the scene does not sweep

    [[nodiscard]] bool staggered() const { return spawner != nullptr && spawner->every > 0; }
    /// Moves by its velocity and spin, and does nothing else.
    [[nodiscard]] bool inert() const { return !calls && !staggered(); }
    [[nodiscard]] bool plain() const { return radius > 0 && inert(); }
    [[nodiscard]] bool responds() const { return traits.response > Response::sensor; }
    /// In the way of the bodies that respond.
    [[nodiscard]] bool is_obstacle() const { return traits.response == Response::none && !filtered; }
    /// In a hero's way.
    [[nodiscard]] bool is_terrain() const { return traits.response == Response::none && !traits.hero; }
    [[nodiscard]] std::int64_t birth(BodyId id) const {
        return spawner != nullptr ? std::int64_t{id - first} * spawner->every : 0;
    }
};

/// The little of a group that a tick reads for every body and pair. Listed bodies have a group each.
struct HotGroup {
    double reach = 0;         ///< of any frame, before scaling, and with room for rounding
    std::uint32_t lanes = 0;  ///< of a convex one: its place in `CompiledScene::lanes`
    std::uint32_t layers = 0;
    std::uint32_t meets = 0;
    bool bounces = false;
    bool hero = false;
    bool terrain = false;
};

/// Which way a body takes through a tick. Each is what the `Group` says by the same name.
struct Route {
    bool inert = false;
    bool plain = false;
    bool quick = false;
    bool convex = false;
    bool obstacle = false;

    friend bool operator==(const Route&, const Route&) = default;
};

/// Neighbouring bodies that take the same route.
struct Stretch {
    BodyId first = 0;
    BodyId end = 0;
    Route route;
};

/// Joins it to the last, if it can.
void add_stretch(std::vector<Stretch>& stretches, const Stretch& stretch);

/// It never changes, so copies of a run share it.
struct CompiledScene {
    std::shared_ptr<const Scene> scene;
    std::vector<Group> groups;  ///< the scene's bodies, then its spawners
    std::vector<HotGroup> hot_groups;
    std::vector<PieceLanes> lanes;  ///< copied side by side, since colliders lie anywhere in memory
    std::vector<Stretch> stretches;
    std::vector<std::string_view> counter_names;
    std::vector<Mode> modes;  ///< all that some body is tested in
    std::uint32_t body_count = 0;
    std::size_t memory = 0;
    bool layered = false;  ///< some bodies are kept from being tested against each other
    bool calls = false;
    bool responses = false;
    bool heroes = false;
    bool obstacles = false;
    bool piles = false;   ///< some body loses speed on another
    bool quick = false;   ///< some group is
    bool convex = false;  ///< likewise
};

/// For each group of an edited scene, the group that it was.
using Lineage = std::vector<const Group*>;

/// `origins` is that of `Simulation::amend`.
Result<Lineage> trace_lineage(const Scene& scene, const CompiledScene& before,
                              std::span<const std::optional<BodyId>> origins);

/// Takes over the colliders of unchanged shapes from the lineage, which may be empty.
/// With `own_test`, a program's finer test has to be asked about every pair.
Result<std::shared_ptr<const CompiledScene>> compile_scene(std::shared_ptr<const Scene> scene, const Lineage& lineage,
                                                           bool own_test);

}  // namespace hitlab
