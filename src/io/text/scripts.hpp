#pragma once

#include <string_view>
#include <vector>

namespace hitlab {

/// A part of a text that a font must draw in one go, or one that can be drawn letter by letter.
struct TextRun {
    std::string_view text;
    bool shaped = false;  ///< its letters join, stack or change places, as in Arabic, Hindi, Thai and many emoji
    bool right_to_left = false;
};

/// A shaped run is a word or, from right to left, a phrase: short enough for lines to be broken between runs.
/// Text that is not valid UTF-8 is one plain run.
std::vector<TextRun> split_by_script(std::string_view text);

}  // namespace hitlab
