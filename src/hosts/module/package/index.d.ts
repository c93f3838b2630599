/** x right and y down, in pixels. */
export type Vec2 = readonly [x: number, y: number];
export type Touching = "hit" | "miss";
export type Relation = "apart" | "touching" | "overlapping";
export type Mode = "exact" | "bounds" | "circle" | "point" | "probes" | "inset" | "oriented" | "hull" | "pixel" | "hitbox";

/** A shape is mirrored, scaled, turned, then placed. */
export interface Pose {
    position?: Vec2;
    /** Degrees, clockwise on screen. */
    angle?: number;
    scale?: number;
    flip?: boolean;
}

/** A shape as a scene file has it, about its own origin. */
export type ShapeDescription =
    | { type: "point" }
    | { type: "circle"; radius: number }
    | { type: "box"; width: number; height: number }
    | { type: "ellipse"; rx: number; ry: number }
    | { type: "segment"; a: Vec2; b: Vec2 }
    | { type: "capsule"; a: Vec2; b: Vec2; radius: number }
    | { type: "polygon"; points: readonly Vec2[]; holes?: readonly (readonly Vec2[])[] }
    | { type: "bezier"; points: readonly Vec2[]; radius?: number }
    | { type: "sprite"; [field: string]: unknown }
    | { type: "tiles"; [field: string]: unknown }
    | { type: "compound"; parts: readonly (Pose & { shape: ShapeDescription })[] };

/** RGBA, row by row from the top, as in an ImageData. */
export interface Pixels {
    width: number;
    height: number;
    data: Uint8Array | Uint8ClampedArray;
}

/** A checked shape, prepared for queries. Its memory goes back when it is collected, or at once with `free`. */
export interface Shape {
    /** The bodies of a world keep their shape. */
    free(): void;
}

export interface Body extends Pose {
    shape: Shape;
    /** In a sweep. */
    velocity?: Vec2;
    /** In a sweep, in degrees. */
    spin?: number;
}

export interface Ray {
    from: Vec2;
    to: Vec2;
}

/** `certain` is false where the work ran out. */
export interface Gap {
    distance: number;
    closest: [onA: Vec2, onB: Vec2];
    certain: boolean;
}

/** Moving b by `depth` along `normal` is the shortest way out of a. */
export interface Penetration {
    depth: number;
    normal: Vec2;
    contacts: Vec2[];
    certain: boolean;
}

export interface Impact {
    /** From 0 to 1. */
    time: number;
    point: Vec2;
    /** From a towards b; for a ray, out of the shape. */
    normal: Vec2;
    certain: boolean;
}

export interface Rule {
    /** How shapes count that only touch: a miss for `hits` and `pairs`, and a hit for sweeps and rays, unless it is given. */
    touching?: Touching;
}

export interface Queries {
    relate(a: Body, b: Body): Relation;
    /** With a mode, the verdict of that cheaper method. */
    hits(a: Body, b: Body, options?: Rule & { mode?: Mode }): boolean;
    gap(a: Body, b: Body): Gap;
    /** Null unless they overlap. */
    penetration(a: Body, b: Body): Penetration | null;
    /** The first contact while both move by their velocity and spin. */
    sweep(a: Body, b: Body, options?: Rule): Impact | null;
    castRay(ray: Ray, body: Body, options?: Rule): Impact | null;
    /** How many of the world's pixels are solid in both. */
    commonPixels(a: Body, b: Body): number;
}

/** Each query for many pairs, in one call into the core. */
export type Batch = {
    [Name in keyof Queries]: (
        pairs: readonly (readonly [Parameters<Queries[Name]>[0], Body])[],
        options?: Parameters<Queries[Name]>[2],
    ) => ReturnType<Queries[Name]>[];
};

/** Bodies that you move yourself. Its memory goes back when it is collected, or at once with `free`. */
export interface World {
    readonly size: number;
    /** Gives the body's id, which is never given out again. */
    add(body: Body): number;
    remove(id: number): void;
    /** What is left out stays as it is. */
    move(id: number, pose: Pose): void;
    /** `positions` holds x and y for each id in turn. */
    moveAll(ids: ArrayLike<number>, positions: ArrayLike<number>, angles?: ArrayLike<number>): void;
    /** The ids of the bodies that hit, the lower first, sorted. */
    pairs(options?: Rule): [number, number][];
    /** The first body that the ray meets. */
    castRay(ray: Ray, options?: Rule): (Impact & { id: number }) | null;
    /** Every body that it meets, the nearest first. */
    castRayAll(ray: Ray, options?: Rule): (Impact & { id: number })[];
    free(): void;
}

export interface FitOptions {
    /** "polygon" unless it is given. */
    fit?: "box" | "turned_box" | "circle" | "capsule" | "circles" | "hull" | "convex" | "polygon";
    bias?: "balanced" | "cover" | "inside";
    vertices?: number;
    circles?: number;
    /** Also split a polygon into convex pieces of at most so many vertices. */
    pieces?: number;
}

/** Placed from the top left of the sprite's frame. */
export interface Fit extends Pose {
    shape: ShapeDescription;
    /** The false and the missed area together, over the solid area. */
    wrong: number;
    false_area: number;
    missed_area: number;
    pieces?: Vec2[][];
}

export interface XY {
    x: number;
    y: number;
}

/** What a checked function is given, by the name of the shape. */
export interface GameShapes {
    point: XY;
    segment: { x1: number; y1: number; x2: number; y2: number };
    circle: XY & { r: number };
    /** From its top left. */
    rect: XY & { w: number; h: number };
    /** From its centre, with the angle in radians. */
    turned_rect: XY & { w: number; h: number; angle: number };
    capsule: GameShapes["segment"] & { r: number };
    ellipse: XY & { rx: number; ry: number };
    triangle: { points: XY[] };
    convex: { points: XY[] };
    polygon: { points: XY[] };
}

export interface CheckOptions<A extends keyof GameShapes, B extends keyof GameShapes> {
    pair: readonly [A, B];
    /** "hit" unless it is given. */
    question?: "hit" | "push" | "sweep";
    /** Without it, any rule for shapes that only touch passes. */
    touching?: Touching;
    /** On screen, where y points down. */
    winding?: "either" | "clockwise" | "anticlockwise";
    /** Also shapes of no size. */
    degenerate?: boolean;
    seed?: number;
    /** Where the playground is served, for the faults' links. */
    page?: string;
}

/** A number that is not finite is given as text, such as "NaN". */
export type Answer = boolean | null | number | string | { x: number | string; y: number | string } | { error: string };

export interface Fault<A, B> {
    kind: "miss" | "false_hit" | "short_push" | "long_push" | "early" | "late" | "not_a_number" | "error" | "touching";
    causes: string[];
    says: string;
    count: number;
    a: A;
    b: B;
    move?: XY;
    want: Answer;
    got: Answer;
    link: string;
}

export interface Report<A, B> {
    verdict: "right" | "wrong";
    cases: number;
    touching: Touching | "mixed";
    /** Another meaning of the numbers, under which the function would be right. */
    convention?: { names: string[]; says: string; explains_all: boolean };
    /** The simplest first. */
    faults: Fault<A, B>[];
}

/** As `hitlab query` prints it, and what that would warn of. */
export interface QueryAnswer {
    hit: boolean;
    relation?: Relation;
    distance?: number | null;
    closest?: [Vec2, Vec2];
    depth?: number;
    normal?: Vec2;
    contacts?: Vec2[];
    region?: [x: number, y: number, width: number, height: number] | null;
    pixels?: number;
    time?: number | null;
    impact?: { point: Vec2; normal: Vec2 };
    certain?: false;
    warnings?: string[];
}

/** A bad argument throws a TypeError or a RangeError that names it. */
export interface Hitlab extends Queries {
    /** One line of `hitlab query`, as text or as an object. */
    query(line: string | object): QueryAnswer;
    shape(description: ShapeDescription): Shape;
    /** Centred. Pixels are solid from `alpha` up, 1 unless it is given. */
    sprite(pixels: Pixels, options?: { alpha?: number }): Shape;
    bounds(body: Body): { min: Vec2; max: Vec2 };
    readonly batch: Batch;
    world(): World;
    fit(sprite: Shape, options?: FitOptions): Fit;
    /** Finds the smallest case where a function of yours is wrong. `move` is given only for a sweep. */
    check<A extends keyof GameShapes, B extends keyof GameShapes>(
        test: (a: GameShapes[A], b: GameShapes[B], move: XY) => unknown,
        options: CheckOptions<A, B>,
    ): Promise<Report<GameShapes[A], GameShapes[B]>>;
    /** The bytes that the core has allocated. */
    memoryInUse(): number;
}

export interface LoadOptions {
    /** The address or the bytes of hitlab.wasm, for a bundler that does not carry it along. */
    wasm?: string | URL | ArrayBuffer | Uint8Array;
}

/** Each call gives a core of its own. */
export function load(options?: LoadOptions): Promise<Hitlab>;
