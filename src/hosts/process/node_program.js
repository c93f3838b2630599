// What node_program.cpp calls. Emscripten links this file into the command line.
// Node has no way to wait for a child's output, so a thread tends the child, and this one waits for that.
/* global addToLibrary, require, stringToNewUTF8, UTF8ToString, tendProgram, programLine */

addToLibrary({
    /** Runs in the thread, from its own text. */
    $tendProgram: () => {
        const { port, signal, words } = require("node:worker_threads").workerData;
        /** @param {object} message */
        const tell = (message) => {
            port.postMessage(message);
            Atomics.add(signal, 0, 1);
            Atomics.notify(signal, 0);
        };
        const child = require("node:child_process").spawn(words[0], words.slice(1), { stdio: ["pipe", "pipe", "inherit"] });
        child.on("spawn", () => tell({}));
        child.on("error", (error) => tell({ refusal: require("node:util").getSystemErrorMap().get(error.errno)?.[1] ?? error.message }));
        child.on("close", (status, name) => tell({ ending: name ? `was ended by ${name}` : `exited with status ${status}` }));
        child.stdin?.on("error", () => {}); // its ending says why it no longer reads
        child.stdout?.setEncoding("utf8").on("data", (output) => {
            child.stdout.pause(); // until this has been heard
            tell({ output });
        });
        port.on("message", ({ send, end }) => {
            if (send) child.stdin.write(send);
            if (!end) return void child.stdout.resume();
            const ended = () => tell({ ended: true });
            if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return ended();
            child.on("exit", ended).stdin.end();
            setTimeout(() => child.kill("SIGKILL"), 500);
        });
    },

    $programLine: {},

    node_program__sig: "pp",
    node_program__deps: ["$UTF8ToString", "$stringToNewUTF8", "$tendProgram", "$programLine"],
    /** @param {number} address */
    node_program: (address) => {
        const { MessageChannel, receiveMessageOnPort, Worker } = require("node:worker_threads");
        const order = JSON.parse(UTF8ToString(address));
        const { start, wait } = order;
        /** @param {number} milliseconds */
        const hear = (milliseconds) => {
            for (const until = Date.now() + milliseconds; ; ) {
                const seen = Atomics.load(programLine.signal, 0);
                const heard = receiveMessageOnPort(programLine.port);
                if (heard || Date.now() >= until) return heard?.message ?? {};
                Atomics.wait(programLine.signal, 0, seen, until - Date.now());
            }
        };
        if (start) {
            const { port1, port2 } = new MessageChannel();
            Object.assign(programLine, { port: port1, signal: new Int32Array(new SharedArrayBuffer(4)) });
            const workerData = { port: port2, signal: programLine.signal, words: start };
            new Worker(`(${tendProgram})()`, { eval: true, workerData, transferList: [port2] }).unref();
        } else {
            programLine.port.postMessage(order);
        }
        while (order.end && !hear(Infinity).ended);
        return stringToNewUTF8(JSON.stringify(start || wait !== undefined ? hear(wait ?? Infinity) : {}));
    },
});
