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
    [[nodiscard]] Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }

    friend bool operator==(const Image&, const Image&) = default;
};

inline constexpr int max_image_side = 8192;
inline constexpr Color clear_color{0, 0, 0, 0};

/// A picture with nothing on it.
inline Image clear_image(int width, int height) {
    return {width, height, std::vector<Color>(static_cast<std::size_t>(width) * height, clear_color)};
}

/// Whether the bytes start like an image file, of a kind that can be read or not.
bool looks_like_image(std::string_view bytes);

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// The size that `decode_image` would give, without spending memory on pixels.
Result<ImageSize> image_size(std::string_view bytes);

/// Reads PNG, JPEG, BMP or GIF (its first frame). An image that is too large is refused from its header.
Result<Image> decode_image(std::string_view bytes);

struct Still {
    Image image;
    int milliseconds = 0;  ///< 0 when the file does not say
};

/// Every frame of an animated GIF; one frame for any other image.
Result<std::vector<Still>> decode_animation(std::string_view bytes);

std::string encode_png(const Image& image);

}  // namespace hitlab
