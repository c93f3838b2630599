#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/scene/image.hpp"

namespace hitlab::ui {

// The built-in fonts have Latin, Greek and Cyrillic. The system's draw the rest.

/// A text as the system draws it, in white where it has no colours of its own. Lengths are in the image's pixels.
struct Lettering {
    Image image;
    int left = 0;      ///< where the pen starts
    int baseline = 0;  ///< from the top
    double advance = 0;
};

/// `size` is that of the em.
using Typesetter = std::function<Lettering(std::string_view text, double size, bool bold)>;

/// Makes the font that was added last ask the typesetter for the letters that it lacks.
void add_system_fallback(const Typesetter& typesetter, bool bold);

/// Dear ImGui draws letter by letter from left to right. So each run that needs more is replaced by one private
/// letter, whose glyph is the whole run. The result lies in `words` or in `storage`.
std::string_view shaped(std::string_view words, std::string& storage);

}  // namespace hitlab::ui
