#include "io/image/header.hpp"

#include <webp/decode.h>

#include <array>
#include <cstdlib>
#include <optional>

#include "core/text/format.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

using namespace std::string_view_literals;

constexpr std::array<const char*, 5> kind_names{"PNG", "JPEG", "BMP", "GIF", "WebP"};

std::int64_t byte_at(std::string_view bytes, std::size_t at) { return big_endian(bytes, at, 1); }

Result<ImageHeader> sized(ImageKind kind, long long width, long long height) {
    if (width > max_image_side || height > max_image_side) return too_large(width, height);
    if (width < 1 || height < 1) return damaged_image(kind, fmt::format("its size is {} x {}", width, height));
    return ImageHeader{kind, {static_cast<int>(width), static_cast<int>(height)}};
}

/// 0 for a colour type and depth that do not go together.
int png_bits_per_pixel(int color_type, int depth) {
    const bool small = depth == 1 || depth == 2 || depth == 4;
    const bool whole = depth == 8 || depth == 16;
    switch (color_type) {
        case 0: return small || whole ? depth : 0;
        case 2: return whole ? 3 * depth : 0;
        case 3: return small || depth == 8 ? depth : 0;
        case 4: return whole ? 2 * depth : 0;
        case 6: return whole ? 4 * depth : 0;
        default: return 0;
    }
}

Result<ImageHeader> inspect_png(std::string_view bytes) {
    constexpr ImageKind png = ImageKind::png;
    if (!bytes.starts_with(png_signature)) {
        if (png_signature.starts_with(bytes)) return cut_off_image(png);
        return damaged_image(png, "its signature is wrong, as after a transfer in text mode");
    }
    // Apple's tools put one chunk of their own before the header.
    const std::size_t header = bytes.find("IHDR") == 28 && bytes.substr(12, 4) == "CgBI" ? 32 : 16;
    if (bytes.size() < header + 17) return cut_off_image(png);
    if (bytes.substr(header - 4, 4) != "IHDR") return damaged_image(png, "it has no header");
    Result<ImageHeader> found = sized(png, big_endian(bytes, header, 4), big_endian(bytes, header + 4, 4));
    if (!found) return found;

    std::int64_t packed = 0;
    for (std::size_t at = png_signature.size();;) {
        const std::int64_t length = big_endian(bytes, at, 4);
        if (length + 12 > static_cast<std::int64_t>(bytes.size() - at)) return cut_off_image(png);
        const std::string_view chunk = bytes.substr(at + 4, length + 4);
        const std::string_view type = chunk.substr(0, 4);
        // Like other readers, forgive a wrong checksum where it cannot change a pixel.
        const bool matters = type == "IHDR" || type == "PLTE" || type == "IDAT" || type == "tRNS";
        if (matters && crc32(chunk) != big_endian(bytes, at + 8 + length, 4)) {
            return damaged_image(png, fmt::format("the checksum of its {} chunk at byte {} is wrong", type, at));
        }
        if (type == "IEND") break;
        if (type == "IDAT") packed += length;
        at += length + 12;
    }

    const auto depth = static_cast<int>(byte_at(bytes, header + 8));
    const auto color_type = static_cast<int>(byte_at(bytes, header + 9));
    const int bits = png_bits_per_pixel(color_type, depth);
    if (bits == 0) return damaged_image(png, fmt::format("there is no colour type {} of {} bits", color_type, depth));
    if (packed == 0) return damaged_image(png, "it has no pixel data");
    constexpr int best_deflate_ratio = 1032;
    if (packed * best_deflate_ratio < std::int64_t{found->size.width} * found->size.height * bits / 8) {
        return damaged_image(png, "it has too little pixel data for its size");
    }
    return found;
}

Result<ImageHeader> inspect_jpeg(std::string_view bytes) {
    constexpr ImageKind jpeg = ImageKind::jpeg;
    // Every scan of a progressive file is a pass over the whole image, however short the scan is.
    constexpr int max_scans = 64;
    std::optional<ImageHeader> found;
    int scans = 0;
    for (std::size_t at = 2; (at = bytes.find('\xff', at)) != std::string_view::npos;) {
        const std::int64_t marker = byte_at(bytes, ++at);
        if (marker == 0xd9) {
            if (!found || scans == 0) return damaged_image(jpeg, "it has no pixel data");
            // A block of 8 x 8 pixels takes a bit at least.
            if (static_cast<std::int64_t>(at) * 8 * 64 < std::int64_t{found->size.width} * found->size.height) {
                return damaged_image(jpeg, "it has too little pixel data for its size");
            }
            return *found;
        }
        if (marker < 0xc0 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
        if (marker <= 0xcf && marker != 0xc4 && marker != 0xcc && !found) {
            if (at + 8 > bytes.size()) break;
            if (marker > 0xc2 || byte_at(bytes, at + 3) != 8) {
                return Error{"a lossless, arithmetic or 12-bit JPEG cannot be read: save it as a PNG"};
            }
            Result<ImageHeader> header = sized(jpeg, big_endian(bytes, at + 6, 2), big_endian(bytes, at + 4, 2));
            if (!header) return header;
            found = *header;
        }
        if (marker == 0xda && ++scans > max_scans) return damaged_image(jpeg, "it has too many scans");
        at += 1 + big_endian(bytes, at + 1, 2);
    }
    return cut_off_image(jpeg);
}

struct BmpLayout {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t bits = 0;
    std::int64_t pixels_at = 0;
    bool run_length = false;

    [[nodiscard]] std::int64_t stride() const { return (width * bits + 31) / 32 * 4; }
};

BmpLayout bmp_layout(std::string_view bytes) {
    const std::int64_t pixels_at = little_endian(bytes, 10, 4);
    if (little_endian(bytes, 14, 4) == 12) {
        return {little_endian(bytes, 18, 2), little_endian(bytes, 20, 2), little_endian(bytes, 24, 2), pixels_at};
    }
    const std::int64_t height = static_cast<std::int32_t>(little_endian(bytes, 22, 4));
    const std::int64_t bits = little_endian(bytes, 28, 2);
    const std::int64_t packing = little_endian(bytes, 30, 4);
    return {little_endian(bytes, 18, 4), std::abs(height), bits, pixels_at,
            (packing == 1 && bits == 8) || (packing == 2 && bits == 4)};
}

Result<ImageHeader> inspect_bmp(std::string_view bytes) {
    constexpr ImageKind bmp = ImageKind::bmp;
    if (bytes.size() < 26) return cut_off_image(bmp);
    const BmpLayout layout = bmp_layout(bytes);
    Result<ImageHeader> found = sized(bmp, layout.width, layout.height);
    if (!found) return found;
    if (layout.bits < 1 || layout.bits > 32) return damaged_image(bmp, "its colour depth is wrong");
    if (layout.pixels_at < 14 + little_endian(bytes, 14, 4))
        return damaged_image(bmp, "its pixels start in its header");
    // Some writers leave out the padding of the last row.
    const std::int64_t needed = layout.run_length ? 2 : layout.stride() * layout.height - 3;
    if (layout.pixels_at + needed > static_cast<std::int64_t>(bytes.size())) return cut_off_image(bmp);
    return found;
}

Result<ImageHeader> inspect_webp(std::string_view bytes) {
    if (little_endian(bytes, 4, 4) + 8 > std::ssize(bytes)) return cut_off_image(ImageKind::webp);
    int width = 0;
    int height = 0;
    WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &width, &height);
    return sized(ImageKind::webp, width, height);
}

/// The name of a common kind of picture that cannot be read; null for anything else.
const char* foreign_kind(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 16);
    if (start.starts_with("qoif")) return "QOI";
    if (start.starts_with("%PDF")) return "PDF";
    if (start.starts_with("\xabKTX")) return "KTX";
    if (start.starts_with("PVR\3")) return "PVR";
    if (start.starts_with("\0\0\1\0"sv)) return "ICO";
    if (start.starts_with("\xff\x0a") || start.find("JXL ") == 4) return "JPEG XL";
    if (start.starts_with("PK\3\4")) return "Krita, OpenRaster and other ZIP";
    if (start.find("ftyp") == 4) return "AVIF or HEIC";
    if (start.starts_with("8BPS")) return "Photoshop";
    if (start.starts_with("II*\0"sv) || start.starts_with("MM\0*"sv)) return "TIFF";
    if (start.starts_with("gimp xcf")) return "GIMP";
    if (start.starts_with("DDS ")) return "DDS";
    if (is_aseprite(start)) return "In a scene or an atlas, Aseprite";
    return nullptr;
}

std::optional<ImageKind> kind_of(std::string_view bytes) {
    if (is_aseprite(bytes)) return std::nullopt;  // it starts with its size, which may look like anything
    if (bytes.starts_with("\x89P") || bytes.substr(0, 4).ends_with("PNG")) return ImageKind::png;
    if (bytes.starts_with("\xff\xd8")) return ImageKind::jpeg;
    if (bytes.starts_with("BM")) return ImageKind::bmp;
    if (bytes.starts_with("GIF8")) return ImageKind::gif;
    if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return ImageKind::webp;
    return std::nullopt;
}

}  // namespace

Error damaged_image(ImageKind kind, const std::string& cause) {
    return {fmt::format("the {} image is damaged: {}", kind_names[static_cast<int>(kind)], cause)};
}

Error cut_off_image(ImageKind kind) { return damaged_image(kind, "the file is cut off"); }

Error too_large(long long width, long long height) {
    return {fmt::format("the image is {} x {} pixels, past the limit of {} x {}: scale it down or split it", width,
                        height, max_image_side, max_image_side)};
}

std::optional<Error> check_frame_count(ImageSize size, std::int64_t count) {
    if (std::max(size.width * size.height, 1024) * count <= std::int64_t{max_image_side} * max_image_side) return {};
    return Error{fmt::format("the frames together pass the limit of {0} x {0} pixels", max_image_side)};
}

bool is_aseprite(std::string_view bytes) {
    // A WebP file has its size there.
    return little_endian(bytes, 4, 2) == 0xa5e0 && !bytes.starts_with("RIFF");
}

bool looks_like_image(std::string_view bytes) { return kind_of(bytes) || foreign_kind(bytes) != nullptr; }

Result<ImageHeader> inspect_image(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    constexpr std::size_t max_bytes = std::size_t{1} << 30;
    if (bytes.size() > max_bytes) return Error{"the file is past the limit of 1 GiB"};
    const std::optional<ImageKind> kind = kind_of(bytes);
    if (!kind) {
        const char* foreign = foreign_kind(bytes);
        if (foreign) return Error{fmt::format("{} files cannot be read: save the picture as a PNG", foreign)};
        return Error{"this is not a PNG, JPEG, WebP, BMP or GIF image"};
    }
    if (*kind == ImageKind::png) return inspect_png(bytes);
    if (*kind == ImageKind::jpeg) return inspect_jpeg(bytes);
    if (*kind == ImageKind::bmp) return inspect_bmp(bytes);
    if (*kind == ImageKind::webp) return inspect_webp(bytes);
    if (bytes.size() < 13) return cut_off_image(ImageKind::gif);
    return sized(ImageKind::gif, little_endian(bytes, 6, 2), little_endian(bytes, 8, 2));
}

Result<std::string> unpack_bmp(std::string_view bytes, ImageSize size) {
    BmpLayout layout = bmp_layout(bytes);
    if (!layout.run_length || layout.pixels_at < 34) return std::string{};
    const bool nibbles = layout.bits == 4;
    layout.bits = 8;
    std::string plain(bytes.substr(0, layout.pixels_at));
    plain[28] = 8;
    plain[30] = 0;
    plain.resize(layout.pixels_at + layout.stride() * size.height);

    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto put = [&](std::int64_t packed, std::int64_t nth) {
        const std::int64_t index = !nibbles ? packed : nth % 2 == 0 ? packed >> 4 : packed & 15;
        if (x < size.width && y < size.height)
            plain[layout.pixels_at + y * layout.stride() + x] = static_cast<char>(index);
        ++x;
    };
    for (std::size_t at = layout.pixels_at; y < size.height;) {
        if (at + 2 > bytes.size()) return cut_off_image(ImageKind::bmp);
        const std::int64_t count = byte_at(bytes, at++);
        const std::int64_t value = byte_at(bytes, at++);
        if (count > 0) {
            for (std::int64_t i = 0; i < count; ++i) put(value, i);
        } else if (value == 0) {  // the end of a row
            x = 0;
            ++y;
        } else if (value == 1) {  // the end of the picture
            break;
        } else if (value == 2) {  // a jump
            x += byte_at(bytes, at++);
            y += byte_at(bytes, at++);
        } else {  // plain pixels, padded to whole words
            for (std::int64_t i = 0; i < value; ++i) put(byte_at(bytes, at + (nibbles ? i / 2 : i)), i);
            at += nibbles ? (value + 3) / 4 * 2 : (value + 1) / 2 * 2;
        }
    }
    return plain;
}

}  // namespace hitlab
