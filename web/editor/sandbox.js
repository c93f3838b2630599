// Where the user's code runs: a Worker in a frame that has no origin, and whose policy lets nothing be loaded or sent.

/* global RUNNER_SOURCE -- the text of runner.js with all that it imports, which scripts/bundle.mjs defines */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** Runs in the frame, from its own text. It only passes ports on; the code itself never sees a window. */
function relay() {
    /** @type {Worker | undefined} */
    let worker;
    onmessage = ({ source, data: { runner, ...order }, ports }) => {
        if (source !== parent) return;
        if (runner) {
            worker?.terminate();
            worker = new Worker(URL.createObjectURL(new Blob([runner], { type: "text/javascript" })));
            worker.onerror = (event) => event.preventDefault();
        }
        worker?.postMessage(order, [...ports]);
    };
}

export class Sandbox {
    frame = document.createElement("iframe");
    program = "";

    constructor() {
        this.frame.setAttribute("sandbox", "allow-scripts");
        this.frame.hidden = true;
        this.frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
        this.ready = new Promise((resolve) => (this.frame.onload = resolve));
        document.body.append(this.frame);
    }

    /**
     * Has the program answer on the port. It starts afresh, but for a single case, which must be answered at once.
     * @param {string} program
     * @param {{question: string, logs: boolean}} task
     * @param {MessagePort} port
     */
    async answerOn(program, { question, logs }, port) {
        const runner = !logs || program !== this.program ? RUNNER_SOURCE : "";
        this.program = program;
        await this.ready;
        this.frame.contentWindow?.postMessage({ runner, program, question, logs }, "*", [port]);
    }

    /** A program that has been stopped answers no more. */
    forget() {
        this.program = "";
    }

    close() {
        this.frame.remove();
    }
}
