#include "core/geometry/piece_lanes.hpp"

#include <algorithm>
#include <limits>

namespace hitlab {

PieceLanes lanes_of(const ConvexPiece& piece) {
    double reach = 0;
    for (const Vec2 point : piece.core()) reach = std::max(reach, length(point) + piece.radius);
    PieceLanes lanes{piece.count, static_cast<float>(piece.radius), static_cast<float>(reach)};
    for (int lane = 0; lane < ConvexPiece::capacity; ++lane) {
        const int i = std::min(lane, piece.count - 1);
        const Vec2 normal = normalized(perpendicular(-piece.edge(i)));
        lanes.x[lane] = static_cast<float>(piece.points[i].x);
        lanes.y[lane] = static_cast<float>(piece.points[i].y);
        lanes.normal_x[lane] = static_cast<float>(normal.x);
        lanes.normal_y[lane] = static_cast<float>(normal.y);
        lanes.length[lane] = static_cast<float>(length(piece.edge(i)));
        lanes.height[lane] =
            piece.count > 1 ? static_cast<float>(dot(normal, piece.points[i])) : std::numeric_limits<float>::infinity();
    }
    return lanes;
}

}  // namespace hitlab
