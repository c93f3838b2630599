// Carries texts and numbers to the WebAssembly core and back. module.hpp is the other side.

export class Core {
    /** @type {WeakMap<object, number>} The number of each shape that has not been freed. */
    shapes = new WeakMap();

    /** @param {import("./glue.js").Module} module */
    constructor(module) {
        this.module = module;
        /** Frees what was collected without a call to `free`. */
        this.leftovers = new FinalizationRegistry((/** @type {[string, number]} */ [name, id]) => this.call(name, id));
    }

    /** @param {string | Uint8Array | Uint8ClampedArray | Float64Array} input */
    give(input) {
        const { buffer, byteOffset, byteLength } = typeof input === "string" ? new TextEncoder().encode(input) : input;
        const address = this.module._input_of(byteLength) >>> 0; // this may replace the heap
        this.module.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), address);
        return this;
    }

    /**
     * The input itself, to be filled with so many numbers before the core is called again.
     * @param {number} count
     */
    room(count) {
        const address = this.module._input_of(count * Float64Array.BYTES_PER_ELEMENT) >>> 0; // this may replace the heap
        return new Float64Array(this.module.HEAPU8.buffer, address, count);
    }

    /**
     * @param {string} name
     * @param {number[]} numbers
     */
    call(name, ...numbers) {
        const result = this.module[`_${name}`](...numbers);
        if (result < 0) throw new TypeError(`hitlab: ${this.text()}`);
        return result;
    }

    /** A copy of the last call's output. */
    bytes() {
        const address = this.module._output_bytes() >>> 0;
        return this.module.HEAPU8.buffer.slice(address, address + this.module._output_size());
    }

    text() {
        return new TextDecoder().decode(this.bytes());
    }

    /**
     * Gives the `free` of something that the core holds for `owner`. Calling it again does nothing.
     * @param {object} owner
     * @param {string} name of the export that frees it
     * @param {number} id
     */
    freeing(owner, name, id) {
        this.leftovers.register(owner, [name, id], owner);
        return () => void (this.leftovers.unregister(owner) && this.call(name, id));
    }
}
