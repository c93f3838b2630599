import { FLAT, SLOP, gaps } from "./move_gaps.js";
/** @import { Hero, Tile } from "./move_gaps.js" */

/**
 * Moves, then takes the shortest way out of each tile.
 * It snags on seams, creeps down slopes and jumps over thin walls.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 * @param {number} share of the tick
 */
export function moveAndPush(hero, tiles, share = 1) {
  hero.x += hero.vx * share;
  hero.y += hero.vy * share;
  hero.onFloor = false;
  for (const tile of tiles) {
    const out = gaps(hero, tile).reduce((a, b) => (b.gap > a.gap ? b : a));
    if (out.gap >= -SLOP) continue;
    if (tile.oneWay && !(hero.vy > 0 && out.y <= -FLAT)) continue;
    hero.x -= out.x * out.gap;
    hero.y -= out.y * out.gap;
    hero.onFloor ||= out.y <= -FLAT;
    if (Math.abs(out.y) < FLAT) {
      if (hero.vx * out.x < 0) hero.vx = 0;
    } else if (hero.vy * out.y < 0) hero.vy = 0;
  }
}
