#pragma once

#include <string>
#include <string_view>

namespace hitlab {

/// One function of a source file, with the types and functions that it needs and nothing else. Empty if it has none of
/// that name, in whatever letter case.
///
/// Each paragraph of the file defines one name, on its first line of code, after those that it uses. A paragraph that
/// includes headers, or opens or closes a class, is always kept.
std::string excerpt(std::string_view file, std::string_view name);

}  // namespace hitlab
