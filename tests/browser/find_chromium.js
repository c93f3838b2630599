// The browser that the tests drive. Run as a program, it fails when there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : [
          ...names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))),
          "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      ];

export const chromiumPath = candidates.find((path) => existsSync(path));
if (!chromiumPath) throw new Error("No Chromium found. Install it, or set CHROMIUM to a Chrome.");
