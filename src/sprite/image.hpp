#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "math/result.hpp"

namespace hitlab {

/// sRGB, with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend bool operator==(Color, Color) = default;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;  ///< row by row from the top

    [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

inline constexpr int max_image_side = 8192;

/// Reads PNG, JPEG, BMP or GIF. An image that is too large is refused from its header.
Result<Image> decode_image(std::string_view bytes);

std::string encode_png(const Image& image);

}  // namespace hitlab
