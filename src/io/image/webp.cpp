#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "io/image/animation.hpp"
#include "io/image/header.hpp"

namespace hitlab {

Result<std::vector<Still>> read_webp(std::string_view bytes, ImageSize size, bool all) {
    const Error unreadable = damaged_image(ImageKind::webp, "its pixels cannot be read");
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    // A still picture is an animation of one frame.
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder{WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete};
    WebPAnimInfo info{};
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 || info.frame_count == 0) return unreadable;
    if (std::cmp_not_equal(info.canvas_width, size.width) || std::cmp_not_equal(info.canvas_height, size.height))
        return unreadable;
    const std::uint32_t count = all ? info.frame_count : 1;
    if (const std::optional<Error> error = check_frame_count(size, count)) return *error;
    std::vector<Still> stills;
    for (int start = 0, end = 0; stills.size() < count && start < 1 << 30; start = end) {
        std::uint8_t* pixels = nullptr;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) == 0) return unreadable;
        Image& image = stills.emplace_back(Still{clear_image(size.width, size.height), end - start}).image;
        std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Color));
    }
    return stills;
}

}  // namespace hitlab
