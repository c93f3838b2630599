// Checks arguments, and names the one that is bad.

/** @typedef {import("./index.d.ts").Pose} Pose */

const REACH = 1e9;
export const BODY_NUMBERS = 9;

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 */
export function refusal(name, wanted, value) {
    const kind = Array.isArray(value) ? `a list of ${value.length}` : typeof value === "function" ? "a function" : "an object";
    const found = Object(value) === value ? kind : typeof value === "string" ? JSON.stringify(value) : String(value);
    return new (typeof value === "number" ? RangeError : TypeError)(`hitlab: ${name} must be ${wanted}, not ${found}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function number(value, name, least = -REACH, most = REACH) {
    if (typeof value === "number" && value >= least && value <= most) return value;
    throw refusal(name, `a number from ${least} to ${most}`, value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
export function whole(value, name, least, most) {
    if (Number.isInteger(value)) return number(value, name, least, most);
    throw refusal(name, `a whole number from ${least} to ${most}`, value);
}

/**
 * @template T
 * @param {T} value
 * @param {string} name
 * @param {string} form
 */
export function object(value, name, form) {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
    throw refusal(name, form, value);
}

/**
 * @param {import("./index.d.ts").Vec2} value
 * @param {string} name
 */
export function vector(value, name) {
    if (typeof value !== "object" || value?.length !== 2) throw refusal(name, "[x, y]", value);
    return [number(value[0], `${name}[0]`), number(value[1], `${name}[1]`)];
}

/**
 * As the core numbers it.
 * @param {import("./index.d.ts").Rule | undefined} options
 * @param {import("./index.d.ts").Touching} usual
 */
export function touchingRule(options, usual) {
    const { touching = usual } = object(options ?? {}, "options", "{ touching }");
    if (touching === "miss" || touching === "hit") return Number(touching === "hit");
    throw refusal("touching", '"hit" or "miss"', touching);
}

/**
 * x, y, angle, scale and flip, each NaN if it is left out.
 * @param {Pose} pose
 * @param {string} name
 */
export function poseNumbers(pose, name) {
    const { position, angle, scale, flip } = object(pose, name, "{ position, angle, scale, flip }");
    if ("x" in pose && position === undefined) throw new TypeError(`hitlab: ${name} is placed by position: [x, y], not by x and y`);
    if (flip !== undefined && typeof flip !== "boolean") throw refusal(`${name}.flip`, "true or false", flip);
    const [x, y] = position === undefined ? [NaN, NaN] : vector(position, `${name}.position`);
    const turn = angle === undefined ? NaN : number(angle, `${name}.angle`);
    return [x, y, turn, scale === undefined ? NaN : number(scale, `${name}.scale`, 1 / REACH), Number(flip)];
}

/**
 * @param {import("./core.js").Core} core
 * @param {import("./index.d.ts").Shape} shape
 * @param {string} name
 */
export function shapeNumber(core, shape, name) {
    const id = core.shapes.get(shape);
    if (id !== undefined) return id;
    if (typeof shape?.free === "function") throw new TypeError(`hitlab: ${name} has been freed, or is from another load()`);
    throw refusal(name, "a shape from hitlab.shape() or hitlab.sprite()", shape);
}

/**
 * @param {import("./core.js").Core} core
 * @param {import("./index.d.ts").Body} body
 * @param {string} name
 */
export function bodyNumbers(core, body, name) {
    const { shape, velocity = [0, 0], spin = 0 } = object(body, name, "{ shape, position }");
    const id = shapeNumber(core, shape, `${name}.shape`);
    const [x, y, angle, scale, flip] = poseNumbers(body, name);
    const [vx, vy] = vector(velocity, `${name}.velocity`);
    return [id, x || 0, y || 0, angle || 0, scale || 1, flip || 0, vx, vy, number(spin, `${name}.spin`)];
}

/**
 * @param {import("./index.d.ts").Ray} ray
 * @param {string} name
 */
export function rayNumbers(ray, name) {
    const { from, to } = object(ray, name, "{ from, to }");
    return [...vector(from, `${name}.from`), ...vector(to, `${name}.to`)];
}
