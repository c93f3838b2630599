#pragma once

// What both kinds of tick need to gather an island's contacts.

#include "core/sim/response.hpp"
#include "core/sim/touches.hpp"
#include "core/sim/workspace.hpp"

namespace hitlab {

/// Links the run's solid pairs of which both respond, and lists in `work.seeds` a body that does of every solid pair.
/// Says whether there is anything to solve.
bool link_solid_pairs(Run& run, Workspace& work);

/// The solid movers that do not give way, in a tree of the boxes around their ways.
void index_obstacles(const Run& run, Workspace& work);

/// Leaves in `work.obstacles_near` the obstacles, still or moving, that a body can meet within a box, in order.
void find_obstacles(const Run& run, Workspace& work, BodyId id, const Aabb& box);

/// The body's place in the island, which it joins if need be. The leg is its present one.
std::uint32_t join_island(const Run& run, Island& island, BodyId id, const Leg& leg, bool led, bool gives_way);

/// A contact of two bodies of the island, with its geometry alone.
Contact contact_of(const Run& run, const Island& island, BodyId own, const Touch& touch);

/// The same for two quick circles, the second at an offset from the first.
Contact contact_of_circles(const Run& run, const Island& island, BodyId own, BodyId other, Vec2 offset);

/// Stops the spin of the bodies that it has jammed, at a time of the tick. Says whether there were any.
bool stop_jammed_spin(Run& run, const Island& island, double time);

/// Gives up the jammed contact with one obstacle, since the rest may then be kept. Says whether there was one.
bool crush_jammed(Run& run, const Island& island, double time);

/// Notes that an obstacle goes on into a body that has nowhere to go.
void crush(Run& run, BodyId body, BodyId obstacle, double time);
bool is_crushed(const Run& run, BodyId a, BodyId b);

}  // namespace hitlab
