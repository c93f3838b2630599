import { moveAndPush } from "./move_push.js";
/** @import { Hero, Tile } from "./move_gaps.js" */

/**
 * Moves and pushes in several smaller steps.
 * It passes through less, and still snags and creeps.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 */
export function moveInSubsteps(hero, tiles, steps = 4) {
  let onFloor = false;
  for (let step = 0; step < steps; step++) {
    moveAndPush(hero, tiles, 1 / steps);
    onFloor ||= hero.onFloor;
  }
  hero.onFloor = onFloor;
}
