import { FLAT, SLOP, gaps } from "./move_gaps.js";
/** @import { Hero, Tile } from "./move_gaps.js" */

/**
 * Sweeps up to the first tile in the way, and slides along it.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 * @param {number} step the highest ledge that it walks onto
 */
export function moveAndSlide(hero, tiles, step = 4) {
  let [dx, dy] = [hero.vx, hero.vy];
  const under = dy >= 0 ? sweep({ ...hero }, tiles, 0, 0.001) : null;
  let floor = under && under.y <= -FLAT ? under : null;
  let lastWall = 0;
  hero.onFloor = false;
  for (let bend = 0; !floor && bend < 32; bend++) {
    const hit = sweep(hero, tiles, dx, dy);
    if (!hit) return;
    [dx, dy] = [dx * (1 - hit.time), dy * (1 - hit.time)];
    if (hit.y <= -FLAT) floor = hit;
    else if (hit.y >= FLAT) {
      hero.vy = Math.max(hero.vy, 0); // a ceiling
      dy = (-dx * hit.x) / hit.y;
    } else if (hit.x * lastWall < 0 && hit.time * Math.hypot(dx, dy) < SLOP) {
      [hero.vy, hero.onFloor] = [0, dy > 0]; // wedged between two walls
      return;
    } else {
      lastWall = hit.x;
      if (dx * hit.x < 0) dx = 0;
      if (hero.vx * hit.x < 0) hero.vx = 0;
      const into = Math.min(dx * hit.x + dy * hit.y, 0);
      [dx, dy] = [dx - hit.x * into, dy - hit.y * into];
    }
  }
  if (floor) walk(hero, tiles, dx, -floor.x / floor.y, step);
}

/**
 * Follows the floor for dx, over ledges, and keeps to it downhill.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 * @param {number} dx
 * @param {number} slope of the floor
 * @param {number} step
 */
function walk(hero, tiles, dx, slope, step) {
  const start = hero.y;
  const lowest = start + Math.abs(dx) * Math.tan(Math.acos(FLAT)) + step;
  for (let bend = 0; Math.abs(dx) > SLOP && bend < 32; bend++) {
    const hit = sweep(hero, tiles, dx, dx * slope);
    if (!hit) break;
    const climbing = dx * slope < 0;
    dx *= 1 - hit.time;
    const height = hero.y; // past the top of a slope, it comes down first
    if (hit.y > -FLAT && height < start) sweep(hero, tiles, 0, start - height);
    if (hero.y > height + SLOP) {
      slope = 0;
      continue;
    }
    const over = { ...hero }; // up, on and down again
    sweep(over, tiles, 0, -step);
    sweep(over, tiles, Math.sign(dx) * Math.min(Math.abs(dx), hero.w / 2), 0);
    const ledge = sweep(over, tiles, 0, hero.y - over.y);
    const gained = Math.abs(hit.y) < FLAT ? over.x - hero.x : 0;
    if (hit.y <= -FLAT) slope = -hit.x / hit.y;
    else if (ledge && ledge.y <= -FLAT && Math.abs(gained) > 2 * SLOP) {
      [hero.x, hero.y, slope] = [over.x, over.y, -ledge.x / ledge.y];
      dx -= gained;
    } else if (climbing && hit.y > SLOP) slope = 0;
    else dx = hero.vx = 0;
  }
  const down = { ...hero };
  const floor = sweep(down, tiles, 0, Math.max(lowest - hero.y, 0) + 2 * SLOP);
  hero.onFloor = floor !== null && floor.y <= -FLAT;
  hero.vy = 0;
  if (hero.onFloor) hero.y = down.y;
}

/**
 * Moves the hero as far as it gets, and gives what stopped it. It is tested
 * SLOP smaller than it is, so no seam of the floor is ever in its way.
 * @param {Hero} hero
 * @param {Tile[]} tiles
 * @param {number} dx
 * @param {number} dy
 */
function sweep(hero, tiles, dx, dy) {
  let first = null;
  for (const tile of tiles) {
    let [hit, exit] = [{ x: 0, y: 0, enter: -Infinity, time: 1 }, Infinity];
    for (const { x, y, gap } of gaps(hero, tile)) {
      const closing = -(dx * x + dy * y);
      const enter = (gap + SLOP) / closing;
      if (Math.abs(closing) < 1e-12) exit = gap + SLOP > 0 ? -1 : exit;
      else if (closing < 0) exit = Math.min(exit, enter);
      else if (enter > hit.enter) hit = { x, y, enter, time: gap / closing };
    }
    if (hit.enter < 0 || hit.enter >= exit || hit.time >= 1) continue;
    if (tile.oneWay && hit.y > -FLAT) continue;
    if (!first || hit.enter < first.enter) first = hit;
  }
  if (first) first.time = Math.max(first.time, 0);
  hero.x += dx * (first?.time ?? 1);
  hero.y += dy * (first?.time ?? 1);
  return first;
}
