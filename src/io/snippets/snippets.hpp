#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace hitlab {

enum class Language : std::uint8_t { javascript, python, cpp, csharp, lua, gdscript };
inline constexpr std::array<std::string_view, 6> language_names{"JavaScript", "Python", "C++", "C#", "Lua", "GDScript"};

/// A short function to take home, with all that it needs. The name is a file's in code/, a function's in code/book.*,
/// or "move_" and a resolver's. Empty when there is none in that language.
std::string snippet(std::string_view name, Language language);

}  // namespace hitlab
