import math

from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Segment(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Circle(NamedTuple):
    x: float
    y: float
    r: float


class Rect(NamedTuple):
    x: float  # of its top left corner
    y: float
    w: float
    h: float


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def closest_on(x: float, y: float, s: Segment) -> Point:
    dx, dy = s.x2 - s.x1, s.y2 - s.y1
    along = (x - s.x1) * dx + (y - s.y1) * dy
    # t is 0 at one end and 1 at the other.
    t = clamp(along / (dx * dx + dy * dy or 1), 0, 1)
    return Point(s.x1 + t * dx, s.y1 + t * dy)


def side(s: Segment, x: float, y: float) -> float:
    """Positive on one side of its line, negative on the other."""
    return (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1)


def edges(polygon: list[Point]) -> list[Segment]:
    return [Segment(*polygon[i - 1], *end) for i, end in enumerate(polygon)]


def slab(start: float, move: float, low: float, high: float) -> list[float]:
    """When a moving number enters and leaves the range from low to high."""
    if move == 0:
        return [0, 1] if low < start < high else [1, 0]
    return sorted([(low - start) / move, (high - start) / move])


def point_point(a: Point, b: Point, slack: float = 0.001) -> bool:
    return abs(a.x - b.x) <= slack and abs(a.y - b.y) <= slack


def point_segment(point: Point, s: Segment, slack: float = 0.001) -> bool:
    return math.dist(point, closest_on(point.x, point.y, s)) <= slack


def point_circle(point: Point, circle: Circle) -> bool:
    dx, dy = point.x - circle.x, point.y - circle.y
    return dx * dx + dy * dy <= circle.r * circle.r


def point_rect(point: Point, rect: Rect) -> bool:
    return (rect.x <= point.x <= rect.x + rect.w
            and rect.y <= point.y <= rect.y + rect.h)


def point_polygon(point: Point, polygon: list[Point]) -> bool:
    """A point exactly on an edge may count as inside or outside."""
    inside = False
    for x1, y1, x2, y2 in edges(polygon):
        if (y1 > point.y) == (y2 > point.y):
            continue  # wholly above or below
        crossing = x1 + (point.y - y1) / (y2 - y1) * (x2 - x1)
        if crossing > point.x:
            inside = not inside
    return inside


def segment_segment(a: Segment, b: Segment) -> bool:
    # The last four settle it for segments on one line.
    return (side(a, b.x1, b.y1) * side(a, b.x2, b.y2) <= 0
            and side(b, a.x1, a.y1) * side(b, a.x2, a.y2) <= 0
            and min(a.x1, a.x2) <= max(b.x1, b.x2)
            and min(b.x1, b.x2) <= max(a.x1, a.x2)
            and min(a.y1, a.y2) <= max(b.y1, b.y2)
            and min(b.y1, b.y2) <= max(a.y1, a.y2))


def segment_circle(segment: Segment, circle: Circle) -> bool:
    closest = closest_on(circle.x, circle.y, segment)
    dx, dy = circle.x - closest.x, circle.y - closest.y
    return dx * dx + dy * dy <= circle.r * circle.r


def segment_rect(segment: Segment, rect: Rect) -> bool:
    x1, y1, x2, y2 = segment
    x, y, w, h = rect
    if max(x1, x2) < x or min(x1, x2) > x + w:
        return False
    if max(y1, y2) < y or min(y1, y2) > y + h:
        return False
    # Across the line: how far the centre is, and how far corners reach.
    dx, dy = x2 - x1, y2 - y1
    away = dx * (y + h / 2 - y1) - dy * (x + w / 2 - x1)
    return abs(away) <= (abs(dx) * h + abs(dy) * w) / 2


def segment_polygon(segment: Segment, polygon: list[Point]) -> bool:
    return (any(segment_segment(segment, edge) for edge in edges(polygon))
            or point_polygon(Point(segment.x1, segment.y1), polygon))


def circle_circle(a: Circle, b: Circle) -> bool:
    dx, dy = b.x - a.x, b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy <= reach * reach


def circle_rect(circle: Circle, rect: Rect) -> bool:
    closest_x = clamp(circle.x, rect.x, rect.x + rect.w)
    closest_y = clamp(circle.y, rect.y, rect.y + rect.h)
    dx, dy = circle.x - closest_x, circle.y - closest_y
    return dx * dx + dy * dy <= circle.r * circle.r


def circle_polygon(circle: Circle, polygon: list[Point]) -> bool:
    return (any(segment_circle(edge, circle) for edge in edges(polygon))
            or point_polygon(Point(circle.x, circle.y), polygon))


def rect_rect(a: Rect, b: Rect) -> bool:
    # With < in place of <=, a shared edge is no hit.
    return (a.x <= b.x + b.w and b.x <= a.x + a.w
            and a.y <= b.y + b.h and b.y <= a.y + a.h)


def rect_polygon(rect: Rect, polygon: list[Point]) -> bool:
    return (any(segment_rect(edge, rect) for edge in edges(polygon))
            or point_polygon(Point(rect.x, rect.y), polygon))


def polygon_polygon(a: list[Point], b: list[Point]) -> bool:
    return (any(segment_segment(s, t) for s in edges(a) for t in edges(b))
            or point_polygon(a[0], b) or point_polygon(b[0], a))


def push_circle_circle(a: Circle, b: Circle) -> Point | None:
    """The shortest move that takes b out of a."""
    dx, dy = b.x - a.x, b.y - a.y
    distance = math.hypot(dx, dy)
    depth = a.r + b.r - distance
    if depth <= 0:
        return None
    if distance == 0:
        return Point(depth, 0)  # any way will do
    return Point(dx / distance * depth, dy / distance * depth)


def push_rect_rect(a: Rect, b: Rect) -> Point | None:
    """The shortest move that takes b out of a."""
    left, right = b.x + b.w - a.x, a.x + a.w - b.x
    up, down = b.y + b.h - a.y, a.y + a.h - b.y
    if min(left, right, up, down) <= 0:
        return None
    x = -left if left < right else right
    y = -up if up < down else down
    return Point(x, 0) if abs(x) < abs(y) else Point(0, y)


def push_rect_circle(rect: Rect, circle: Circle) -> Point | None:
    """The shortest move that takes the circle out."""
    x, y, r = circle
    dx = x - clamp(x, rect.x, rect.x + rect.w)
    dy = y - clamp(y, rect.y, rect.y + rect.h)
    distance = math.hypot(dx, dy)
    if distance >= r:
        return None
    if distance == 0:  # the centre is inside
        return push_rect_rect(rect, Rect(x - r, y - r, 2 * r, 2 * r))
    scale = (r - distance) / distance
    return Point(dx * scale, dy * scale)


def sweep_rect_ray(rect: Rect, start: Point, move: Point) -> float | None:
    """When the ray first hits, from 0 at start to 1 at start + move."""
    in_x, out_x = slab(start.x, move.x, rect.x, rect.x + rect.w)
    in_y, out_y = slab(start.y, move.y, rect.y, rect.y + rect.h)
    enter, leave = max(in_x, in_y, 0), min(out_x, out_y, 1)
    return enter if enter < leave else None


def sweep_rect_rect(a: Rect, b: Rect, move: Point) -> float | None:
    """When b, moving by move, first hits a: from 0 to 1."""
    grown = Rect(a.x - b.w, a.y - b.h, a.w + b.w, a.h + b.h)
    return sweep_rect_ray(grown, Point(b.x, b.y), move)


def sweep_circle_circle(a: Circle, b: Circle, move: Point) -> float | None:
    """When b, moving by move, first hits a: from 0 to 1."""
    dx, dy = a.x - b.x, a.y - b.y
    reach = a.r + b.r
    if dx * dx + dy * dy < reach * reach:
        return 0
    towards = dx * move.x + dy * move.y
    if towards <= 0:
        return None
    length = math.hypot(move.x, move.y)
    aside = (dx * move.y - dy * move.x) / length
    if abs(aside) >= reach:
        return None
    way = towards / length - math.sqrt(reach * reach - aside * aside)
    return way / length if way < length else None
