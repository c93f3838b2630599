// Bodies by id. worlds.cpp keeps them by slot.
import { bodyNumbers, number, poseNumbers, rayNumbers, refusal, touchingRule } from "./arguments.js";
import { impactIn } from "./queries.js";

/** @typedef {import("./index.d.ts").World} PublicWorld */

/** @implements {PublicWorld} */
export class World {
    #core;
    #number;
    #release;
    /** @type {number[]} By slot. */
    #ids = [];
    /** @type {Map<number, number>} */
    #slots = new Map();
    /** Whether ids rise with slots, as they do until a body is removed. */
    #inOrder = true;
    #lastId = 0;

    /** @param {import("./core.js").Core} core */
    constructor(core) {
        this.#core = core;
        this.#number = core.call("make_world");
        this.#release = core.freeing(this, "free_world", this.#number);
    }

    get size() {
        return this.#ids.length;
    }

    /**
     * @param {string} name
     * @param {number[]} numbers
     */
    #call(name, ...numbers) {
        if (this.#number === 0) throw new TypeError("hitlab: this world has been freed");
        this.#core.call(name, this.#number, ...numbers);
    }

    /** @param {number} id */
    #slotOf(id) {
        const slot = this.#slots.get(id);
        if (slot === undefined) throw refusal("id", "that of a body in this world", id);
        return slot;
    }

    /** @type {PublicWorld["add"]} */
    add(body) {
        this.#core.give(new Float64Array(bodyNumbers(this.#core, body, "body")));
        this.#call("add_body");
        this.#slots.set(++this.#lastId, this.#ids.length);
        this.#ids.push(this.#lastId);
        return this.#lastId;
    }

    /** @type {PublicWorld["remove"]} */
    remove(id) {
        const slot = this.#slotOf(id);
        this.#call("remove_body", slot);
        this.#ids[slot] = this.#ids[this.size - 1];
        this.#slots.set(this.#ids[slot], slot).delete(id);
        this.#ids.pop();
        this.#inOrder &&= slot === this.size;
    }

    /** @type {PublicWorld["move"]} */
    move(id, pose) {
        this.#core.give(new Float64Array([this.#slotOf(id), ...poseNumbers(pose, "pose")]));
        this.#call("move_bodies");
    }

    /** @type {PublicWorld["moveAll"]} */
    moveAll(ids, positions, angles) {
        if (typeof ids?.length !== "number") throw refusal("ids", "a list", ids);
        if (positions?.length !== 2 * ids.length) throw refusal("positions", `a list of ${2 * ids.length} numbers`, positions);
        if (angles && angles.length !== ids.length) throw refusal("angles", `a list of ${ids.length} numbers`, angles);
        const rows = this.#core.room(6 * ids.length).fill(NaN);
        for (let i = 0; i < ids.length; ++i) {
            // Most scripts list their bodies as they added them.
            rows[6 * i] = i < this.#ids.length && this.#ids[i] === ids[i] ? i : this.#slotOf(ids[i]);
            rows[6 * i + 1] = number(positions[2 * i], "each of positions");
            rows[6 * i + 2] = number(positions[2 * i + 1], "each of positions");
            if (angles) rows[6 * i + 3] = number(angles[i], "each of angles");
        }
        this.#call("move_bodies");
    }

    /** @type {PublicWorld["pairs"]} */
    pairs(options) {
        this.#call("find_pairs", touchingRule(options, "miss"));
        const slots = new Uint32Array(this.#core.bytes());
        /** @type {[number, number][]} */
        const pairs = [];
        for (let i = 0; i < slots.length; i += 2) {
            const [a, b] = [this.#ids[slots[i]], this.#ids[slots[i + 1]]];
            pairs.push(a < b ? [a, b] : [b, a]);
        }
        return this.#inOrder ? pairs : pairs.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    }

    /** @type {PublicWorld["castRayAll"]} */
    castRayAll(ray, options) {
        this.#call("cast_into", touchingRule(options, "hit"), ...rayNumbers(ray, "ray"));
        const rows = new Float64Array(this.#core.bytes());
        const hits = [];
        for (let i = 0; i < rows.length; i += 7) hits.push({ id: this.#ids[rows[i]], ...impactIn(rows.subarray(i)) });
        return hits.sort((one, other) => one.time - other.time || one.id - other.id);
    }

    /** @type {PublicWorld["castRay"]} */
    castRay(ray, options) {
        return this.castRayAll(ray, options)[0] ?? null;
    }

    free() {
        this.#release();
        this.#number = this.#ids.length = 0;
        this.#slots.clear();
    }
}
