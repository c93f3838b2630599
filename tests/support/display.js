// An X server without a monitor, for one test: programs are started on it, looked at, and worked with xdotool.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { scratchFolder } from "./sample.js";

/** Ends a process that is still running. */
export async function stop(child) {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill();
    await once(child, "exit");
}

export async function openDisplay(t) {
    const children = [];
    t.after(async () => {
        for (const child of children.reverse()) await stop(child);
    });
    const folder = scratchFolder(t);
    const options = ["-displayfd", "1", "-screen", "0", "1100x720x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset"];
    children.push(spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] }));
    const [number] = await once(children[0].stdout, "data");
    const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, XDG_STATE_HOME: folder };
    delete env.WAYLAND_DISPLAY;

    return {
        env,
        /** Empty, outside the checkout; programs start in it and keep their state in it. */
        folder,
        start(program, ...words) {
            children.push(spawn(program, words, { env, cwd: folder, stdio: ["ignore", "ignore", "inherit"] }));
            return children.at(-1);
        },
        xdotool: (...words) => execFileSync("xdotool", words.map(String), { env, encoding: "utf8" }).trim(),

        /** The pixels, from the XWD file that the server draws into; with a name, also build/screenshots/NAME.png. */
        screenshot(name) {
            const dump = readFileSync(join(folder, "Xvfb_screen0"));
            const field = (index) => dump.readUInt32BE(4 * index);
            const [header, width, height, paletteLength] = [0, 4, 5, 19].map(field);
            const image = new PNG({ width, height });
            dump.copy(image.data, 0, header + 12 * paletteLength);
            const { data } = image;
            for (let i = 0; i < data.length; i += 4) [data[i], data[i + 2], data[i + 3]] = [data[i + 2], data[i], 255];
            if (name) {
                mkdirSync("build/screenshots", { recursive: true });
                writeFileSync(`build/screenshots/${name}.png`, PNG.sync.write(image));
            }
            return image;
        },
    };
}
