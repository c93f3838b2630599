#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "sprite/codec/header.hpp"
#include "sprite/image.hpp"
#include "text/format.hpp"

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

const stbi_uc* data_of(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

Image image_from(const stbi_uc* pixels, int width, int height) {
    Image image = clear_image(width, height);
    std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Color));
    return image;
}

Error decoder_error(ImageKind kind) {
    std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (reason == "outofmem") return damaged_image(kind, "it unpacks to more than its size needs, or memory is short");
    // The reason can quote bytes of the file.
    std::replace_if(
        reason.begin(), reason.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return damaged_image(kind,
                         reason.empty() ? "its pixels cannot be read" : "its pixels cannot be read (" + reason + ")");
}

void limit_blocks(std::string_view bytes, ImageSize size) {
    // A pixel has up to 8 bytes, JPEG rounds up to whole blocks, and buffers grow by doubling.
    const std::uint64_t pixels = std::uint64_t(size.width + 32) * (size.height + 32);
    block_limit = std::min<std::uint64_t>(pixels * 17 + bytes.size() * std::uint64_t{2} + (1 << 20), 1U << 31);
}

#ifdef STB_IMAGE_IMPLEMENTATION
/// Leaves on the canvas what the frame asks to have left. stb_image's own disposal is not what browsers do.
void dispose_gif_frame(stbi__gif& gif, const Image* before) {
    const int disposal = (gif.eflags & 0x1c) >> 2;
    gif.eflags &= ~0x1c;
    if (disposal != 2 && disposal != 3) return;
    for (int row = gif.start_y; row < gif.max_y; row += gif.line_size) {
        for (int at = row + gif.start_x; at < row + gif.max_x; at += 4) {
            const Color left = disposal == 3 && before ? before->pixels[at / 4] : clear_color;
            std::memcpy(gif.out + at, &left, sizeof left);
        }
    }
}

Result<std::vector<Still>> read_gif_frames(stbi__gif& gif, std::string_view bytes, bool all) {
    stbi__context input;
    stbi__start_mem(&input, data_of(bytes), static_cast<int>(bytes.size()));
    std::vector<Still> stills;
    Image before;
    do {
        // Many writers leave out the closing byte.
        if (!stills.empty() && stbi__at_eof(&input)) break;
        int channels = 0;
        const stbi_uc* pixels = stbi__gif_load_next(&input, &gif, &channels, 4, nullptr);
        if (pixels == reinterpret_cast<stbi_uc*>(&input)) break;
        if (stbi__at_eof(&input) && (!pixels || bytes.back() != 0)) return cut_off_image(ImageKind::gif);
        if (!pixels) return decoder_error(ImageKind::gif);
        const std::int64_t area = std::int64_t{gif.w} * gif.h;
        if (std::max<std::int64_t>(area, 1024) * std::int64_t(stills.size() + 1) > max_image_side * max_image_side) {
            return Error{
                format("the frames together pass the limit of %d x %d pixels", max_image_side, max_image_side)};
        }
        // What the first frame does not cover is clear, as browsers show it, not the background colour.
        for (int i = 0; stills.empty() && i < area; ++i) {
            if (gif.history[i] == 0) std::memset(gif.out + 4 * i, 0, 4);
        }
        stills.push_back({image_from(pixels, gif.w, gif.h), gif.delay});
        if (!all) break;
        dispose_gif_frame(gif, stills.size() > 1 ? &before : nullptr);
        before = image_from(gif.out, gif.w, gif.h);
    } while (true);
    if (stills.empty()) return damaged_image(ImageKind::gif, "it has no pixel data");
    return stills;
}

Result<std::vector<Still>> read_gif(std::string_view bytes, bool all) {
    std::vector<stbi__gif> state(1);  // too large for the stack in a browser
    Result<std::vector<Still>> stills = read_gif_frames(state[0], bytes, all);
    for (stbi_uc* block : {state[0].out, state[0].background, state[0].history}) std::free(block);
    return stills;
}
#else
// The linter sees stb_image's declarations alone: its code is not ours to mend.
Result<std::vector<Still>> read_gif(std::string_view /*bytes*/, bool /*all*/) { return Error{}; }
#endif

Result<std::vector<Still>> decode(std::string_view bytes, bool all) {
    const Result<ImageHeader> header = inspect_image(bytes);
    if (!header) return header.error();
    const Result<std::string> unpacked =
        header->kind == ImageKind::bmp ? unpack_bmp(bytes, header->size) : std::string{};
    if (!unpacked) return unpacked.error();
    if (!unpacked->empty()) bytes = *unpacked;
    limit_blocks(bytes, header->size);
    if (header->kind == ImageKind::gif) return read_gif(bytes, all);

    int width = 0;
    int height = 0;
    stbi_convert_iphone_png_to_rgb(1);
    stbi_uc* pixels =
        stbi_load_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    if (!pixels) return decoder_error(header->kind);
    std::vector<Still> stills;
    stills.push_back({image_from(pixels, width, height)});
    stbi_image_free(pixels);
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

}  // namespace hitlab
