#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "core/text/format.hpp"
#include "io/image/animation.hpp"
#include "io/image/header.hpp"

namespace {

/// The largest block that stb_image may have for the image at hand, so that a small file cannot unpack without end.
thread_local std::size_t block_limit = 0;

}  // namespace

// Zeroed memory and no SIMD: a damaged file that leaves pixels unwritten still gives the same ones in every build.
#define STBI_MALLOC(size) (std::size_t(size) <= block_limit ? std::calloc(1, size) : nullptr)
#define STBI_REALLOC(block, size) (std::size_t(size) <= block_limit ? std::realloc(block, size) : nullptr)
#define STBI_FREE(block) std::free(block)
#define STBI_ASSERT(claim) static_cast<void>(0)
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_MAX_DIMENSIONS 8192
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace hitlab {
namespace {

static_assert(STBI_MAX_DIMENSIONS == max_image_side && sizeof(Color) == 4);

Error decoder_error(ImageKind kind) {
    std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (reason == "outofmem") return damaged_image(kind, "it unpacks to more than its size needs, or memory is short");
    // The reason can quote bytes of the file.
    std::replace_if(
        reason.begin(), reason.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return damaged_image(kind,
                         reason.empty() ? "its pixels cannot be read" : "its pixels cannot be read (" + reason + ")");
}

Result<Image> load(std::string_view bytes, ImageKind kind) {
    int width = 0;
    int height = 0;
    stbi_convert_iphone_png_to_rgb_thread(1);
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                            static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    if (!pixels) return decoder_error(kind);
    Image image = clear_image(width, height);
    std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Color));
    stbi_image_free(pixels);
    return image;
}

void limit_blocks(std::string_view bytes, ImageSize size) {
    // A pixel has up to 8 bytes, JPEG rounds up to whole blocks, and buffers grow by doubling.
    const std::uint64_t pixels = std::uint64_t(size.width + 32) * (size.height + 32);
    block_limit = std::min<std::uint64_t>(pixels * 17 + bytes.size() * std::uint64_t{2} + (1 << 20), 1U << 31);
}

/// How many bytes the colour table takes that a GIF's flags announce.
std::size_t gif_table_size(std::uint8_t flags) { return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0; }

/// stb_image's own disposal of frames is not what browsers do. So it gets each as a file of its own, and they are
/// laid over each other here.
Result<std::vector<Still>> read_gif(std::string_view bytes, ImageSize size, bool all) {
    const auto byte = [&](std::size_t at) -> int {
        return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
    };
    const auto word = [&](std::size_t at) { return byte(at) | byte(at + 1) << 8; };
    std::string head(bytes.substr(0, 13 + gif_table_size(byte(10))));
    head[11] = 0;  // what no frame covers is clear, as browsers show it, and not the background colour
    std::string control(8, '\0');
    Image canvas = clear_image(size.width, size.height);
    std::vector<Still> stills;
    // Many writers leave out the closing byte.
    for (std::size_t at = head.size(); byte(at) != ';' && (stills.empty() || (all && at < bytes.size()));) {
        const std::size_t start = at;
        const bool is_frame = byte(start) == ',';
        if (at < bytes.size() && !is_frame && byte(start) != '!')
            return damaged_image(ImageKind::gif, "it has an unknown block");
        for (at += is_frame ? 11 + gif_table_size(byte(at + 9)) : 2; byte(at) != 0;) at += byte(at) + 1;
        if (++at > bytes.size()) return cut_off_image(ImageKind::gif);
        if (!is_frame && byte(start + 1) == 0xf9 && at - start == control.size())
            control = bytes.substr(start, at - start);
        if (!is_frame) continue;
        if (const std::optional<Error> error = check_frame_count(size, std::ssize(stills) + 1)) return *error;
        const Result<Image> frame =
            load(head + (control[0] != 0 ? control : "") + std::string(bytes.substr(start, at - start)) + ';',
                 ImageKind::gif);
        if (!frame) return frame.error();
        const int hundredths = static_cast<std::uint8_t>(control[4]) | static_cast<std::uint8_t>(control[5]) << 8;
        Image& shown = stills.emplace_back(Still{canvas, 10 * hundredths}).image;
        const int disposal = control[3] >> 2 & 7;
        for (int y = word(start + 3); y < std::min(word(start + 3) + word(start + 7), size.height); ++y) {
            for (int x = word(start + 1); x < std::min(word(start + 1) + word(start + 5), size.width); ++x) {
                if (frame->at(x, y).a > 0) shown.at(x, y) = frame->at(x, y);
                if (disposal != 3) canvas.at(x, y) = disposal == 2 ? clear_color : shown.at(x, y);
            }
        }
        control[3] = static_cast<char>(control[3] & 1);
    }
    if (stills.empty()) return damaged_image(ImageKind::gif, "it has no pixel data");
    return stills;
}

Result<std::vector<Still>> decode(std::string_view bytes, bool all) {
    const Result<ImageHeader> header = inspect_image(bytes);
    if (!header) return header.error();
    if (header->kind == ImageKind::webp) return read_webp(bytes, header->size, all);
    if (header->kind == ImageKind::png && all) {
        Result<std::vector<Still>> frames = read_apng(bytes, header->size);
        if (!frames || !frames->empty()) return frames;
    }
    const Result<std::string> unpacked =
        header->kind == ImageKind::bmp ? unpack_bmp(bytes, header->size) : std::string{};
    if (!unpacked) return unpacked.error();
    if (!unpacked->empty()) bytes = *unpacked;
    limit_blocks(bytes, header->size);
    if (header->kind == ImageKind::gif) return read_gif(bytes, header->size, all);
    Result<Image> image = load(bytes, header->kind);
    if (!image) return image.error();
    std::vector<Still> stills;
    const bool turned = all && header->kind == ImageKind::jpeg && turn_upright(*image, bytes);
    stills.push_back({std::move(*image), 0, turned});
    return stills;
}

}  // namespace

Result<ImageSize> image_size(std::string_view bytes) {
    const Result<ImageHeader> header = inspect_image(bytes);
    if (!header) return header.error();
    return header->size;
}

Result<Image> decode_image(std::string_view bytes) {
    Result<std::vector<Still>> stills = decode(bytes, false);
    if (!stills) return stills.error();
    return std::move(stills->front().image);
}

Result<std::vector<Still>> decode_animation(std::string_view bytes) { return decode(bytes, true); }

Result<std::shared_ptr<const SpriteArt>> make_art(std::string file, Solidity solidity, int columns, int rows) {
    if (columns < 1 || rows < 1 || std::int64_t{columns} * rows > max_frames) {
        return Error{fmt::format("a grid of {} x {} frames is not possible: use from 1 to {} frames", columns, rows,
                                 grouped(max_frames))};
    }
    Result<Image> image = decode_image(file);
    if (!image) return image.error();
    if (columns > image->width || rows > image->height) {
        return Error{fmt::format("an image of {} x {} pixels cannot be cut into {} x {} frames", image->width,
                                 image->height, columns, rows)};
    }
    return with_solidity({std::make_shared<const Image>(std::move(*image)), std::move(file), solidity, columns, rows},
                         solidity);
}

}  // namespace hitlab
