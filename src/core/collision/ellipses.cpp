// A path is cast at the Minkowski difference by portal refinement: a chord that the path crosses is pushed outwards
// until it is a side (Snethen, "XenoCollide: complex collision made simple", 2008). A gap is found as in gjk.cpp.
#include "core/collision/ellipses.hpp"

#include <algorithm>

#include "core/collision/convex.hpp"
#include "core/math/spokes.hpp"

namespace hitlab {
namespace {

bool are_ellipses(const Pair& pair) {
    const auto fits = [](const ColliderData& data) { return data.form == Form::ellipse || data.form == Form::piece; };
    return fits(*pair.a) && fits(*pair.b) && !pair.single();
}

/// A piece, or the polygon that an ellipse's pieces make up.
class ConvexBody {
public:
    ConvexBody(const ColliderData& data, const Transform& transform) : data_(data), transform_(transform) {
        if (data.form != Form::ellipse) return;
        const double radius = std::max(data.ellipse().rx, data.ellipse().ry);
        double turns = 0.5;
        while (!is_flat_cap(radius, turns, transform.scale, curve_tolerance)) turns /= 2;
        sides_ = static_cast<int>(2 / turns);
    }

    [[nodiscard]] Vec2 farthest(Vec2 unit_axis) const {
        return data_.form == Form::ellipse ? corner(unit_axis) : support_point(data_, transform_, unit_axis);
    }

    /// The farthest one, without a piece's radius.
    [[nodiscard]] Vec2 corner(Vec2 unit_axis) const {
        if (data_.form != Form::ellipse) return support(data_, transform_, unit_axis).point;
        const auto [rx, ry] = data_.ellipse();
        const Vec2 axis = transform_.local_axis(unit_axis);
        const Vec2 on_circle = nearest_spoke({axis.x * rx, axis.y * ry}, sides_);
        return transform_(Vec2{on_circle.x * rx, on_circle.y * ry});
    }

    /// What holds two neighbouring corners, or one.
    [[nodiscard]] ConvexPiece piece_with(Vec2 one, Vec2 other) const {
        return data_.form == Form::ellipse ? segment_piece(one, other) : transformed(data_.piece, transform_);
    }

    [[nodiscard]] Vec2 any_point() const { return transform_(data_.piece.points[0]); }

private:
    const ColliderData& data_;
    const Transform& transform_;
    int sides_ = 0;
};

/// Where a line through the origin enters the difference.
struct Entry {
    enum class Kind : std::uint8_t { close_call, never, before_start, after_end, on_the_way };

    Kind kind = Kind::close_call;
    Impact impact;  ///< of one on the way
};

/// The line is `velocity * t`. It is on the way from t = 0 to `end`, which may be 0 too.
Entry find_entry(const ConvexBody& a, const ConvexBody& b, Vec2 velocity, double end, double margin) {
    struct Corner {
        Vec2 point;
        Vec2 on_a;
        double beside;  ///< how far to the right of the line
    };
    const Vec2 right_of_line = perpendicular(normalized(velocity));
    const auto corner = [&](Vec2 axis) {
        const Vec2 on_a = a.farthest(axis);
        const Vec2 point = on_a - b.farthest(-axis);
        return Corner{point, on_a, dot(point, right_of_line)};
    };
    Corner right = corner(right_of_line);
    Corner left = corner(-right_of_line);
    const double room = std::min(right.beside, -left.beside);
    if (room <= margin) return {room < -margin ? Entry::Kind::never : Entry::Kind::close_call};

    for (int step = 0; step < 64; ++step) {
        const Vec2 normal = normalized(perpendicular(right.point - left.point));
        const double rate = dot(velocity, normal);
        if (!(rate < 0)) break;
        // Heights along the normal, over the origin: the rim is between these two where the line crosses it.
        const double inner = dot(left.point, normal);
        if (inner > margin) return {Entry::Kind::before_start};
        const Corner next = corner(normal);
        const double outer = dot(next.point, normal);
        if (outer < rate * end - margin) return {Entry::Kind::after_end};
        if (outer - inner <= margin / 16) {
            if (outer > -margin || outer < rate * end + margin) break;
            const Vec2 point = lerp(left.on_a, right.on_a, left.beside / (left.beside - right.beside));
            return {Entry::Kind::on_the_way, {outer / rate, point, normal}};
        }
        (next.beside > 0 ? right : left) = next;
    }
    return {};
}

/// Of the difference, and the corners that it is made from.
struct Chord {
    std::array<Vec2, 2> on_a;
    std::array<Vec2, 2> on_b;
    Vec2 normal;  ///< from its nearest point to the origin
    double distance;
};

Chord chord_of(const std::array<Vec2, 2>& on_a, const std::array<Vec2, 2>& on_b) {
    const std::array ends{on_a[0] - on_b[0], on_a[1] - on_b[1]};
    for (const int i : {0, 1}) {
        if (dot(ends[i], ends[1 - i] - ends[i]) >= 0)
            return {{on_a[i], on_a[i]}, {on_b[i], on_b[i]}, normalized(-ends[i]), length(ends[i])};
    }
    const Vec2 normal = normalized(perpendicular(ends[1] - ends[0]));
    return {on_a, on_b, dot(normal, ends[0]) > 0 ? -normal : normal, std::abs(dot(normal, ends[0]))};
}

}  // namespace

std::optional<Clearance> clearance_of_ellipses(const Pair& pair, double enough) {
    if (!are_ellipses(pair)) return std::nullopt;
    const ConvexBody a(*pair.a, pair.a_transform);
    const ConvexBody b(*pair.b, pair.b_transform);
    const double margin = doubt(pair);
    const double thickness = radii(pair);
    Chord chord{{}, {}, normalized(b.any_point() - a.any_point()), unbounded};
    for (int step = 0; step < 64 && chord.distance > thickness + 4 * margin; ++step) {
        const Vec2 on_a = a.corner(chord.normal);
        const Vec2 on_b = b.corner(-chord.normal);
        const double separation = dot(on_b - on_a, chord.normal);
        if (separation - thickness > enough + margin) return Clearance{separation - thickness, chord.normal};
        if (chord.distance - separation <= margin / 16) {
            return Clearance{separation - thickness, chord.normal, a.piece_with(chord.on_a[0], chord.on_a[1]),
                             b.piece_with(chord.on_b[0], chord.on_b[1])};
        }
        if (step == 0) chord = {{on_a, on_a}, {on_b, on_b}, {}, unbounded};
        const auto from_end = [&](int i) { return chord_of({chord.on_a[i], on_a}, {chord.on_b[i], on_b}); };
        const Chord next = std::ranges::min({from_end(0), from_end(1)}, {}, &Chord::distance);
        if (next.distance >= chord.distance) break;
        chord = next;
    }
    return std::nullopt;
}

std::optional<Relation> relate_ellipses(const Pair& pair) {
    if (!are_ellipses(pair)) return std::nullopt;
    const ConvexBody a(*pair.a, pair.a_transform);
    const ConvexBody b(*pair.b, pair.b_transform);
    // An ellipse's point is its centre, so this is inside the difference. So is the origin, if the way there from it
    // has entered already.
    const Vec2 inside = a.any_point() - b.any_point();
    const double margin = doubt(pair);
    if (length(inside) <= margin) return std::nullopt;
    const Entry::Kind kind = find_entry(a, b, inside, 0, margin).kind;
    if (kind == Entry::Kind::before_start) return Relation::overlapping;
    return kind == Entry::Kind::after_end ? std::optional(Relation::apart) : std::nullopt;
}

std::optional<std::optional<Impact>> sweep_ellipses(const Pair& pair, Vec2 velocity) {
    if (!are_ellipses(pair)) return std::nullopt;
    Entry entry = find_entry({*pair.a, pair.a_transform}, {*pair.b, pair.b_transform}, velocity, 1, doubt(pair));
    if (entry.kind == Entry::Kind::close_call) return std::nullopt;
    entry.impact.point += pair.origin;
    return entry.kind == Entry::Kind::on_the_way ? std::optional(entry.impact) : std::optional<Impact>();
}

}  // namespace hitlab
