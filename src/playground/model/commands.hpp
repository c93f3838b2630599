#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "playground/model/app.hpp"

namespace hitlab {

// Edits of the document, each one step of undo.

/// Which spawner a body of the run came from; nothing for one that the scene lists.
std::optional<std::size_t> spawner_of(const Scene& scene, BodyId id);

/// The place of its source among the scene's bodies and then its spawners.
std::size_t source_index(const Scene& scene, BodyId id);

BodyId first_of_spawner(const Scene& scene, std::size_t spawner);

/// The body in the scene that a body of the run was made from.
const Body& source_of(const Scene& scene, BodyId id);

/// For a spawned body it changes the spawner's, and so all of its kind.
bool edit_body(App& app, BodyId id, const std::string& action, const std::function<void(Body&)>& change);

// These change a body now and for the start of the run. A spawned one has no place of its own to start from.

/// Bodies that follow the pointer go together, as far as each follows it, and the pointer is parked there.
void move_body(App& app, BodyId id, Vec2 position);
/// A coordinate that stays as it is now also starts as it did.
void set_position(App& app, BodyId id, Vec2 position);
void turn_body(App& app, BodyId id, double angle);
void set_velocity(App& app, BodyId id, Vec2 velocity);
/// Each leaves the other as it is, both now and at the start. A crowd's is that of its spawner's body.
void set_speed(App& app, BodyId id, double speed);
void set_heading(App& app, BodyId id, double degrees);

/// One that needs a counter gets the scene's first, or a new one.
void add_behaviour(App& app, BodyId id, const BehaviourKind& kind);

bool follows_pointer(const Body& body);

/// Each selects what it has made.
void add_body(App& app, Body body);
void add_crowd(App& app);
void duplicate_body(App& app, BodyId id);
/// Makes one compound of two listed bodies, and the reverse.
void join_bodies(App& app, BodyId first, BodyId second);
void split_body(App& app, BodyId id);

/// A spawned body takes its spawner with it.
void delete_body(App& app, BodyId id);

void set_spawner_count(App& app, std::size_t spawner, int count);
void set_world(App& app, Vec2 size);

/// Resets the run, with the bodies and rays as the scene was opened.
void put_back(App& app);

}  // namespace hitlab
