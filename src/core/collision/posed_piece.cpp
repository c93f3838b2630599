#include "core/collision/posed_piece.hpp"

#include "core/collision/float_lanes.hpp"

namespace hitlab {
namespace {

using namespace float_lanes;

/// A vector of the world along the piece's own axes, at the world's scale.
std::array<float, 2> along_axes(const PosedPiece& piece, float x, float y) {
    return {(x * piece.cosine + y * piece.sine) * std::copysign(1.0F, piece.scale), y * piece.cosine - x * piece.sine};
}

/// How far outside each edge of `own` all of `other` lies, which is at (x, y) from it.
[[gnu::always_inline]] inline Eight clearances(const PosedPiece& own, const PosedPiece& other, float x, float y) {
    const float size = std::abs(other.scale);
    const auto x_axis = along_axes(own, other.cosine * other.scale, other.sine * other.scale);
    const auto y_axis = along_axes(own, -other.sine * size, other.cosine * size);
    const auto offset = along_axes(own, x, y);
    const auto corners = [&](int i) {
        return load(other.lanes->x) * Floats(x_axis[i]) + load(other.lanes->y) * Floats(y_axis[i]) + Floats(offset[i]);
    };
    return lowest(load(own.lanes->normal_x), load(own.lanes->normal_y), corners(0), corners(1)) -
           load(own.lanes->height) * Floats(std::abs(own.scale));
}

Clearly clearly(bool apart, bool overlapping) {
    return static_cast<Clearly>(2 - 2 * static_cast<int>(apart) - static_cast<int>(overlapping));
}

/// The disc is at (x, y) from the piece.
Clearly relate_to_disc(const PosedPiece& piece, float x, float y, float radii, float doubt) {
    const PieceLanes& lanes = *piece.lanes;
    const auto center = along_axes(piece, x, y);
    const Floats scale(std::abs(piece.scale));
    const Eight from_x = load(lanes.x) * -scale + Floats(center[0]);
    const Eight from_y = load(lanes.y) * -scale + Floats(center[1]);
    const Eight outside = from_x * load(lanes.normal_x) + from_y * load(lanes.normal_y);
    const Eight along = from_y * load(lanes.normal_x) - from_x * load(lanes.normal_y);
    const Eight none{Floats(0.0F), Floats(0.0F)};
    const Eight beyond = higher(higher(none - along, along - load(lanes.length) * scale), none);
    const float to_rim = std::sqrt(least(outside * outside + beyond * beyond));
    const float widest = most(outside);
    return clearly(widest > doubt && to_rim > radii + doubt, widest < -doubt || to_rim < radii - doubt);
}

}  // namespace

Aabb pose_piece(const PieceLanes& lanes, const Pose& pose, PosedPiece& posed) {
    const double radius = lanes.radius * pose.scale;
    const double reach = lanes.reach * pose.scale;
    const double margin = float_doubt * reach + 1e-6 + 1e-15 * (std::abs(pose.position.x) + std::abs(pose.position.y));
    if (!(reach + pose.scale < 1e30)) {
        posed = {};
        return grown({pose.position, pose.position}, reach + margin);
    }
    const Vec2 turn = direction(pose.angle);
    posed = {pose.position,
             &lanes,
             static_cast<float>(turn.x),
             static_cast<float>(turn.y),
             static_cast<float>(pose.flip ? -pose.scale : pose.scale),
             static_cast<float>(radius),
             static_cast<float>(reach)};
    const Eight own_x = load(lanes.x) * Floats(posed.scale);
    const Eight own_y = load(lanes.y) * Floats(std::abs(posed.scale));
    const Eight x = own_x * Floats(posed.cosine) - own_y * Floats(posed.sine);
    const Eight y = own_x * Floats(posed.sine) + own_y * Floats(posed.cosine);
    const Aabb core = shifted({{least(x), least(y)}, {most(x), most(y)}}, pose.position);
    if (lanes.count == 1) {
        posed.position = core.min;
        posed.lanes = nullptr;
        // Far out, adding the centre to the position rounds by more than floats do.
        if (core.min != pose.position && reach < 1e-8 * (std::abs(core.min.x) + std::abs(core.min.y))) posed = {};
    }
    return grown(core, radius + margin);
}

Clearly relate_posed(const PosedPiece& a, const PosedPiece& b) {
    const auto x = static_cast<float>(b.position.x - a.position.x);
    const auto y = static_cast<float>(b.position.y - a.position.y);
    const float sizes = std::abs(x) + std::abs(y) + a.reach + b.reach;
    if (!(a.reach >= 0 && b.reach >= 0 && sizes < 1e15F)) return Clearly::unsure;
    const float doubt = static_cast<float>(float_doubt) * sizes + 1e-9F;
    const float radii = a.radius + b.radius;
    if (a.lanes != nullptr && b.lanes != nullptr) {
        const float widest = most(higher(clearances(a, b, x, y), clearances(b, a, -x, -y)));
        return clearly(widest > radii + doubt, widest < -doubt);
    }
    if (a.lanes != nullptr) return relate_to_disc(a, x, y, radii, doubt);
    if (b.lanes != nullptr) return relate_to_disc(b, -x, -y, radii, doubt);
    const float distance = std::sqrt(x * x + y * y);
    return clearly(distance > radii + doubt, distance < radii - doubt);
}

}  // namespace hitlab
