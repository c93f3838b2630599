// What sketches take for granted from p5.js: its sums, and drawing calls, which here do nothing.

class Vector {
    constructor(x = 0, y = 0) {
        this.x = x;
        this.y = y;
    }
}

/** @type {ThisType<Vector & Record<string, any>> & Record<string, (other: any, y: any) => unknown>} */
const METHODS = {
    set(x, y) { return Object.assign(this, typeof x === "number" ? { x, y: y ?? 0 } : { x: x.x, y: x.y }); },
    copy() { return new Vector(this.x, this.y); },
    add(other, y) { return this.set(this.x + (other.x ?? other), this.y + (other.y ?? y ?? 0)); },
    sub(other, y) { return this.set(this.x - (other.x ?? other), this.y - (other.y ?? y ?? 0)); },
    mult(by) { return this.set(this.x * by, this.y * by); },
    div(by) { return this.set(this.x / by, this.y / by); },
    dot(other, y) { return this.x * (other.x ?? other) + this.y * (other.y ?? y); },
    cross(other) { return Object.assign(new Vector(), { z: this.x * other.y - this.y * other.x }); },
    magSq() { return this.dot(this); },
    mag() { return Math.sqrt(this.magSq()); },
    dist(other) { return this.copy().sub(other).mag(); },
    normalize() { return this.div(this.mag() || 1); },
    setMag(length) { return this.normalize().mult(length); },
    heading() { return Math.atan2(this.y, this.x); },
    rotate(by) { return this.set(this.x * Math.cos(by) - this.y * Math.sin(by), this.x * Math.sin(by) + this.y * Math.cos(by)); },
};
for (const [name, method] of Object.entries(METHODS)) {
    Object.defineProperty(Vector.prototype, name, { value: method });
    Object.assign(Vector, { [name]: (/** @type {Vector} */ one, /** @type {unknown} */ other) => method.call(new Vector(one.x, one.y), other, undefined) });
}

const FROM_MATH = /** @type {const} */ (["abs", "sqrt", "pow", "floor", "ceil", "round", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "PI"]);
const DRAWING = "fill noFill stroke noStroke strokeWeight push pop point line circle ellipse rect text";

/** @type {Record<string, unknown> & Record<string, any>} */
const FUNCTIONS = {
    ...Object.fromEntries(FROM_MATH.map((name) => [name, Math[name]])),
    ...Object.fromEntries(DRAWING.split(" ").map((name) => [name, () => {}])),
    TWO_PI: 2 * Math.PI,
    HALF_PI: Math.PI / 2,
    /** @type {(...numbers: number[]) => number} */
    min: (...numbers) => Math.min(...numbers.flat()),
    /** @type {(...numbers: number[]) => number} */
    max: (...numbers) => Math.max(...numbers.flat()),
    /** @type {(x1: number, y1: number, x2: number, y2: number) => number} */
    dist: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
    mag: Math.hypot,
    /** @type {(value: number) => number} */
    sq: (value) => value * value,
    /** @type {(value: number, least: number, most: number) => number} */
    constrain: (value, least, most) => Math.max(Math.min(value, most), least),
    /** @type {(from: number, to: number, share: number) => number} */
    lerp: (from, to, share) => from + (to - from) * share,
    /** @type {(degrees: number) => number} */
    radians: (degrees) => (degrees * Math.PI) / 180,
    /** @type {(radians: number) => number} */
    degrees: (radians) => (radians * 180) / Math.PI,
    /** @type {(x?: number, y?: number) => Vector} */
    createVector: (x, y) => new Vector(x, y),
};

export const P5_GLOBALS = { ...FUNCTIONS, p5: { Vector, prototype: { ...FUNCTIONS } } };
