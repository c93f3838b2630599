#pragma once

#include <functional>
#include <string>

#include "hitlab/scene.hpp"

namespace hitlab {

// Behaviours and counters refer to bodies and counters by name. Several bodies may share one.

/// What the setting at `index` names, given the behaviour's other settings: a body or a counter, or else nothing.
Parameter::Names named_by(const Behaviour& behaviour, std::size_t index);

/// The scene's bodies and then each spawner's, by their place in that order.
std::size_t source_count(const Scene& scene);
const Body& source_at(const Scene& scene, std::size_t index);
Body& source_at(Scene& scene, std::size_t index);

/// Visits every text in the scene that is the name of a body, or of a counter. An empty one refers to no body at all.
void for_each_reference(Scene& scene, Parameter::Names names, const std::function<void(std::string&)>& visit);

/// Puts numbers in place of all names, so that two scenes that differ only in their spelling come out equal.
void number_names(Scene& scene);

}  // namespace hitlab
