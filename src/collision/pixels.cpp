// The mode `pixel`: both shapes are sampled a band of rows at a time, and compared a word at a time.
#include "collision/pixels.hpp"

#include <algorithm>
#include <vector>

#include "collision/masks.hpp"
#include "collision/pixel_rows.hpp"
#include "collision/tracer.hpp"

namespace hitlab {
namespace {

/// Twice what the largest sprite has. Beyond it the grid is made coarser, so that no size can hang a query.
constexpr double most_words = 1 << 21;

double words_in(const PixelRect& area) {
    return std::ceil(static_cast<double>(area.width) / 64) * static_cast<double>(area.height);
}

PixelRect grown(const PixelRect& area, std::int64_t by) {
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

Placed halved(Placed placed) {
    placed.pose.position = placed.pose.position / 2;
    placed.pose.scale /= 2;
    return placed;
}

PixelRows painted(const Placed& placed, const PixelRect& area, std::vector<std::uint64_t>& words) {
    words.assign(static_cast<std::size_t>(words_in(area)), 0);
    const PixelRows target{area, words};
    paint(placed, target);
    return target;
}

/// Of rows that are a pixel wider all round: the pixels of one word that are solid or have a solid neighbour.
std::uint64_t with_neighbours(const PixelRows& wider, std::int64_t y, std::size_t word) {
    const auto column = [&](std::size_t i) {
        return i < wider.stride() ? wider.row(y)[i] | wider.row(y + 1)[i] | wider.row(y + 2)[i] : 0;
    };
    const std::uint64_t here = column(word);
    const std::uint64_t next = column(word + 1);
    return here | here >> 1 | here >> 2 | next << 63 | next << 62;
}

/// Calls `visit` with each word of the area in reading order, until it returns true. Returns whether it did.
template <class Visit>
bool any_word(const Placed& a, const Placed& b, const PixelRect& area, bool neighbours, const Visit& visit) {
    constexpr std::int64_t band_height = 32;
    thread_local std::vector<std::uint64_t> a_words;
    thread_local std::vector<std::uint64_t> b_words;
    for (std::int64_t top = 0; top < area.height; top += band_height) {
        const PixelRect band{area.x, area.y + top, area.width, std::min(band_height, area.height - top)};
        const PixelRows a_band = painted(a, band, a_words);
        const PixelRows b_band = painted(b, grown(band, neighbours ? 1 : 0), b_words);
        for (std::int64_t y = 0; y < band.height; ++y) {
            for (std::int64_t x = 0; x < band.width; x += 64) {
                const auto word = static_cast<std::size_t>(x / 64);
                const std::int64_t count = std::min<std::int64_t>(band.width - x, 64);
                const std::uint64_t b_bits = neighbours ? with_neighbours(b_band, y, word) : b_band.row(y)[word];
                if (visit(WordScanned{band.x + x, band.y + y, static_cast<int>(count), a_band.row(y)[word],
                                      b_bits & low_bits(count)})) {
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace

template <class Tracer>
bool scan_pixels(const Placed& a, const Placed& b, Touching touching, Tracer& trace) {
    const PixelRect a_frame = pixel_frame(a);
    const PixelRect b_frame = pixel_frame(b);
    const std::int64_t margin = touching == Touching::hit ? 1 : 0;
    const PixelRect common = intersection(grown(a_frame, margin), grown(b_frame, margin));
    if (words_in(common) > most_words) return scan_pixels(halved(a), halved(b), touching, trace);
    trace([&] { return FramesCompared{a_frame, b_frame, common}; });
    return any_word(a, b, common, margin > 0, [&](const WordScanned& word) {
        trace([&] { return word; });
        return (word.a & word.b) != 0;
    });
}

template bool scan_pixels(const Placed&, const Placed&, Touching, NoTrace&);
template bool scan_pixels(const Placed&, const Placed&, Touching, Recorder&);

bool sampled_pixels_hit(const Placed& a, const Placed& b, Touching touching) {
    // Over a large area it pays to ask first whether the shapes are near at all.
    const bool large = words_in(intersection(pixel_frame(a), pixel_frame(b))) > 2048;
    if (large && !within_reach(Pair(a, b), 2 * pixel_slack)) return false;
    NoTrace trace;
    return scan_pixels(a, b, touching, trace);
}

std::int64_t common_pixels(const Placed& a, const Placed& b) {
    const PixelRect common = intersection(pixel_frame(a), pixel_frame(b));
    if (words_in(common) > most_words) {
        return 4 * std::min(common_pixels(halved(a), halved(b)), std::numeric_limits<std::int64_t>::max() / 4);
    }
    std::int64_t count = 0;
    any_word(a, b, common, false, [&](const WordScanned& word) {
        count += std::popcount(word.a & word.b);
        return false;
    });
    return count;
}

Part as_pixels(const Placed& placed) {
    const PixelRect frame = pixel_frame(placed);
    const Vec2 center{static_cast<double>(frame.x) + static_cast<double>(frame.width) / 2,
                      static_cast<double>(frame.y) + static_cast<double>(frame.height) / 2};
    if (is_plain_sprite(placed.collider->data(), placed.pose)) return {placed.collider->shape(), {center}};
    if (words_in(frame) > most_words / 32) return {placed.collider->shape(), placed.pose};
    return {Sprite{std::make_shared<const Mask>(sample(placed, frame))}, {center}};
}

std::optional<Penetration> pixel_penetration(const Placed& a, const Placed& b) {
    if (!pixels_hit(a, b, Touching::miss)) return std::nullopt;
    const auto collider_of = [](const Part& part, const Placed& source) {
        return part.shape == source.collider->shape() ? *source.collider : *make_collider(part.shape);
    };
    const Part a_pixels = as_pixels(a);
    const Part b_pixels = as_pixels(b);
    const Collider a_collider = collider_of(a_pixels, a);
    const Collider b_collider = collider_of(b_pixels, b);
    return penetration(Placed{&a_collider, a_pixels.pose}, Placed{&b_collider, b_pixels.pose});
}

}  // namespace hitlab
