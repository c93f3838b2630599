#include "core/geometry/outline.hpp"

#include <algorithm>
#include <deque>
#include <numbers>

#include "core/geometry/piece_group.hpp"
#include "core/geometry/polygon.hpp"
#include "core/geometry/tiles.hpp"

namespace hitlab {
namespace {

/// How many chords keep a curve within the tolerance, when a single one would sag by `sag`.
int chords_for(double sag, double tolerance) {
    const double wanted = std::ceil(std::sqrt(sag / tolerance));
    return wanted < 4096 ? std::max(static_cast<int>(wanted), 1) : 4096;
}

Ring wound(Ring ring, bool clockwise) {
    if ((signed_area(ring) > 0) != clockwise) std::reverse(ring.begin(), ring.end());
    return ring;
}

class Outliner {
public:
    Outliner(const Pose& pose, double tolerance, std::vector<Outline>& found)
        : pose_(pose), tolerance_(tolerance), found_(found) {}

    void operator()(Point /*point*/) const { add_line({{}}, 0); }
    void operator()(Circle circle) const { add_line({{}}, circle.radius); }
    void operator()(const Segment& segment) const { (*this)(Capsule{segment.a, segment.b, 0}); }

    void operator()(const Capsule& capsule) const {
        add_line(capsule.a == capsule.b ? Ring{capsule.a} : Ring{capsule.a, capsule.b}, capsule.radius);
    }

    void operator()(Box box) const {
        const Vec2 half{box.width / 2, box.height / 2};
        if (half.x == 0 || half.y == 0) return (*this)(Segment{-half, half});
        add_ring({-half, {half.x, -half.y}, half, {-half.x, half.y}});
    }

    void operator()(Ellipse ellipse) const {
        const double quarter_sag = std::max(ellipse.rx, ellipse.ry) * std::numbers::pi * std::numbers::pi / 32;
        const int count = 4 * std::max(chords_for(quarter_sag * pose_.scale, tolerance_), 2);
        Ring ring;
        for (int i = 0; i < count; ++i) {
            const Vec2 on_circle = direction(360.0 * i / count);
            ring.push_back({on_circle.x * ellipse.rx, on_circle.y * ellipse.ry});
        }
        add_ring(std::move(ring));
    }

    void operator()(const Polygon& polygon) const {
        add_ring(wound(polygon.points, true));
        for (const Ring& hole : polygon.holes) add_ring(wound(hole, false));
    }

    void operator()(const Bezier& bezier) const {
        if (bezier.points.size() != 3 && bezier.points.size() != 4) return;
        const int count = chords_for(bezier_sag(bezier.points) * pose_.scale, tolerance_);
        Ring line;
        for (int i = 0; i <= count; ++i) line.push_back(bezier_point(bezier.points, 1.0 * i / count));
        add_line(std::move(line), bezier.radius);
    }

    void operator()(const Sprite& sprite) const {
        if (!sprite.mask) return;
        const Vec2 center{sprite.mask->width() / 2.0, sprite.mask->height() / 2.0};
        for (Ring& ring : mask_rings(*sprite.mask)) {
            for (Vec2& point : ring) point -= center;
            add_ring(std::move(ring));
        }
    }

    void operator()(const Compound& compound) const {
        for (const Part& part : compound.parts) {
            std::visit(Outliner(compose(pose_, part.pose), tolerance_, found_), part.shape);
        }
    }

    void operator()(const Tiles& tiles) const {
        if (!tiles.grid) return;
        for (Ring& ring : solid_rings(*tiles.grid))
            ring.size() == 2 ? add_line(std::move(ring), 0) : add_ring(std::move(ring));
    }

private:
    void add_line(Ring points, double radius) const {
        const Transform transform(pose_);
        for (Vec2& point : points) point = transform(point);
        found_.push_back({std::move(points), radius * pose_.scale});
    }

    void add_ring(Ring ring) const {
        if (pose_.flip) std::reverse(ring.begin(), ring.end());
        add_line(std::move(ring), 0);
        found_.back().closed = true;
    }

    Pose pose_;
    double tolerance_;
    std::vector<Outline>& found_;
};

/// Walks with the solid pixels on its right from the top left corner of a pixel, and marks the top sides it passes.
Ring walk_ring(const Mask& mask, int start_x, int start_y, Mask& walked, bool joined, double gap) {
    // By heading (right, down, left, up): the step, and the pixel ahead on the right. That on the left is the one
    // of the heading before.
    constexpr std::array<std::array<int, 2>, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::array<std::array<int, 2>, 4> ahead{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    Ring ring;
    int x = start_x;
    int y = start_y;
    int heading = 0;
    do {
        if (heading == 0) walked.set(x, y);
        x += steps[heading][0];
        y += steps[heading][1];
        const auto solid = [&](int way) { return mask.solid(x + ahead[way][0], y + ahead[way][1]); };
        const int left = (heading + 3) % 4;
        const bool pinched = solid(left) && !solid(heading);
        const int next = solid(left) && (joined || !pinched) ? left : solid(heading) ? heading : (heading + 1) % 4;
        const Vec2 inwards{1.0 * steps[next][0] - steps[heading][0], 1.0 * steps[next][1] - steps[heading][1]};
        if (next != heading) ring.push_back(Vec2{1.0 * x, 1.0 * y} + inwards * (pinched ? gap : 0));
        heading = next;
    } while (x != start_x || y != start_y || heading != 0);
    std::rotate(ring.begin(), ring.end() - 1, ring.end());
    return ring;
}

}  // namespace

std::vector<Outline> outlines(const Shape& shape, const Pose& pose, double tolerance) {
    std::vector<Outline> found;
    std::visit(Outliner(pose, tolerance, found), shape);
    return found;
}

std::vector<Ring> mask_rings(const Mask& mask, bool joined, double gap) {
    std::vector<Ring> rings;
    Mask walked(mask.width(), mask.height());
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); x += 64) {
            const std::uint64_t tops = mask.bits(x, y) & ~mask.bits(x, y - 1);
            while (const std::uint64_t fresh = tops & ~walked.bits(x, y)) {
                rings.push_back(walk_ring(mask, x + std::countr_zero(fresh), y, walked, joined, gap));
            }
        }
    }
    return rings;
}

std::vector<Outline> piece_outlines(const Placed& placed, double tolerance, std::size_t limit) {
    std::vector<Outline> found;
    if (placed.collider->data().form == Form::empty) return found;
    const Transform transform(placed.pose);
    std::deque<PieceGroup> waiting{PieceGroup(placed.collider->data(), transform, false, tolerance)};
    for (; !waiting.empty(); waiting.pop_front()) {
        const PieceGroup& group = waiting.front();
        if (group.single() || found.size() + waiting.size() >= limit) {
            const ConvexPiece& piece = group.piece();
            found.push_back({{piece.core().begin(), piece.core().end()}, piece.radius, piece.count > 2});
        } else {
            for (const PieceGroup& half : group.halves()) waiting.push_back(half);
        }
    }
    return found;
}

}  // namespace hitlab
