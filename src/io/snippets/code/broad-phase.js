/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * The pairs of boxes that overlap, found through a grid.
 * @param {Box[]} boxes
 * @param {number} size of a cell: about twice a usual box's
 */
export function findPairs(boxes, size) {
  /** @param {number} at */
  const cellOf = (at) => Math.floor(at / size);
  /** @type {Map<string, number[]>} */
  const cells = new Map();
  /** @type {[number, number][]} */
  const pairs = [];
  boxes.forEach((a, i) => {
    for (let row = cellOf(a.y); row <= cellOf(a.y + a.h); row++) {
      for (let column = cellOf(a.x); column <= cellOf(a.x + a.w); column++) {
        const cell = cells.get(`${column},${row}`) ?? [];
        for (const k of cell) {
          const b = boxes[k];
          const x = Math.max(a.x, b.x), y = Math.max(a.y, b.y);
          if (x >= Math.min(a.x + a.w, b.x + b.w)) continue;
          if (y >= Math.min(a.y + a.h, b.y + b.h)) continue;
          // Two boxes may share several cells. Only one reports them.
          if (cellOf(x) === column && cellOf(y) === row) pairs.push([k, i]);
        }
        cell.push(i);
        cells.set(`${column},${row}`, cell);
      }
    }
  });
  return pairs;
}
