#pragma once

#include "io/image/codec.hpp"

namespace hitlab {

// The parts of `decode_animation`. Each takes a file that `inspect_image` has passed.

/// With `all` false, the first frame alone.
Result<std::vector<Still>> read_webp(std::string_view bytes, ImageSize size, bool all);

/// No frames for a PNG that is not animated.
Result<std::vector<Still>> read_apng(std::string_view bytes, ImageSize size);

/// A JPEG's picture as its Exif data says to show it. False if it was so already.
bool turn_upright(Image& image, std::string_view jpeg);

}  // namespace hitlab
