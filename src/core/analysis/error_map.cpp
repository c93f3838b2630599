#include "hitlab/error_map.hpp"

#include <cassert>

#include "core/analysis/hit_field.hpp"
#include "core/geometry/bit_rows.hpp"
#include "core/methods/method.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

constexpr int draft_side = 256;

Aabb extent(const HitField& field) {
    const Mask& hits = field.hits;
    if (hits.width() == 0) return {};
    return {field.origin, field.origin + Vec2{hits.width() - 1.0, hits.height() - 1.0}};
}

/// At how many moves a mask of each field is solid.
std::int64_t count_common(const HitField& one, const HitField& other, Mask HitField::*which) {
    if (!meet(extent(one), extent(other))) return 0;
    const Mask& first = one.*which;
    const Mask& second = other.*which;
    const auto dx = static_cast<int>(one.origin.x - other.origin.x);
    const auto dy = static_cast<int>(one.origin.y - other.origin.y);
    std::int64_t count = 0;
    for (int y = std::max(0, -dy); y < std::min(first.height(), second.height() - dy); ++y) {
        const auto row = first.row(y);
        for (int word = 0; word < std::ssize(row); ++word) {
            count += std::popcount(row[word] & bits_from(second.row(y + dy), word * 64 + dx));
        }
    }
    return count;
}

/// The verdicts at up to 64 moves, from `first` on to the right, `stride` apart.
std::uint64_t likely_hits(const HitField& field, Vec2 first, int stride, int count) {
    const Vec2 pixel = first - field.origin;
    const Mask& hits = field.hits;
    if (pixel.y < 0 || pixel.y >= hits.height() || pixel.x >= hits.width() || pixel.x < -64.0 * stride) return 0;
    const auto left = static_cast<int>(pixel.x);
    const auto y = static_cast<int>(pixel.y);
    if (stride == 1 && field.done()) return hits.bits(left, y);
    std::uint64_t bits = 0;
    for (int i = 0, x = left; i < count && x < hits.width(); ++i, x += stride) {
        if (x >= 0 && field.likely_hit(x, y)) bits |= std::uint64_t{1} << i;
    }
    return bits;
}

VerdictCounts counts_of(const HitField& truth, const HitField& field) {
    assert(truth.done() && field.done());
    const std::int64_t both = count_common(truth, field, &HitField::hits);
    const std::int64_t uncertain =
        truth.uncertain.count() + field.uncertain.count() - count_common(truth, field, &HitField::uncertain);
    return {both, field.hits.count() - both, truth.hits.count() - both, uncertain};
}

ErrorMap picture_of(const HitField& truth, const HitField& field, int most_side) {
    const Aabb moves = merged(extent(truth), extent(field));
    if (moves.empty()) return {};
    const auto stride = static_cast<int>(std::max(moves.size().x, moves.size().y) / most_side) + 1;
    const Mask blank(static_cast<int>(moves.size().x / stride) + 1, static_cast<int>(moves.size().y / stride) + 1);
    const auto offset = [&](int x, int y) { return Vec2{static_cast<double>(x), static_cast<double>(y)} * stride; };
    const Vec2 corner = moves.min - offset(1, 1) / 2;
    ErrorMap picture{{corner, corner + offset(blank.width(), blank.height())}, blank, blank, blank};
    for (int y = 0; y < blank.height(); ++y) {
        for (int word = 0; word < blank.words_per_row(); ++word) {
            const Vec2 first = moves.min + offset(word * 64, y);
            const int count = std::min(blank.width() - word * 64, 64);
            const std::uint64_t said = likely_hits(field, first, stride, count);
            const std::uint64_t real = likely_hits(truth, first, stride, count);
            picture.true_hits.row(y)[word] = said & real;
            picture.false_hits.row(y)[word] = said & ~real;
            picture.misses.row(y)[word] = real & ~said;
        }
    }
    return picture;
}

std::optional<Error> refusal(const Subject& a, const Subject& b, const Detection& detection) {
    for (const Mode each : {Mode::exact, detection.mode}) {
        const Aabb moves = moves_of(a, b, with_mode(detection, each));
        const Vec2 size = moves.size();
        if (moves.empty() || (std::max(size.x, size.y) <= max_map_side && size.x * size.y <= max_map_positions)) {
            continue;
        }
        return Error{
            fmt::format("these shapes are too large for an error map: it would have about {:.0f} x {:.0f} positions, "
                        "and the most is {} in all and {} a side. Scale both down",
                        size.x, size.y, grouped(max_map_positions), grouped(max_map_side))};
    }
    return {};
}

}  // namespace

Result<ErrorMap> map_errors(const Subject& a, const Subject& b, const Detection& detection, int most_side,
                            const Drafting<ErrorMap>& progress) {
    if (std::optional<Error> error = refusal(a, b, detection)) return *error;
    most_side = std::max(most_side, 1);
    std::function<ErrorMap()> draft;
    const Progress all = [&](double share) { return !progress || progress(share, draft); };
    // Both get a coarse picture before either gets a fine one.
    const Detection exact = with_mode(detection, Mode::exact);
    HitField truth = coarse_field(a, b, exact, part_of(all, 0, 0.1));
    std::optional<HitField> other;
    if (detection != exact) other = coarse_field(a, b, detection, part_of(all, 0.1, 0.2));
    draft = [&] { return picture_of(truth, other ? *other : truth, std::min(most_side, draft_side)); };
    refine(truth, a, b, exact, part_of(all, 0.2, other ? 0.6 : 1));
    if (other) refine(*other, a, b, detection, part_of(all, 0.6, 1));
    if (!all(1)) return Error{"the error map was cancelled"};
    ErrorMap map = picture_of(truth, other ? *other : truth, most_side);
    map.counts = counts_of(truth, other ? *other : truth);
    return map;
}

Result<VerdictCounts> count_errors(const Subject& a, const Subject& b, const Detection& detection) {
    const Result<ErrorMap> map = map_errors(a, b, detection, 1);
    if (!map) return map.error();
    return *map->counts;
}

ErrorTable compare_methods(const Subject& a, const Subject& b, const Detection& settings,
                           const Drafting<ErrorTable>& progress) {
    ErrorTable table;
    const std::function<ErrorTable()> draft = [&] { return table; };
    const Progress row = [&](double share) {
        return progress((static_cast<double>(table.size()) + share) / mode_names.size(), draft);
    };
    HitField truth;
    while (table.size() < mode_names.size()) {
        const Detection detection = with_mode(settings, static_cast<Mode>(table.size()));
        if (refusal(a, b, detection)) {
            table.emplace_back();
            continue;
        }
        HitField field = coarse_field(a, b, detection, part_of(row, 0, 0.2));
        refine(field, a, b, detection, part_of(row, 0.2, 1));
        if (!row(1)) break;
        if (detection.mode == Mode::exact) truth = field;
        table.emplace_back(counts_of(truth, field));
    }
    return table;
}

}  // namespace hitlab
