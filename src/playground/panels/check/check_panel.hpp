#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The inspector's page: the question, the verdict and the faults.
void check_panel(Ui& ui);

/// The verdict with its sign, on one line.
void verdict_line(const CodeCheck& check);

/// Fills an area with the code, or on the desktop the command, and with what that has logged.
void code_pane(Ui& ui, Aabb area);

}  // namespace hitlab::ui
