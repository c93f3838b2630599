// What Emscripten writes as glue.js.
export type Module = { HEAPU8: Uint8Array<ArrayBuffer> } & Record<`_${string}`, (...numbers: number[]) => number>;
export default function create(options: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Module>;
