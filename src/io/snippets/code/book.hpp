#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

struct Point {
    float x, y;
};

struct Segment {
    float x1, y1, x2, y2;
};

struct Circle {
    float x, y, r;
};

struct Rect {
    float x, y, w, h;  // from its top left corner
};

using Polygon = std::vector<Point>;

inline Point closest_on(float x, float y, Segment s) {
    const float dx = s.x2 - s.x1, dy = s.y2 - s.y1;
    if (dx == 0 && dy == 0) return {s.x1, s.y1};
    const float along = (x - s.x1) * dx + (y - s.y1) * dy;
    // t is 0 at one end and 1 at the other.
    const float t = std::clamp(along / (dx * dx + dy * dy), 0.0F, 1.0F);
    return {s.x1 + t * dx, s.y1 + t * dy};
}

// Positive on one side of its line, negative on the other.
inline float side(Segment s, float x, float y) {
    return (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1);
}

inline Segment edge(const Polygon& polygon, std::size_t i) {
    const Point from = polygon[i], to = polygon[(i + 1) % polygon.size()];
    return {from.x, from.y, to.x, to.y};
}

// When a moving number enters and leaves the range from low to high.
inline std::pair<float, float> slab(float from, float move,
                                    float low, float high) {
    if (move == 0) return {0.0F, low < from && from < high ? 1.0F : 0.0F};
    const float t1 = (low - from) / move, t2 = (high - from) / move;
    return {std::min(t1, t2), std::max(t1, t2)};
}

inline bool point_point(Point a, Point b, float slack = 0.001F) {
    return std::abs(a.x - b.x) <= slack && std::abs(a.y - b.y) <= slack;
}

inline bool point_segment(Point point, Segment s, float slack = 0.001F) {
    const Point closest = closest_on(point.x, point.y, s);
    return std::hypot(point.x - closest.x, point.y - closest.y) <= slack;
}

inline bool point_circle(Point point, Circle circle) {
    const float dx = point.x - circle.x, dy = point.y - circle.y;
    return dx * dx + dy * dy <= circle.r * circle.r;
}

inline bool point_rect(Point point, Rect rect) {
    return point.x >= rect.x && point.x <= rect.x + rect.w &&
           point.y >= rect.y && point.y <= rect.y + rect.h;
}

// A point exactly on an edge may count as inside or outside.
inline bool point_polygon(Point point, const Polygon& polygon) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [x1, y1, x2, y2] = edge(polygon, i);
        if ((y1 > point.y) == (y2 > point.y)) continue;  // above or below
        const float crossing = x1 + (point.y - y1) / (y2 - y1) * (x2 - x1);
        if (crossing > point.x) inside = !inside;
    }
    return inside;
}

inline bool segment_segment(Segment a, Segment b) {
    // The last four settle it for segments on one line.
    return side(a, b.x1, b.y1) * side(a, b.x2, b.y2) <= 0 &&
           side(b, a.x1, a.y1) * side(b, a.x2, a.y2) <= 0 &&
           std::min(a.x1, a.x2) <= std::max(b.x1, b.x2) &&
           std::min(b.x1, b.x2) <= std::max(a.x1, a.x2) &&
           std::min(a.y1, a.y2) <= std::max(b.y1, b.y2) &&
           std::min(b.y1, b.y2) <= std::max(a.y1, a.y2);
}

inline bool segment_circle(Segment segment, Circle circle) {
    const Point closest = closest_on(circle.x, circle.y, segment);
    const float dx = circle.x - closest.x, dy = circle.y - closest.y;
    return dx * dx + dy * dy <= circle.r * circle.r;
}

inline bool segment_rect(Segment segment, Rect rect) {
    const auto [x1, y1, x2, y2] = segment;
    const auto [x, y, w, h] = rect;
    if (std::max(x1, x2) < x || std::min(x1, x2) > x + w) return false;
    if (std::max(y1, y2) < y || std::min(y1, y2) > y + h) return false;
    // Across the line: how far the centre is, and how far corners reach.
    const float dx = x2 - x1, dy = y2 - y1;
    const float away = dx * (y + h / 2 - y1) - dy * (x + w / 2 - x1);
    return std::abs(away) <= (std::abs(dx) * h + std::abs(dy) * w) / 2;
}

inline bool segment_polygon(Segment segment, const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (segment_segment(segment, edge(polygon, i))) return true;
    }
    return point_polygon({segment.x1, segment.y1}, polygon);
}

inline bool circle_circle(Circle a, Circle b) {
    const float dx = b.x - a.x, dy = b.y - a.y;
    const float reach = a.r + b.r;
    return dx * dx + dy * dy <= reach * reach;
}

inline bool circle_rect(Circle circle, Rect rect) {
    const float closest_x = std::clamp(circle.x, rect.x, rect.x + rect.w);
    const float closest_y = std::clamp(circle.y, rect.y, rect.y + rect.h);
    const float dx = circle.x - closest_x, dy = circle.y - closest_y;
    return dx * dx + dy * dy <= circle.r * circle.r;
}

inline bool circle_polygon(Circle circle, const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (segment_circle(edge(polygon, i), circle)) return true;
    }
    return point_polygon({circle.x, circle.y}, polygon);
}

inline bool rect_rect(Rect a, Rect b) {
    // With < in place of <=, two that only meet are no hit.
    return a.x <= b.x + b.w && b.x <= a.x + a.w &&
           a.y <= b.y + b.h && b.y <= a.y + a.h;
}

inline bool rect_polygon(Rect rect, const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (segment_rect(edge(polygon, i), rect)) return true;
    }
    return point_polygon({rect.x, rect.y}, polygon);
}

inline bool polygon_polygon(const Polygon& a, const Polygon& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t k = 0; k < b.size(); ++k) {
            if (segment_segment(edge(a, i), edge(b, k))) return true;
        }
    }
    return point_polygon(a[0], b) || point_polygon(b[0], a);
}

// The shortest move that takes b out of a.
inline std::optional<Point> push_circle_circle(Circle a, Circle b) {
    const float dx = b.x - a.x, dy = b.y - a.y;
    const float distance = std::hypot(dx, dy);
    const float depth = a.r + b.r - distance;
    if (depth <= 0) return std::nullopt;
    if (distance == 0) return Point{depth, 0};  // any way will do
    return Point{dx / distance * depth, dy / distance * depth};
}

// The shortest move that takes b out of a.
inline std::optional<Point> push_rect_rect(Rect a, Rect b) {
    const float left = b.x + b.w - a.x, right = a.x + a.w - b.x;
    const float up = b.y + b.h - a.y, down = a.y + a.h - b.y;
    if (std::min({left, right, up, down}) <= 0) return std::nullopt;
    const float x = left < right ? -left : right;
    const float y = up < down ? -up : down;
    return std::abs(x) < std::abs(y) ? Point{x, 0} : Point{0, y};
}

// The shortest move that takes the circle out.
inline std::optional<Point> push_rect_circle(Rect rect, Circle circle) {
    const auto [x, y, r] = circle;
    const float dx = x - std::clamp(x, rect.x, rect.x + rect.w);
    const float dy = y - std::clamp(y, rect.y, rect.y + rect.h);
    const float distance = std::hypot(dx, dy);
    if (distance >= r) return std::nullopt;
    if (distance == 0) {  // the centre is inside
        return push_rect_rect(rect, {x - r, y - r, 2 * r, 2 * r});
    }
    const float scale = (r - distance) / distance;
    return Point{dx * scale, dy * scale};
}

// When the ray first hits, from 0 at start to 1 at start + move.
inline std::optional<float> sweep_rect_ray(Rect r, Point start, Point move) {
    const auto [in_x, out_x] = slab(start.x, move.x, r.x, r.x + r.w);
    const auto [in_y, out_y] = slab(start.y, move.y, r.y, r.y + r.h);
    const float enter = std::max({in_x, in_y, 0.0F});
    const float leave = std::min({out_x, out_y, 1.0F});
    return enter < leave ? std::optional(enter) : std::nullopt;
}

// When b, moving by move, first hits a: from 0 to 1.
inline std::optional<float> sweep_rect_rect(Rect a, Rect b, Point move) {
    const Rect grown{a.x - b.w, a.y - b.h, a.w + b.w, a.h + b.h};
    return sweep_rect_ray(grown, {b.x, b.y}, move);
}

// When b, moving by move, first hits a: from 0 to 1.
inline std::optional<float> sweep_circle_circle(Circle a, Circle b,
                                                Point move) {
    const float dx = a.x - b.x, dy = a.y - b.y;
    const float reach = a.r + b.r;
    if (dx * dx + dy * dy < reach * reach) return 0.0F;
    const float towards = dx * move.x + dy * move.y;
    if (towards <= 0) return std::nullopt;
    const float length = std::hypot(move.x, move.y);
    const float aside = (dx * move.y - dy * move.x) / length;
    if (std::abs(aside) >= reach) return std::nullopt;
    const float back = std::sqrt(reach * reach - aside * aside);
    const float way = towards / length - back;
    return way < length ? std::optional(way / length) : std::nullopt;
}
