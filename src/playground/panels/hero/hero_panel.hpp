#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The resolvers with what each got wrong, the keys, and how the hero moves.
void hero_panel(Ui& ui);
/// Only its choice of resolver, for a lesson.
void resolver_fields(Ui& ui);

}  // namespace hitlab::ui
