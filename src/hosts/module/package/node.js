// The entry for Node, whose fetch reads no files.
import { readFile } from "node:fs/promises";
import { makeHitlab } from "./hitlab.js";

/** @type {typeof import("./index.d.ts").load} */
export async function load({ wasm = new URL("hitlab.wasm", import.meta.url) } = {}) {
    return makeHitlab(typeof wasm === "string" || wasm instanceof URL ? await readFile(wasm) : wasm);
}
