#pragma once

#include <string>

#include "core/sim/renumbering.hpp"
#include "hitlab/files.hpp"
#include "hitlab/result.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

// A file knows a body by its number and its name. To the user it stays the same body when either changes.

/// The colour of the scene's body, or past those the spawner's: its own, or the palette's for that place.
Color color_of_source(const Scene& scene, std::size_t index);

/// Makes all that refers to a body or a counter follow it into the edited scene, and keeps each body's colour.
/// Refuses a name that would cut such a reference, and warns where one comes to mean other bodies.
std::optional<Error> keep_identities(const Scene& before, Scene& after, const Origins& origins, Warnings& warnings);

/// Makes what refers to the bodies of one name refer to those of another.
void redirect_references(Scene& scene, const std::string& from, const std::string& to);

/// The name of a body or spawner, which first gets one that no other has if it has none.
std::string give_name(Scene& scene, std::size_t index);
/// Returns its name.
std::string add_counter(Scene& scene);

}  // namespace hitlab
