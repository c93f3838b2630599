/** @typedef {{x: number, y: number}} Point */

/**
 * The point of a Bézier curve at t, from 0 to 1.
 * @param {Point[]} points its three or four control points
 * @param {number} t
 */
function pointAt(points, t) {
  while (points.length > 1) {
    const from = points;
    points = from.slice(1).map((to, i) => ({
      x: from[i].x + (to.x - from[i].x) * t,
      y: from[i].y + (to.y - from[i].y) * t,
    }));
  }
  return points[0];
}

/**
 * The distance from a point to the curve, taken as so many segments.
 * A ball hits when that is less than its radius.
 * @param {Point} point
 * @param {Point[]} curve
 */
export function distanceToCurve(point, curve, segments = 32) {
  let least = Infinity;
  for (let i = 0; i < segments; i++) {
    const a = pointAt(curve, i / segments);
    const b = pointAt(curve, (i + 1) / segments);
    const dx = b.x - a.x, dy = b.y - a.y;
    const along = (point.x - a.x) * dx + (point.y - a.y) * dy;
    const t = Math.max(0, Math.min(along / (dx * dx + dy * dy || 1), 1));
    const away = Math.hypot(a.x + t * dx - point.x, a.y + t * dy - point.y);
    least = Math.min(least, away);
  }
  return least;
}
