#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace hitlab {

enum class Language : std::uint8_t { javascript, python, cpp };
inline constexpr std::array<std::string_view, 3> language_names{"JavaScript", "Python", "C++"};

/// A short function to take home: the text of a file in code/. Empty when the topic has none.
std::string_view snippet(std::string_view topic, Language language);

/// In JavaScript, with what it imports from the other files.
std::string resolver_snippet(std::string_view resolver);

}  // namespace hitlab
