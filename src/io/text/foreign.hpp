#pragma once

#include <optional>
#include <string_view>

#include "hitlab/result.hpp"

namespace hitlab {

// Telling text files apart without parsing them, so that a damaged one still reaches the reader that can say what is
// wrong with it.

/// Whether JSON has this key anywhere, in any spelling that is the `same_name` and as long.
bool has_json_key(std::string_view text, std::string_view key);

/// The name of the first element of XML, which begins with "<".
std::string_view root_element(std::string_view text);

/// For another program's file that hitlab does not read: its name, and what to give instead.
std::optional<Error> refuse_foreign(std::string_view bytes);

}  // namespace hitlab
