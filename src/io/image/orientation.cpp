#include "io/image/animation.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

using namespace std::string_view_literals;

/// From 1 to 8, as Exif numbers them.
std::int64_t orientation_of(std::string_view jpeg) {
    constexpr std::int64_t orientation_tag = 0x112;
    for (std::size_t at = 2; big_endian(jpeg, at, 1) == 0xff && big_endian(jpeg, at, 2) != 0xffda;
         at += 2 + big_endian(jpeg, at + 2, 2)) {
        if (big_endian(jpeg, at, 2) != 0xffe1 || at + 10 > jpeg.size() || jpeg.substr(at + 4, 6) != "Exif\0\0"sv)
            continue;
        const std::string_view tiff = jpeg.substr(at + 10);
        const auto number = tiff.starts_with("II") ? little_endian : big_endian;
        const auto directory = static_cast<std::size_t>(std::min(number(tiff, 4, 4), std::int64_t{0xffff}));
        for (std::int64_t i = 0; i < number(tiff, directory, 2); ++i) {
            const std::size_t entry = directory + 2 + 12 * i;
            if (number(tiff, entry, 2) == orientation_tag) return number(tiff, entry + 8, 2);
        }
        break;
    }
    return 1;
}

}  // namespace

bool turn_upright(Image& image, std::string_view jpeg) {
    const std::int64_t orientation = orientation_of(jpeg);
    if (orientation < 2 || orientation > 8) return false;
    const bool swaps = orientation >= 5;
    const bool from_right = orientation % 4 >= 2;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
    Image upright = swaps ? clear_image(image.height, image.width) : clear_image(image.width, image.height);
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) {
            const int across = from_right ? upright.width - 1 - x : x;
            const int down = from_bottom ? upright.height - 1 - y : y;
            upright.at(x, y) = swaps ? image.at(down, across) : image.at(across, down);
        }
    }
    image = std::move(upright);
    return true;
}

}  // namespace hitlab
