/** @typedef {{x: number, y: number}} Point */

/** @typedef {{x1: number, y1: number, x2: number, y2: number}} Segment */

/** @typedef {{x: number, y: number, r: number}} Circle */

// x and y are its top left corner.
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

/** @typedef {{points: Point[]}} Polygon */

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** @param {Point} point @param {Segment} segment */
function closestOn(point, { x1, y1, x2, y2 }) {
  const dx = x2 - x1, dy = y2 - y1;
  const along = (point.x - x1) * dx + (point.y - y1) * dy;
  // t is 0 at one end and 1 at the other.
  const t = clamp(along / (dx * dx + dy * dy || 1), 0, 1);
  return { x: x1 + t * dx, y: y1 + t * dy };
}

// 1 on one side of its line, -1 on the other, 0 on the line.
/** @param {Segment} s @param {number} x @param {number} y */
function side(s, x, y) {
  return Math.sign((s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1));
}

/** @param {Polygon} polygon */
function edges({ points }) {
  return points.map((from, i) => {
    const to = points[(i + 1) % points.length];
    return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  });
}

// When a moving number enters and leaves the range from low to high.
/** @type {(from: number, move: number, low: number, high: number) => number[]} */
function slab(from, move, low, high) {
  if (move === 0) return low < from && from < high ? [0, 1] : [1, 0];
  const t1 = (low - from) / move, t2 = (high - from) / move;
  return [Math.min(t1, t2), Math.max(t1, t2)];
}

/** @param {Point} a @param {Point} b */
function pointPoint(a, b, slack = 0.001) {
  return Math.abs(a.x - b.x) <= slack && Math.abs(a.y - b.y) <= slack;
}

/** @param {Point} point @param {Segment} segment */
function pointSegment(point, segment, slack = 0.001) {
  const closest = closestOn(point, segment);
  return Math.hypot(point.x - closest.x, point.y - closest.y) <= slack;
}

/** @param {Point} point @param {Circle} circle */
function pointCircle(point, circle) {
  const dx = point.x - circle.x, dy = point.y - circle.y;
  return dx * dx + dy * dy <= circle.r * circle.r;
}

/** @param {Point} point @param {Rect} rect */
function pointRect(point, rect) {
  return point.x >= rect.x && point.x <= rect.x + rect.w
      && point.y >= rect.y && point.y <= rect.y + rect.h;
}

// A point exactly on an edge may count as inside or outside.
/** @param {Point} point @param {Polygon} polygon */
function pointPolygon({ x, y }, polygon) {
  let inside = false;
  for (const { x1, y1, x2, y2 } of edges(polygon)) {
    if (y1 > y === y2 > y) continue; // wholly above or below
    const crossing = x1 + (y - y1) / (y2 - y1) * (x2 - x1);
    if (crossing > x) inside = !inside;
  }
  return inside;
}

/** @param {Segment} a @param {Segment} b */
function segmentSegment(a, b) {
  // The last four settle it for segments on one line.
  return side(a, b.x1, b.y1) * side(a, b.x2, b.y2) <= 0
      && side(b, a.x1, a.y1) * side(b, a.x2, a.y2) <= 0
      && Math.min(a.x1, a.x2) <= Math.max(b.x1, b.x2)
      && Math.min(b.x1, b.x2) <= Math.max(a.x1, a.x2)
      && Math.min(a.y1, a.y2) <= Math.max(b.y1, b.y2)
      && Math.min(b.y1, b.y2) <= Math.max(a.y1, a.y2);
}

/** @param {Segment} segment @param {Circle} circle */
function segmentCircle(segment, circle) {
  const closest = closestOn(circle, segment);
  const dx = circle.x - closest.x, dy = circle.y - closest.y;
  return dx * dx + dy * dy <= circle.r * circle.r;
}

/** @param {Segment} segment @param {Rect} rect */
function segmentRect({ x1, y1, x2, y2 }, { x, y, w, h }) {
  if (Math.max(x1, x2) < x || Math.min(x1, x2) > x + w) return false;
  if (Math.max(y1, y2) < y || Math.min(y1, y2) > y + h) return false;
  // Across the line: how far the centre is, and how far corners reach.
  const dx = x2 - x1, dy = y2 - y1;
  const away = dx * (y + h / 2 - y1) - dy * (x + w / 2 - x1);
  return Math.abs(away) <= (Math.abs(dx) * h + Math.abs(dy) * w) / 2;
}

/** @param {Segment} segment @param {Polygon} polygon */
function segmentPolygon(segment, polygon) {
  return edges(polygon).some((edge) => segmentSegment(segment, edge))
      || pointPolygon({ x: segment.x1, y: segment.y1 }, polygon);
}

/** @param {Circle} a @param {Circle} b */
function circleCircle(a, b) {
  const dx = b.x - a.x, dy = b.y - a.y;
  const reach = a.r + b.r;
  return dx * dx + dy * dy <= reach * reach;
}

/** @param {Circle} circle @param {Rect} rect */
function circleRect(circle, rect) {
  const closestX = clamp(circle.x, rect.x, rect.x + rect.w);
  const closestY = clamp(circle.y, rect.y, rect.y + rect.h);
  const dx = circle.x - closestX, dy = circle.y - closestY;
  return dx * dx + dy * dy <= circle.r * circle.r;
}

/** @param {Circle} circle @param {Polygon} polygon */
function circlePolygon(circle, polygon) {
  return edges(polygon).some((edge) => segmentCircle(edge, circle))
      || pointPolygon(circle, polygon);
}

/** @param {Rect} a @param {Rect} b */
function rectRect(a, b) {
  // With < in place of <=, a shared edge is no hit.
  return a.x <= b.x + b.w && b.x <= a.x + a.w
      && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

/** @param {Rect} rect @param {Polygon} polygon */
function rectPolygon(rect, polygon) {
  return edges(polygon).some((edge) => segmentRect(edge, rect))
      || pointPolygon({ x: rect.x, y: rect.y }, polygon);
}

/** @param {Polygon} a @param {Polygon} b */
function polygonPolygon(a, b) {
  const others = edges(b);
  for (const edge of edges(a)) {
    if (others.some((other) => segmentSegment(edge, other))) return true;
  }
  return pointPolygon(a.points[0], b) || pointPolygon(b.points[0], a);
}

// The shortest move that takes b out of a, or null.
/** @param {Circle} a @param {Circle} b */
function pushCircleCircle(a, b) {
  const dx = b.x - a.x, dy = b.y - a.y;
  const distance = Math.hypot(dx, dy);
  const depth = a.r + b.r - distance;
  if (depth <= 0) return null;
  if (distance === 0) return { x: depth, y: 0 }; // any way will do
  return { x: dx / distance * depth, y: dy / distance * depth };
}

// The shortest move that takes b out of a, or null.
/** @param {Rect} a @param {Rect} b */
function pushRectRect(a, b) {
  const left = b.x + b.w - a.x, right = a.x + a.w - b.x;
  const up = b.y + b.h - a.y, down = a.y + a.h - b.y;
  if (Math.min(left, right, up, down) <= 0) return null;
  const x = left < right ? -left : right;
  const y = up < down ? -up : down;
  return Math.abs(x) < Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

// The shortest move that takes the circle out, or null.
/** @param {Rect} rect @param {Circle} circle */
function pushRectCircle(rect, { x, y, r }) {
  const dx = x - clamp(x, rect.x, rect.x + rect.w);
  const dy = y - clamp(y, rect.y, rect.y + rect.h);
  const distance = Math.hypot(dx, dy);
  if (distance >= r) return null;
  if (distance === 0) { // the centre is inside
    return pushRectRect(rect, { x: x - r, y: y - r, w: 2 * r, h: 2 * r });
  }
  const scale = (r - distance) / distance;
  return { x: dx * scale, y: dy * scale };
}

// When the ray first hits, from 0 at start to 1 at start + move, or null.
/** @param {Rect} rect @param {Point} start @param {Point} move */
function sweepRectRay(rect, start, move) {
  const [inX, outX] = slab(start.x, move.x, rect.x, rect.x + rect.w);
  const [inY, outY] = slab(start.y, move.y, rect.y, rect.y + rect.h);
  const enter = Math.max(inX, inY, 0), leave = Math.min(outX, outY, 1);
  return enter < leave ? enter : null;
}

// When b, moving by move, first hits a: from 0 to 1, or null.
/** @param {Rect} a @param {Rect} b @param {Point} move */
function sweepRectRect(a, b, move) {
  const grown = { x: a.x - b.w, y: a.y - b.h, w: a.w + b.w, h: a.h + b.h };
  return sweepRectRay(grown, { x: b.x, y: b.y }, move);
}

// When b, moving by move, first hits a: from 0 to 1, or null.
/** @param {Circle} a @param {Circle} b @param {Point} move */
function sweepCircleCircle(a, b, move) {
  const dx = a.x - b.x, dy = a.y - b.y;
  const reach = a.r + b.r;
  if (dx * dx + dy * dy < reach * reach) return 0;
  const towards = dx * move.x + dy * move.y;
  if (towards <= 0) return null;
  const length = Math.hypot(move.x, move.y);
  const aside = (dx * move.y - dy * move.x) / length;
  if (Math.abs(aside) >= reach) return null;
  const way = towards / length - Math.sqrt(reach * reach - aside * aside);
  return way < length ? way / length : null;
}

export {
  pointPoint, pointSegment, pointCircle, pointRect, pointPolygon,
  segmentSegment, segmentCircle, segmentRect, segmentPolygon,
  circleCircle, circleRect, circlePolygon, rectRect, rectPolygon, polygonPolygon,
  pushCircleCircle, pushRectRect, pushRectCircle,
  sweepRectRay, sweepRectRect, sweepCircleCircle,
};
