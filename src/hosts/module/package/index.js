// The entry for browsers and bundlers.
import { makeHitlab } from "./hitlab.js";

/** @type {typeof import("./index.d.ts").load} */
export async function load({ wasm = new URL("hitlab.wasm", import.meta.url) } = {}) {
    if (typeof wasm !== "string" && !(wasm instanceof URL)) return makeHitlab(wasm);
    const response = await fetch(wasm);
    if (response.ok) return makeHitlab(await response.arrayBuffer());
    throw new Error(`hitlab: ${wasm} answered ${response.status}. Give its address as load({ wasm }).`);
}
