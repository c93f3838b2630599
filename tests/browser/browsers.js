// Where the browsers that the tests drive are. As a program, `browsers.js chromium|firefox` fails when it is missing.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(chosen, names, onMac) {
    const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
    return (chosen ? [chosen] : [...onPath, `/Applications/${onMac}`]).find((path) => existsSync(path));
}

export const chromiumPath = find(
    process.env.CHROMIUM,
    ["google-chrome", "chromium", "chromium-browser"],
    "Google Chrome.app/Contents/MacOS/Google Chrome",
);
export const firefoxPath = find(process.env.FIREFOX, ["firefox-esr", "firefox"], "Firefox.app/Contents/MacOS/firefox");

if (process.argv[1]?.endsWith("browsers.js")) {
    process.exitCode = { chromium: chromiumPath, firefox: firefoxPath }[process.argv[2]] ? 0 : 1;
}
