#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/image/codec.hpp"

namespace hitlab {

enum class ImageKind : std::uint8_t { png, jpeg, bmp, gif, webp };

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
void append_png_chunk(std::string& file, std::string_view type, std::string_view data);

struct ImageHeader {
    ImageKind kind = ImageKind::png;
    ImageSize size;
};

/// Checks all that can be checked of an image file without decoding it. stb_image trusts its input far more
/// than a file from a stranger deserves, so nothing reaches it that has not passed here.
Result<ImageHeader> inspect_image(std::string_view bytes);

Error damaged_image(ImageKind kind, const std::string& cause);
Error cut_off_image(ImageKind kind);

/// A run-length encoded BMP as a plain one, which stb_image can read. Empty for any other checked BMP.
Result<std::string> unpack_bmp(std::string_view bytes, ImageSize size);

}  // namespace hitlab
