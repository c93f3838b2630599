// The mode `pixel`: both shapes are sampled a band of rows at a time, and compared a word at a time.
#include "core/collision/pixels.hpp"

#include <algorithm>
#include <vector>

#include "core/collision/pixel_rows.hpp"
#include "core/collision/tracer.hpp"

namespace hitlab {
namespace {

/// Twice what the largest sprite has.
constexpr double most_words = 1 << 21;
/// A large area is sampled in tiles of at most this side. Finding out whether one can be skipped costs so many words.
constexpr std::int64_t tile_side = 512;
constexpr double words_a_test = 64;

double piece_count(const Placed& a, const Placed& b) {
    return a.collider->data().piece_count + b.collider->data().piece_count;
}

double words_in(const PixelRect& area) {
    return std::ceil(static_cast<double>(area.width) / 64) * static_cast<double>(area.height);
}

/// What it takes at worst to sample both shapes over an area, in words. Each piece may cross each row.
double work_on(const PixelRect& area, const Placed& a, const Placed& b) {
    return words_in(area) + static_cast<double>(area.height) * piece_count(a, b) / 16;
}

bool is_large(const PixelRect& area, const Placed& a, const Placed& b) {
    return area.width + area.height > 64 && work_on(area, a, b) > most_words;
}

PixelRect grown(const PixelRect& area, std::int64_t by) {
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

/// Calls `visit` with the tiles of an area that both shapes come near, until it returns true or the work runs out.
/// Returns whether it stopped.
template <class Visit>
bool any_tile(const PixelRect& area, const Placed& a, const Placed& b, const WorkBudget& budget, const Visit& visit) {
    const LonePiece around(box_piece(box_of(grown(area, 3))));
    const auto is_near = [&](const Placed& shape) { return relate(Pair(around.at(), shape)) != Relation::apart; };
    budget.spend(words_a_test + piece_count(a, b) / 16);
    if (budget.spent()) return true;
    if (!is_near(a) || !is_near(b)) return false;
    if (std::max(area.width, area.height) <= tile_side) {
        budget.spend(work_on(area, a, b));
        return budget.spent() || visit(area);
    }
    PixelRect first = area;
    PixelRect second = area;
    const auto [start, size] = area.width > area.height ? std::pair(&PixelRect::x, &PixelRect::width)
                                                        : std::pair(&PixelRect::y, &PixelRect::height);
    first.*size /= 2;
    second.*start += first.*size;
    second.*size -= first.*size;
    return any_tile(first, a, b, budget, visit) || any_tile(second, a, b, budget, visit);
}

/// The same for an area of any size: one that is not large is a single tile.
template <class Visit>
bool any_part(const PixelRect& area, const Placed& a, const Placed& b, const Visit& visit) {
    return is_large(area, a, b) ? any_tile(area, a, b, WorkBudget(most_words), visit) : visit(area);
}

/// The grid is then made coarser, so that no size can hang a query.
bool too_fine(const PixelRect& area, const Placed& a, const Placed& b) {
    return any_part(area, a, b, [](const PixelRect& /*part*/) { return false; });
}

/// An answer on the coarser grid is an estimate.
Placed halved(Placed placed) {
    note_uncertain();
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

/// Widens a box until it holds the columns of all the shape's pieces that meet an area, give or take a word.
void take_in_columns(const PieceGroup& group, const Aabb& area, Aabb& found) {
    const Aabb part = intersection(group.box(), area);
    if (part.empty() || (found.min.x <= part.min.x && part.max.x <= found.max.x)) return;
    if (group.single() || part.size().x <= 32) {
        found = merged(found, part);
        return;
    }
    for (const PieceGroup& half : group.halves()) take_in_columns(half, area, found);
}

/// The columns of a band where a shape may have solid pixels, or neighbours of them.
PixelRect narrowed(const PixelRect& band, const Placed& placed) {
    if (band.width <= 256 || placed.collider->data().form == Form::empty) return band;
    const Transform transform(placed.pose);
    Aabb found;
    take_in_columns({placed.collider->data(), transform}, box_of(grown(band, 2)), found);
    if (found.empty()) return {};
    const PixelRect columns = grown(pixels_under(found), 2);
    return intersection(band, {columns.x, band.y, columns.width, band.height});
}

/// Calls `visit` with each word of the area in reading order, until it returns true. Returns whether it did.
/// A plain scan skips no word, even where a shape is clearly absent.
template <class Visit>
bool any_word(const Placed& a, const Placed& b, const PixelRect& area, bool neighbours, bool plain,
              const Visit& visit) {
    constexpr std::int64_t band_height = 32;
    thread_local std::vector<std::uint64_t> a_words;
    thread_local std::vector<std::uint64_t> b_words;
    for (std::int64_t top = 0; top < area.height; top += band_height) {
        PixelRect band{area.x, area.y + top, area.width, std::min(band_height, area.height - top)};
        if (!plain) band = narrowed(narrowed(band, a), b);
        if (band.empty()) continue;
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
    if (too_fine(common, a, b)) return scan_pixels(halved(a), halved(b), touching, trace);
    trace([&] { return FramesCompared{a_frame, b_frame, common}; });
    return any_part(common, a, b, [&](const PixelRect& part) {
        return any_word(a, b, part, margin > 0, Tracer::on, [&](const WordScanned& word) {
            trace([&] { return word; });
            return (word.a & word.b) != 0;
        });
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
    if (too_fine(common, a, b)) {
        return 4 * std::min(common_pixels(halved(a), halved(b)), std::numeric_limits<std::int64_t>::max() / 4);
    }
    std::int64_t count = 0;
    any_part(common, a, b, [&](const PixelRect& part) {
        return any_word(a, b, part, false, false, [&](const WordScanned& word) {
            count += std::popcount(word.a & word.b);
            return false;
        });
    });
    return count;
}

bool can_sample_often(const Placed& a, const Placed& b, double times) {
    const PixelRect a_frame = pixel_frame(a);
    const PixelRect b_frame = pixel_frame(b);
    const PixelRect largest{0, 0, std::min(a_frame.width, b_frame.width), std::min(a_frame.height, b_frame.height)};
    return work_on(largest, a, b) * times <= most_words / 2;
}

Part as_pixels(const Placed& placed) {
    const PixelRect frame = pixel_frame(placed);
    const Vec2 center = box_of(frame).center();
    if (is_plain_sprite(placed.collider->data(), placed.pose)) return {placed.collider->shape(), {center}};
    if (work_on(frame, placed, placed) > most_words / 32) return {placed.collider->shape(), placed.pose};
    return {Sprite{std::make_shared<const Mask>(sample(placed, frame))}, {center}};
}

PixelCollider pixel_collider(const Placed& placed) {
    const Part pixels = as_pixels(placed);
    if (pixels.shape != placed.collider->shape()) return {*make_collider(pixels.shape), pixels.pose};
    if (!is_plain_sprite(placed.collider->data(), placed.pose)) note_uncertain();
    return {*placed.collider, pixels.pose};
}

std::optional<Penetration> pixel_penetration(const Placed& a, const Placed& b) {
    if (!pixels_hit(a, b, Touching::miss)) return std::nullopt;
    return penetration(pixel_collider(a).placed(), pixel_collider(b).placed(), DepthSearch::local);
}

}  // namespace hitlab
