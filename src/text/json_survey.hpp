#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/json.hpp"

namespace hitlab {

// Internal: a quick pass before parsing.

struct JsonSurvey {
    std::size_t values = 1;  ///< no fewer than there are
    std::string strict;      ///< the text with what JSON forbids blanked out; empty if there was no such thing
    std::vector<std::string_view> ordinary;  ///< the objects that screening leaves out
    bool unusual = false;                    ///< there is something that screening looks for
};

/// Holds the text to the limits, and finds comments, code fences, trailing commas and no-break spaces.
Result<JsonSurvey> survey_json(std::string_view text, const JsonLimits& limits, const JsonScreening& screening);

/// The text with 0 for each of its ordinary objects, and all else on the line where it was. Empty if that saves little.
std::string excerpt_of(std::string_view text, const JsonSurvey& survey);

/// The cause, after the line and column of the byte at `offset`.
Error error_at(std::string_view text, std::size_t offset, std::string_view cause);

/// Whether this byte ends a line, whichever system wrote the text.
constexpr bool ends_line(std::string_view text, std::size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'));
}

}  // namespace hitlab
