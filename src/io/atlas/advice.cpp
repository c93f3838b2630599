#include "io/atlas/advice.hpp"

#include <algorithm>

#include "core/text/format.hpp"

namespace hitlab {
namespace {

/// Enough for the ringing that lossy compression leaves around a sprite, but short of any part of the sprite that is
/// nearly the key's colour. Ringing swings from pixel to pixel, and such a part is flat.
int tolerance_for(const Image& image, Color key) {
    constexpr int most = 48;
    constexpr int side = 4;
    constexpr int least_part = 13;
    std::array<int, 256> flat{};
    const int stride = 2 + std::max(image.width, image.height) / 512;
    for (int top = 0; top + side <= image.height; top += stride) {
        for (int left = 0; left + side <= image.width; left += stride) {
            int nearest = 255;
            int farthest = 0;
            for (int i = 0; i < side * side; ++i) {
                const int away = difference(image.at(left + i % side, top + i / side), key);
                nearest = std::min(nearest, away);
                farthest = std::max(farthest, away);
            }
            if (farthest - nearest <= 8) ++flat[nearest];
        }
    }
    for (int level = least_part, seen = 0; level < 256; ++level) {
        if ((seen += flat[level]) >= 4) return std::min(level * 3 / 4, most);
    }
    return most;
}

/// The commonest colour along the border is taken for the background.
Cutout background_key(const Image& image, Cutout cutout) {
    std::vector<Color> border;
    constexpr int samples = 128;
    for (int i = 0; i < samples; ++i) {
        const int x = i * image.width / samples;
        const int y = i * image.height / samples;
        border.insert(border.end(),
                      {image.at(x, 0), image.at(x, image.height - 1), image.at(0, y), image.at(image.width - 1, y)});
    }
    Color key;
    std::ptrdiff_t most = 0;
    for (const Color color : border) {
        const std::ptrdiff_t count = std::count(border.begin(), border.end(), color);
        if (count > most) key = color;
        most = std::max(most, count);
    }
    cutout.solidity.key = key;
    // Lossy compression scatters near misses of the key around the sprite.
    std::size_t near_misses = 0;
    const std::size_t stride = image.pixels.size() >> 20 | 1;
    for (std::size_t i = 0; i < image.pixels.size(); i += stride)
        near_misses += image.pixels[i] != key && difference(image.pixels[i], key) <= 6 ? stride : 0;
    cutout.tolerance = near_misses > image.pixels.size() / 100 ? tolerance_for(image, key) : 0;
    return cutout;
}

/// Into how many equal strips an axis divides. `joins[i]` counts the solid neighbours across line i.
int strips_of(const std::vector<int>& joins) {
    constexpr int least_side = 8;
    const auto size = static_cast<int>(joins.size());
    std::int64_t all = 0;
    for (const int count : joins) all += count;
    for (int side = least_side; side < size; ++side) {
        if (size % side != 0) continue;
        const int strips = size / side;
        std::int64_t crossed = 0;
        int filled = 0;
        for (int start = 0; start < size; start += side) {
            crossed += joins[start];
            filled += *std::max_element(joins.begin() + start, joins.begin() + start + side) > 0 ? 1 : 0;
        }
        if (crossed * size * 4 < all * (strips - 1) && filled * 4 >= strips * 3) return strips;
    }
    return 1;
}

}  // namespace

std::optional<Advice> advise(const Sheet& sheet, const Cutout& cutout) {
    std::uint8_t weakest = 255;
    std::uint8_t strongest = 0;
    bool any_solid = false;
    for (const SheetFrame& frame : sheet.frames) {
        // What was trimmed away is clear.
        if (frame.cut.width * frame.cut.height < frame.width * frame.height) weakest = 0;
        for (int y = 0; y < frame.cut.height; ++y) {
            const auto row = frame.page->image.row(frame.cut.y + y).subspan(frame.cut.x, frame.cut.width);
            for (const Color pixel : row) {
                weakest = std::min(weakest, pixel.a);
                strongest = std::max(strongest, pixel.a);
            }
            any_solid = any_solid || (strongest >= cutout.solidity.alpha &&
                                      std::ranges::any_of(row, [&](Color pixel) { return cutout.solid(pixel); }));
            if (any_solid && (cutout.solidity.key || weakest < 255)) return std::nullopt;
        }
    }
    if (any_solid) return Advice{Advice::Reason::opaque, background_key(sheet.frames.front().page->image, cutout)};
    if (strongest == 0) return Advice{Advice::Reason::blank, cutout};
    if (strongest >= cutout.solidity.alpha) return Advice{Advice::Reason::all_keyed_out, {{cutout.solidity.alpha, {}}}};
    Cutout lower = cutout;
    lower.solidity.alpha = (strongest + 1) / 2;
    return Advice{Advice::Reason::nothing_solid, lower};
}

std::optional<SheetGrid> guess_grid(const Mask& whole) {
    std::vector<int> across(whole.width());
    std::vector<int> down(whole.height());
    for (int y = 0; y < whole.height(); ++y) {
        const std::span<const std::uint64_t> words = whole.row(y);
        for (int word = 0; word < whole.words_per_row(); ++word) {
            if (y > 0) down[y] += std::popcount(words[word] & whole.row(y - 1)[word]);
            std::uint64_t joined = words[word] & (words[word] << 1 | (word > 0 ? words[word - 1] >> 63 : 0));
            for (; joined != 0; joined &= joined - 1) ++across[word * 64 + std::countr_zero(joined)];
        }
    }
    const int columns = strips_of(across);
    const int rows = strips_of(down);
    if (columns * rows < 3 || columns * rows > max_frames) return std::nullopt;
    return SheetGrid{whole.width() / columns, whole.height() / rows};
}

std::string hex_digits(Color color) { return fmt::format("{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

}  // namespace hitlab
