#include "core/methods/method.hpp"

namespace hitlab::methods {
namespace {

Placed collider(const Subject& subject) {
    return {subject.hitbox != nullptr ? subject.hitbox : subject.body.collider, subject.body.pose};
}

}  // namespace

extern const Method hitbox{
    .name = "Hitbox",
    .term = "also called a collider",
    .summary = "The simpler shapes that were drawn for each body, if it has any.",
    .proxy = {.collider = collider},
    .topic = Topic::exact,
    .premise = "Each body is replaced by its hitbox, if it has one, and cut into convex pieces.",
    .reads_hitboxes = true,
};

}  // namespace hitlab::methods
