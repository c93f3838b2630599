#pragma once

#include <string>
#include <string_view>

#include "core/checking/report.hpp"

namespace hitlab::checking {

// JavaScript, for the user to start from or to take home.

/// An empty function, whose comments give the fields of its arguments and the form of its answer.
std::string stub_for(const Settings& settings);

/// A function with a common mistake, for the usual settings.
std::string_view example_code();

/// `{ x: 0, y: 0, r: 4 }`
std::string js_text(const GameShape& shape);
std::string js_text(Vec2 vector);
/// To four decimals, for people.
std::string js_text(const Answer& answer, Query query);

/// A test for `node --test` that this fault fails and any right function passes. `adapter` is its source.
std::string unit_test(const Fault& fault, const Settings& settings, std::string_view adapter);

}  // namespace hitlab::checking
