#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/art.hpp"
#include "hitlab/result.hpp"

namespace hitlab {

/// Whether the bytes start like an image file, of a kind that can be read or not.
bool looks_like_image(std::string_view bytes);

/// Such a file is a sheet, which `open_sheet` reads.
bool is_aseprite(std::string_view bytes);

struct ImageSize {
    int width = 0;
    int height = 0;
};

/// The size that `decode_image` would give, without spending memory on pixels.
Result<ImageSize> image_size(std::string_view bytes);

Error too_large(long long width, long long height);
/// Refuses so many frames of this size as would take more memory than the largest image.
std::optional<Error> check_frame_count(ImageSize size, std::int64_t count);

/// Reads PNG, JPEG, WebP, BMP or GIF: one picture, as it is stored, which is how scenes hold it. An image that is too
/// large is refused from its header.
Result<Image> decode_image(std::string_view bytes);

struct Still {
    Image image;
    int milliseconds = 0;  ///< 0 when the file does not say
    bool turned = false;   ///< from how it is stored
};

/// As a browser shows the file: every frame of an animated GIF, PNG or WebP, and a JPEG upright.
Result<std::vector<Still>> decode_animation(std::string_view bytes);

/// Porter and Duff's "over", for colours that are not premultiplied.
inline Color laid_over(Color above, Color below) {
    if (above.a == 255 || below.a == 0) return above.a > 0 ? above : below;
    const int alpha = above.a + below.a - (above.a * below.a + 127) / 255;
    const auto mix = [&](int top, int bottom) {
        return static_cast<std::uint8_t>(bottom + (top - bottom) * above.a / alpha);
    };
    return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b), static_cast<std::uint8_t>(alpha)};
}

std::string encode_png(const Image& image);

/// Decodes `file` and cuts its masks.
Result<std::shared_ptr<const SpriteArt>> make_art(std::string file, Solidity solidity, int columns = 1, int rows = 1);

}  // namespace hitlab
