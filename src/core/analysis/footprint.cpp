#include "core/analysis/footprint.hpp"

#include <cmath>

#include "core/collision/raster.hpp"
#include "core/geometry/bit_rows.hpp"
#include "core/geometry/collider_data.hpp"
#include "hitlab/query.hpp"

namespace hitlab {
namespace {

/// No query strays farther than this from the true shape, in pixels.
constexpr double margin = 0.05;
/// From a cell's spot to its centre. People's shapes often have edges through centres, but never through these spots.
constexpr Vec2 spot_to_center{0.2360679775, 0.1415926536};
constexpr std::int64_t pixels_a_strip = 1 << 16;

/// The pixels that are solid under every one of the shifts.
Mask sampled(const Placed& shape, const PixelRect& frame, std::span<const Vec2> shifts, const Progress& progress) {
    Mask all(static_cast<int>(frame.width), static_cast<int>(frame.height));
    const auto rows = static_cast<int>(pixels_a_strip / frame.width + 1);
    for (int top = 0; top < all.height() && progress(1.0 * top / all.height()); top += rows) {
        for (std::size_t i = 0; i < shifts.size(); ++i) {
            Placed shifted = shape;
            shifted.pose.position += shifts[i];
            const Mask strip =
                sample(shifted, {frame.x, frame.y + top, frame.width, std::min(rows, all.height() - top)});
            for (int y = 0; y < strip.height(); ++y) {
                const std::span<std::uint64_t> row = all.row(top + y);
                for (std::size_t word = 0; word < row.size(); ++word)
                    row[word] = strip.row(y)[word] & (i == 0 ? ~std::uint64_t{0} : row[word]);
            }
        }
    }
    return all;
}

/// Quarters a square of cells until each part is clear of the shape, all inner, or a single cell.
void cover(const Placed& shape, const PixelRect& frame, int x, int y, int side, Footprint& print,
           const Progress& progress) {
    static const Collider unit_square = *make_collider(Box{1, 1});
    const int right = std::min(x + side, print.inner.width());
    const int bottom = std::min(y + side, print.inner.height());
    if (x >= right || y >= bottom || (side >= 4 && !progress(1))) return;
    int inside = 0;
    for (int row = y; row < bottom; ++row) inside += count_bits(print.inner.row(row), x, right);
    const Vec2 center{static_cast<double>(frame.x + x) + side / 2.0, static_cast<double>(frame.y + y) + side / 2.0};
    const CertaintyScope scope;
    if (inside == 0 &&
        relate({&unit_square, {.position = center, .scale = side + 2 * margin}}, shape) == Relation::apart &&
        scope.certain())
        return;
    if (side == 1 || inside == (right - x) * (bottom - y)) {
        for (int row = y; row < bottom; ++row) fill_bits(print.outer.row(row), x, right);
        return;
    }
    for (int i = 0; i < 4; ++i)
        cover(shape, frame, x + i % 2 * side / 2, y + i / 2 * side / 2, side / 2, print, progress);
}

}  // namespace

PixelRect cells_around(const Aabb& box) {
    const auto cell = [](double coordinate) { return static_cast<std::int64_t>(std::floor(coordinate)); };
    const Aabb wide = grown(box, margin);
    return {cell(wide.min.x), cell(wide.min.y), cell(wide.max.x) - cell(wide.min.x) + 1,
            cell(wide.max.y) - cell(wide.min.y) + 1};
}

Footprint footprint_of(const Placed& shape, const PixelRect& frame, bool curved, const Progress& progress) {
    const Mask blank(static_cast<int>(frame.width), static_cast<int>(frame.height));
    std::vector<Vec2> shifts{spot_to_center};
    if (curved) {
        // A spot counts only when it is inside by more than the queries could be out.
        shifts = {spot_to_center + Vec2{margin, margin}, spot_to_center + Vec2{margin, -margin},
                  spot_to_center - Vec2{margin, margin}, spot_to_center - Vec2{margin, -margin}};
    }
    // Points and lines have no inside to sample.
    Footprint print{shape.collider->data().has_thin ? blank : sampled(shape, frame, shifts, progress), blank};
    cover(shape, frame, 0, 0, static_cast<int>(std::bit_ceil<unsigned>(std::max(blank.width(), blank.height()))), print,
          progress);
    return print;
}

Mask pixels_of(const Placed& shape, const PixelRect& frame, const Progress& progress) {
    return sampled(shape, frame, std::array{Vec2{}}, progress);
}

}  // namespace hitlab
