// Animated PNG, after the W3C's PNG specification, third edition. Each frame is decoded as a PNG file of its own.

#include "io/image/animation.hpp"
#include "io/image/header.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

struct PackedFrame {
    std::string_view control;  ///< its fcTL chunk
    std::string data;
};

/// `palette` is the chunks that come between the header and the pixels.
Result<Image> decode_frame(const PackedFrame& frame, std::string_view header, std::string_view palette) {
    std::string file(png_signature);
    append_png_chunk(file, "IHDR", std::string(frame.control.substr(4, 8)).append(header.substr(8)));
    file += palette;
    append_png_chunk(file, "IDAT", frame.data);
    append_png_chunk(file, "IEND", "");
    return decode_image(file);
}

}  // namespace

Result<std::vector<Still>> read_apng(std::string_view bytes, ImageSize size) {
    std::string_view header;
    std::string palette;
    std::vector<PackedFrame> frames;
    bool animated = false;
    for (std::size_t at = png_signature.size(); bytes.substr(at + 4, 4) != "IEND";) {
        const auto length = static_cast<std::size_t>(big_endian(bytes, at, 4));
        const std::string_view type = bytes.substr(at + 4, 4);
        const std::string_view data = bytes.substr(at + 8, length);
        if (type == "IDAT" && !animated) break;
        animated = animated || type == "acTL";
        if (type == "IHDR") header = data;
        if (type == "PLTE" || type == "tRNS") palette = palette.substr(0, 4096).append(bytes.substr(at, length + 12));
        if (type == "fcTL") frames.push_back({data});
        // Pixels that come before the first frame's control are for programs that show no animation.
        if (type == "IDAT" && !frames.empty()) frames.back().data += data;
        if (type == "fdAT" && !frames.empty() && length > 4) frames.back().data += data.substr(4);
        if (const std::optional<Error> error = check_frame_count(size, std::ssize(frames))) return *error;
        at += length + 12;
    }

    std::vector<Still> stills;
    if (!animated || frames.empty()) return stills;
    Image canvas = clear_image(size.width, size.height);
    for (const PackedFrame& frame : frames) {
        const auto field = [&](std::size_t at, int count) { return big_endian(frame.control, at, count); };
        if (frame.control.size() != 26 || header.size() != 13 || field(12, 4) + field(4, 4) > size.width ||
            field(16, 4) + field(8, 4) > size.height) {
            return damaged_image(ImageKind::png, "frame " + std::to_string(stills.size()) + " lies outside it");
        }
        const Result<Image> patch = decode_frame(frame, header, palette);
        if (!patch) return patch.error();
        const auto milliseconds = static_cast<int>(1000 * field(20, 2) / (field(22, 2) > 0 ? field(22, 2) : 100));
        Image& shown = stills.emplace_back(Still{canvas, milliseconds}).image;
        const auto left = static_cast<int>(field(12, 4));
        const auto top = static_cast<int>(field(16, 4));
        const std::int64_t disposal = field(24, 1);
        const bool blends = field(25, 1) == 1;
        for (int y = 0; y < patch->height; ++y) {
            for (int x = 0; x < patch->width; ++x) {
                Color& pixel = shown.at(left + x, top + y);
                pixel = blends ? laid_over(patch->at(x, y), pixel) : patch->at(x, y);
                if (disposal != 2) canvas.at(left + x, top + y) = disposal == 1 ? clear_color : pixel;
            }
        }
    }
    return stills;
}

}  // namespace hitlab
