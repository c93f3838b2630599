#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The inspector's page: the question, the verdict and the faults.
void check_panel(Ui& ui);

/// The verdict with its sign, on one line. `with_reason` adds as much of the first reason as fits.
void verdict_line(const CodeCheck& check, bool with_reason = false);

/// Fills an area with the code, or on the desktop the command, and with what that has logged.
void code_pane(Ui& ui, Aabb area);

}  // namespace hitlab::ui
