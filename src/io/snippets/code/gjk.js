/** @typedef {{x: number, y: number}} Point */

/** @type {(a: Point, b: Point) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Point, b: Point) => number} */
const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(a: Point, b: Point) => Point} */
const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

/** @type {(corners: Point[], way: Point) => Point} */
const farthest = (corners, way) =>
  corners.reduce((best, p) => (dot(p, way) > dot(best, way) ? p : best));

/**
 * Whether two convex polygons overlap. Touching may go either way.
 * @param {Point[]} a its corners
 * @param {Point[]} b
 */
export function gjkHit(a, b) {
  // The farthest point of the difference a - b, in a direction.
  /** @param {Point} way */
  const support = (way) =>
    minus(farthest(a, way), farthest(b, { x: -way.x, y: -way.y }));
  let p = support({ x: 1, y: 0 });
  const back = { x: -p.x, y: -p.y };
  let q = support(back);
  if (dot(q, back) <= 0) return false;
  for (let step = 0; step < a.length + b.length; step++) {
    if (cross(p, q) < 0) [p, q] = [q, p];
    // Look square to the edge from p to q, towards the origin.
    const way = { x: p.y - q.y, y: q.x - p.x };
    const r = support(way);
    if (dot(r, way) <= 0) return false; // it cannot get past the origin
    if (cross(q, r) < 0) p = r;
    else if (cross(r, p) < 0) q = r;
    else break; // the triangle holds the origin
  }
  return true;
}
