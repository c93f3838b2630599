/**
 * A box about its centre, with y down. Set its velocity before each move:
 *   hero.vx = direction * speed;
 *   hero.vy += gravity;
 *   if (jumpHeld && hero.onFloor) hero.vy = -jump;
 * @typedef {{x: number, y: number, w: number, h: number,
 *   vx: number, vy: number, onFloor: boolean}} Hero
 * A convex polygon, clockwise on screen. Give the tiles row by row.
 * @typedef {{points: {x: number, y: number}[], oneWay?: boolean}} Tile
 */

export const SLOP = 1e-6; // a smaller overlap is only a touch
export const FLAT = Math.cos((50 * Math.PI) / 180); // the steepest floor

/**
 * Each direction out of the tile, and how far the hero is from the tile
 * that way. They overlap when every gap is below zero.
 * @param {Hero} hero
 * @param {Tile} tile
 */
export function gaps(hero, { points }) {
  const ways = points.map((a, i) => {
    const b = points[(i + 1) % points.length];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    return [(b.y - a.y) / length, (a.x - b.x) / length];
  });
  return [...ways, [0, -1], [1, 0], [0, 1], [-1, 0]].map(([x, y]) => {
    const reach = (Math.abs(x) * hero.w + Math.abs(y) * hero.h) / 2;
    const edge = Math.max(...points.map((p) => p.x * x + p.y * y));
    return { x, y, gap: hero.x * x + hero.y * y - reach - edge };
  });
}
