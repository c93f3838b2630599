// The level that every consumer is given, and points that show whether it has it.
import { native } from "../cli/program.js";
import { inRing } from "./art.js";

const WORDS = ["level", "tests/fixtures/levels/hill.tmx", "--layer", "Ground", "--one-way", "One-way", "--weld"];

export const exportedLevel = (format, ...options) => native.output([...WORDS, "--format", format, ...options]);

/** Rays straight down from the top, each with the height at which it meets the level. */
export const DROPS = [[40, 128], [100, 80], [176, 128], [232, 120], [280, 96], [310, 118], [350, 128]];

const { outlines, one_way: oneWay } = JSON.parse(exportedLevel("json"));
export const SAMPLES = Array.from({ length: 800 }, (_, i) => [((i * 37.3) % 400) - 7.9, ((i * 11.7) % 170) - 4.9]);
export const SOLID = SAMPLES.map((point) => [...outlines, ...oneWay].some(({ points }) => inRing(points, point)));
