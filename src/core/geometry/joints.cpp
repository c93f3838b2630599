#include "core/geometry/joints.hpp"

#include <algorithm>
#include <map>

#include "core/math/exact.hpp"

namespace hitlab {
namespace {

/// The ends of a segment, or the control points of a bare Bézier, in the compound. Any other member has none.
std::vector<Vec2> line_points(const Member& member) {
    const ColliderData& data = member.collider.data();
    std::vector<Vec2> points;
    if (data.has_thin && data.form == Form::bezier) points = data.bezier().points;
    if (data.has_thin && data.piece.count == 2) points = {data.piece.points[0], data.piece.points[1]};
    for (Vec2& point : points) point = member.transform(point);
    return points;
}

/// The ends so far, at most one in each cell of a grid.
class Ends {
public:
    explicit Ends(double cell_size) : cell_size_(cell_size) {}

    /// An earlier end in the same or a neighbouring cell, or else this one.
    Vec2 joint_at(Vec2 end) {
        const double column = std::floor(end.x / cell_size_);
        const double row = std::floor(end.y / cell_size_);
        for (const double right : {0.0, -1.0, 1.0}) {
            for (const double down : {0.0, -1.0, 1.0}) {
                if (const auto found = cells_.find({column + right, row + down}); found != cells_.end())
                    return found->second;
            }
        }
        return cells_[{column, row}] = end;
    }

private:
    double cell_size_;
    std::map<std::pair<double, double>, Vec2> cells_;
};

}  // namespace

void close_joints(std::vector<Member>& members) {
    // Without a pose, ends are where they were said to be.
    const auto is_posed_line = [](const Member& member) {
        return member.collider.data().has_thin && member.pose != Pose{};
    };
    if (std::ranges::none_of(members, is_posed_line)) return;
    double magnitude = 1e-60;
    for (const Member& member : members) {
        const ColliderData& data = member.collider.data();
        if (data.has_thin)
            magnitude = std::max(magnitude, taxi_length(member.pose.position) + data.reach * member.pose.scale);
    }
    Ends ends(2e-15 * magnitude);
    for (Member& member : members) {
        const std::vector<Vec2> points = line_points(member);
        if (points.empty()) continue;
        std::vector<Vec2> joined = points;
        joined.front() = ends.joint_at(points.front());
        joined.back() = ends.joint_at(points.back());
        if (joined == points) continue;
        const Shape line = joined.size() == 2 ? Shape(Segment{joined[0], joined[1]}) : Bezier{joined};
        if (const Result<Collider> collider = make_collider(line)) member = {*collider};
    }
}

}  // namespace hitlab
