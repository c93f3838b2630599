local function clamp(value, low, high)
  return math.max(low, math.min(value, high))
end

local function closestOn(point, s)
  local dx, dy = s.x2 - s.x1, s.y2 - s.y1
  local along = (point.x - s.x1) * dx + (point.y - s.y1) * dy
  -- t is 0 at one end and 1 at the other.
  local t = along <= 0 and 0 or math.min(along / (dx * dx + dy * dy), 1)
  return s.x1 + t * dx, s.y1 + t * dy
end

-- Positive on one side of its line, negative on the other.
local function side(s, x, y)
  return (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1)
end

local function edge(polygon, i)
  local from, to = polygon.points[i], polygon.points[i % #polygon.points + 1]
  return { x1 = from.x, y1 = from.y, x2 = to.x, y2 = to.y }
end

-- When a moving number enters and leaves the range from low to high.
local function slab(from, move, low, high)
  if move == 0 then return 0, (low < from and from < high) and 1 or 0 end
  local t1, t2 = (low - from) / move, (high - from) / move
  return math.min(t1, t2), math.max(t1, t2)
end

-- a, b: {x, y}
local function pointPoint(a, b, slack)
  slack = slack or 0.001
  return math.abs(a.x - b.x) <= slack and math.abs(a.y - b.y) <= slack
end

-- point: {x, y}; segment: {x1, y1, x2, y2}
local function pointSegment(point, segment, slack)
  local x, y = closestOn(point, segment)
  return (point.x - x) ^ 2 + (point.y - y) ^ 2 <= (slack or 0.001) ^ 2
end

-- point: {x, y}; circle: {x, y, r}
local function pointCircle(point, circle)
  local dx, dy = point.x - circle.x, point.y - circle.y
  return dx * dx + dy * dy <= circle.r * circle.r
end

-- point: {x, y}; rect: {x, y, w, h}, from its top left corner
local function pointRect(point, rect)
  return point.x >= rect.x and point.x <= rect.x + rect.w
     and point.y >= rect.y and point.y <= rect.y + rect.h
end

-- point: {x, y}; polygon: {points}, a list of {x, y}
-- A point exactly on the outline may count as inside or outside.
local function pointPolygon(point, polygon)
  local inside = false
  for i = 1, #polygon.points do
    local e = edge(polygon, i)
    if (e.y1 > point.y) ~= (e.y2 > point.y) then
      local t = (point.y - e.y1) / (e.y2 - e.y1)
      if e.x1 + t * (e.x2 - e.x1) > point.x then inside = not inside end
    end
  end
  return inside
end

-- a, b: {x1, y1, x2, y2}
local function segmentSegment(a, b)
  -- The last four settle it for segments on one line.
  return side(a, b.x1, b.y1) * side(a, b.x2, b.y2) <= 0
     and side(b, a.x1, a.y1) * side(b, a.x2, a.y2) <= 0
     and math.min(a.x1, a.x2) <= math.max(b.x1, b.x2)
     and math.min(b.x1, b.x2) <= math.max(a.x1, a.x2)
     and math.min(a.y1, a.y2) <= math.max(b.y1, b.y2)
     and math.min(b.y1, b.y2) <= math.max(a.y1, a.y2)
end

-- segment: {x1, y1, x2, y2}; circle: {x, y, r}
local function segmentCircle(segment, circle)
  local x, y = closestOn(circle, segment)
  local dx, dy = circle.x - x, circle.y - y
  return dx * dx + dy * dy <= circle.r * circle.r
end

-- s: {x1, y1, x2, y2}; r: {x, y, w, h}, from its top left corner
local function segmentRect(s, r)
  if math.max(s.x1, s.x2) < r.x or math.min(s.x1, s.x2) > r.x + r.w
    or math.max(s.y1, s.y2) < r.y or math.min(s.y1, s.y2) > r.y + r.h then
    return false
  end
  -- Across the line: how far the centre is, and how far corners reach.
  local dx, dy = s.x2 - s.x1, s.y2 - s.y1
  local away = dx * (r.y + r.h / 2 - s.y1) - dy * (r.x + r.w / 2 - s.x1)
  return math.abs(away) <= (math.abs(dx) * r.h + math.abs(dy) * r.w) / 2
end

-- segment: {x1, y1, x2, y2}; polygon: {points}
local function segmentPolygon(segment, polygon)
  for i = 1, #polygon.points do
    if segmentSegment(segment, edge(polygon, i)) then return true end
  end
  return pointPolygon({ x = segment.x1, y = segment.y1 }, polygon)
end

-- a, b: {x, y, r}
local function circleCircle(a, b)
  local dx, dy = b.x - a.x, b.y - a.y
  local reach = a.r + b.r
  return dx * dx + dy * dy <= reach * reach
end

-- circle: {x, y, r}; rect: {x, y, w, h}, from its top left corner
local function circleRect(circle, rect)
  local closestX = clamp(circle.x, rect.x, rect.x + rect.w)
  local closestY = clamp(circle.y, rect.y, rect.y + rect.h)
  local dx, dy = circle.x - closestX, circle.y - closestY
  return dx * dx + dy * dy <= circle.r * circle.r
end

-- circle: {x, y, r}; polygon: {points}
local function circlePolygon(circle, polygon)
  for i = 1, #polygon.points do
    if segmentCircle(edge(polygon, i), circle) then return true end
  end
  return pointPolygon(circle, polygon)
end

-- a, b: {x, y, w, h}, from the top left corner
local function rectRect(a, b)
  -- With < in place of <=, two that only meet are no hit.
  return a.x <= b.x + b.w and b.x <= a.x + a.w
     and a.y <= b.y + b.h and b.y <= a.y + a.h
end

-- rect: {x, y, w, h}; polygon: {points}
local function rectPolygon(rect, polygon)
  for i = 1, #polygon.points do
    if segmentRect(edge(polygon, i), rect) then return true end
  end
  return pointPolygon({ x = rect.x, y = rect.y }, polygon)
end

-- a, b: {points}
local function polygonPolygon(a, b)
  for i = 1, #a.points do
    for k = 1, #b.points do
      if segmentSegment(edge(a, i), edge(b, k)) then return true end
    end
  end
  return pointPolygon(a.points[1], b) or pointPolygon(b.points[1], a)
end

-- a, b: {x, y, r}
-- The x and y of the shortest move that takes b out of a, or nil.
local function pushCircleCircle(a, b)
  local dx, dy = b.x - a.x, b.y - a.y
  local distance = math.sqrt(dx * dx + dy * dy)
  local depth = a.r + b.r - distance
  if depth <= 0 then return nil end
  if distance == 0 then return depth, 0 end -- any way will do
  return dx / distance * depth, dy / distance * depth
end

-- a, b: {x, y, w, h}, from the top left corner
-- The x and y of the shortest move that takes b out of a, or nil.
local function pushRectRect(a, b)
  local left, right = b.x + b.w - a.x, a.x + a.w - b.x
  local up, down = b.y + b.h - a.y, a.y + a.h - b.y
  if math.min(left, right, up, down) <= 0 then return nil end
  local x = left < right and -left or right
  local y = up < down and -up or down
  if math.abs(x) < math.abs(y) then return x, 0 end
  return 0, y
end

-- rect: {x, y, w, h}; circle: {x, y, r}
-- The x and y of the shortest move that takes the circle out, or nil.
local function pushRectCircle(rect, circle)
  local x, y, r = circle.x, circle.y, circle.r
  local dx = x - clamp(x, rect.x, rect.x + rect.w)
  local dy = y - clamp(y, rect.y, rect.y + rect.h)
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance >= r then return nil end
  if distance == 0 then -- the centre is inside
    return pushRectRect(rect, { x = x - r, y = y - r, w = 2 * r, h = 2 * r })
  end
  local scale = (r - distance) / distance
  return dx * scale, dy * scale
end

-- rect: {x, y, w, h}, from its top left corner; start, move: {x, y}
-- When the ray first hits, from 0 at start to 1 at start + move, or nil.
local function sweepRectRay(rect, start, move)
  local inX, outX = slab(start.x, move.x, rect.x, rect.x + rect.w)
  local inY, outY = slab(start.y, move.y, rect.y, rect.y + rect.h)
  local enter, leave = math.max(inX, inY, 0), math.min(outX, outY, 1)
  return enter < leave and enter or nil
end

-- a, b: {x, y, w, h}; move: {x, y}
-- When b, moving by move, first hits a: from 0 to 1, or nil.
local function sweepRectRect(a, b, move)
  local grown = { x = a.x - b.w, y = a.y - b.h, w = a.w + b.w, h = a.h + b.h }
  return sweepRectRay(grown, { x = b.x, y = b.y }, move)
end

-- a, b: {x, y, r}; move: {x, y}
-- When b, moving by move, first hits a: from 0 to 1, or nil.
local function sweepCircleCircle(a, b, move)
  local dx, dy = a.x - b.x, a.y - b.y
  local reach = a.r + b.r
  if dx * dx + dy * dy < reach * reach then return 0 end
  local towards = dx * move.x + dy * move.y
  if towards <= 0 then return nil end
  local length = math.sqrt(move.x * move.x + move.y * move.y)
  local aside = (dx * move.y - dy * move.x) / length
  if math.abs(aside) >= reach then return nil end
  local way = towards / length - math.sqrt(reach * reach - aside * aside)
  return way < length and way / length or nil
end
