func closest_on(point: Vector2, from: Vector2, to: Vector2) -> Vector2:
	if from == to:
		return from
	# t is 0 at one end and 1 at the other.
	var t := (point - from).dot(to - from) / from.distance_squared_to(to)
	return from.lerp(to, clampf(t, 0.0, 1.0))


# Positive on one side of the line, negative on the other.
func side(from: Vector2, to: Vector2, point: Vector2) -> float:
	return (to - from).cross(point - from)


# When a moving number enters (x) and leaves (y) the range from low to high.
func slab(from: float, move: float, low: float, high: float) -> Vector2:
	if move == 0.0:
		return Vector2(0, 1) if low < from and from < high else Vector2(1, 0)
	var t1 := (low - from) / move
	var t2 := (high - from) / move
	return Vector2(minf(t1, t2), maxf(t1, t2))


func point_point(a: Vector2, b: Vector2, slack := 0.001) -> bool:
	return absf(a.x - b.x) <= slack and absf(a.y - b.y) <= slack


func point_segment(point: Vector2, from: Vector2, to: Vector2,
		slack := 0.001) -> bool:
	return point.distance_to(closest_on(point, from, to)) <= slack


func point_circle(point: Vector2, center: Vector2, radius: float) -> bool:
	return point.distance_squared_to(center) <= radius * radius


func point_rect(point: Vector2, rect: Rect2) -> bool:
	return (point.x >= rect.position.x and point.x <= rect.end.x
			and point.y >= rect.position.y and point.y <= rect.end.y)


# A point exactly on an edge may count as inside or outside.
func point_polygon(point: Vector2, polygon: PackedVector2Array) -> bool:
	var inside := false
	for i in polygon.size():
		var from := polygon[i - 1]
		var to := polygon[i]
		if (from.y > point.y) == (to.y > point.y):
			continue # wholly above or below
		if remap(point.y, from.y, to.y, from.x, to.x) > point.x:
			inside = not inside
	return inside


func segment_segment(a1: Vector2, a2: Vector2,
		b1: Vector2, b2: Vector2) -> bool:
	# The last four settle it for segments on one line.
	return (side(a1, a2, b1) * side(a1, a2, b2) <= 0.0
			and side(b1, b2, a1) * side(b1, b2, a2) <= 0.0
			and minf(a1.x, a2.x) <= maxf(b1.x, b2.x)
			and minf(b1.x, b2.x) <= maxf(a1.x, a2.x)
			and minf(a1.y, a2.y) <= maxf(b1.y, b2.y)
			and minf(b1.y, b2.y) <= maxf(a1.y, a2.y))


func segment_circle(from: Vector2, to: Vector2,
		center: Vector2, radius: float) -> bool:
	var closest := closest_on(center, from, to)
	return center.distance_squared_to(closest) <= radius * radius


func segment_rect(from: Vector2, to: Vector2, rect: Rect2) -> bool:
	if not Rect2(from, Vector2.ZERO).expand(to).intersects(rect, true):
		return false
	# Across the line: how far the centre is, and how far corners reach.
	var across := (to - from).orthogonal()
	var away := across.dot(rect.get_center() - from)
	return absf(away) <= across.abs().dot(rect.size) / 2.0


func segment_polygon(from: Vector2, to: Vector2,
		polygon: PackedVector2Array) -> bool:
	for i in polygon.size():
		if segment_segment(from, to, polygon[i - 1], polygon[i]):
			return true
	return point_polygon(from, polygon)


func circle_circle(a: Vector2, a_radius: float,
		b: Vector2, b_radius: float) -> bool:
	var reach := a_radius + b_radius
	return a.distance_squared_to(b) <= reach * reach


func circle_rect(center: Vector2, radius: float, rect: Rect2) -> bool:
	var closest := center.clamp(rect.position, rect.end)
	return center.distance_squared_to(closest) <= radius * radius


func circle_polygon(center: Vector2, radius: float,
		polygon: PackedVector2Array) -> bool:
	for i in polygon.size():
		if segment_circle(polygon[i - 1], polygon[i], center, radius):
			return true
	return point_polygon(center, polygon)


func rect_rect(a: Rect2, b: Rect2) -> bool:
	# With < in place of <=, a shared edge is no hit.
	return (a.position.x <= b.end.x and b.position.x <= a.end.x
			and a.position.y <= b.end.y and b.position.y <= a.end.y)


func rect_polygon(rect: Rect2, polygon: PackedVector2Array) -> bool:
	for i in polygon.size():
		if segment_rect(polygon[i - 1], polygon[i], rect):
			return true
	return point_polygon(rect.position, polygon)


func polygon_polygon(a: PackedVector2Array, b: PackedVector2Array) -> bool:
	for i in a.size():
		for k in b.size():
			if segment_segment(a[i - 1], a[i], b[k - 1], b[k]):
				return true
	return point_polygon(a[0], b) or point_polygon(b[0], a)


# The shortest Vector2 that takes b out of a, or null.
func push_circle_circle(a: Vector2, a_radius: float,
		b: Vector2, b_radius: float) -> Variant:
	var depth := a_radius + b_radius - a.distance_to(b)
	if depth <= 0.0:
		return null
	if a == b:
		return Vector2(depth, 0) # any way will do
	return a.direction_to(b) * depth


# The shortest Vector2 that takes b out of a, or null.
func push_rect_rect(a: Rect2, b: Rect2) -> Variant:
	var back := b.end - a.position # to the left, and up
	var forth := a.end - b.position # to the right, and down
	if min(back.x, back.y, forth.x, forth.y) <= 0.0:
		return null
	var x := -back.x if back.x < forth.x else forth.x
	var y := -back.y if back.y < forth.y else forth.y
	return Vector2(x, 0) if absf(x) < absf(y) else Vector2(0, y)


# The shortest Vector2 that takes the circle out, or null.
func push_rect_circle(rect: Rect2, center: Vector2, radius: float) -> Variant:
	var out := center - center.clamp(rect.position, rect.end)
	if out.length() >= radius:
		return null
	if out == Vector2.ZERO: # the centre is inside
		return push_rect_rect(rect, Rect2(center, Vector2.ZERO).grow(radius))
	return out.normalized() * (radius - out.length())


# When the ray first hits, from 0 at start to 1 at start + move, or null.
func sweep_rect_ray(rect: Rect2, start: Vector2, move: Vector2) -> Variant:
	var across := slab(start.x, move.x, rect.position.x, rect.end.x)
	var down := slab(start.y, move.y, rect.position.y, rect.end.y)
	var enter: float = max(across.x, down.x, 0.0)
	var leave: float = min(across.y, down.y, 1.0)
	if enter >= leave:
		return null
	return enter


# When b, moving by move, first hits a: from 0 to 1, or null.
func sweep_rect_rect(a: Rect2, b: Rect2, move: Vector2) -> Variant:
	var grown := Rect2(a.position - b.size, a.size + b.size)
	return sweep_rect_ray(grown, b.position, move)


# When b, moving by move, first hits a: from 0 to 1, or null.
func sweep_circle_circle(a: Vector2, a_radius: float,
		b: Vector2, b_radius: float, move: Vector2) -> Variant:
	var reach := a_radius + b_radius
	if a.distance_squared_to(b) < reach * reach:
		return 0.0
	var ahead := (a - b).dot(move.normalized())
	var aside := (a - b).cross(move.normalized())
	if ahead <= 0.0 or absf(aside) >= reach:
		return null
	var way := ahead - sqrt(reach * reach - aside * aside)
	if way >= move.length():
		return null
	return way / move.length()
