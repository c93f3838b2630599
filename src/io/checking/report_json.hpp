#pragma once

#include <string>
#include <string_view>

#include "core/checking/report.hpp"

namespace hitlab::checking {

/// A link that opens the case on the stage, with no code. `page` is what goes before its "#".
std::string case_link(const Case& asked, const Settings& settings, std::string_view page);

/// The line that `hitlab check` prints.
std::string report_json(const Report& report, const Settings& settings, std::string_view page);

}  // namespace hitlab::checking
