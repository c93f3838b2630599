/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

/**
 * The rectangle that two share, or null. x and y are the top left corner.
 * @param {Rect} a
 * @param {Rect} b
 */
export function intersection(a, b) {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return w > 0 && h > 0 ? { x, y, w, h } : null;
}
