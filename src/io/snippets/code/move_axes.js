import { SLOP, gaps } from "./move_gaps.js";
/** @import { Hero, Tile } from "./move_gaps.js" */

/**
 * Moves along x and backs out, then along y.
 * It is right on square tiles, but takes slopes for walls.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 */
export function moveByAxes(hero, tiles) {
  hero.onFloor = false;
  for (const [axis, v] of /** @type {const} */ ([["x", "vx"], ["y", "vy"]])) {
    const back = -Math.sign(hero[v]);
    const falling = axis === "y" && back < 0;
    hero[axis] += hero[v];
    for (const tile of back ? tiles : []) {
      const ways = gaps(hero, tile);
      if (ways.some((way) => way.gap >= -SLOP)) continue;
      if (tile.oneWay && !falling) continue;
      const behind = ways.filter((way) => way[axis] * back > 0);
      const depths = behind.map((way) => -way.gap / (way[axis] * back));
      hero[axis] += back * Math.min(...depths);
      hero[v] = 0;
      hero.onFloor ||= falling;
    }
  }
}
