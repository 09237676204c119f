// What stands behind the chapters of each region: its banks, and what grows or was built there.

import { HEIGHT as FOREST_FLOOR, kelp, scatter, shoal } from "../../../art/forest.js";
import { svg } from "../../../lib/dom.js";
import { line, moved, shape } from "../../cards/art/brush.js";
import { column } from "./landmarks.js";
import { PAINT, light, oval } from "./paint.js";

/** @import { Child } from "../../../lib/dom.js" */

export const WIDTH = 360;
export const HEIGHT = 600;

/** The region's own shade, which the style sheet sets for each theme. */
const SHADE = "currentColor";

/**
 * What stands along the left edge of each region. The right edge mirrors another of the same.
 * @type {Record<string, (seed: number) => Child>}
 */
const EDGES = {
  aprendiz: (seed) => [bank(seed), ledges(seed).map((y) => weed(14, y, 70, 22))],
  iniciado: (seed) => [bank(seed), ledges(seed).map(seaFan)],
  iluminado: (seed) => [
    weed(2 + seed, HEIGHT, 560, 46),
    weed(34 - seed, HEIGHT - 10, 300 + 60 * seed, 30),
    ledges(seed).map((y, place) => lantern(14 + 16 * scatter(seed + place), y - 30)),
  ],
  mestre: (seed) =>
    svg("g", { opacity: 0.45 }, [bank(seed), ledges(seed).map((y) => colonnade(y, seed))]),
  mago: (seed) => [
    line(`M-14 10C${30 + 6 * seed} 130-20 220 12 340S-6 500 50 610`, SHADE, 26),
    ledges(seed).map((y) => line(`M4 ${y - 60}q34 14 30 46t22 40M32 ${y - 26}l22 4`, SHADE, 6)),
  ],
};

/** @param {string} level the region's */
export function scenery(level) {
  const edge = EDGES[level];
  return [
    level === "aprendiz" && surface(),
    svg(
      "g",
      { class: "growth" },
      level !== "mago" && moved("translate(110 300) scale(.5)", shoal(level.length, 0)),
      edge(1),
      moved(`translate(${WIDTH} 0) scale(-1 1)`, edge(2)),
    ),
    specks(level.length),
  ];
}

function surface() {
  const rays = [30, 120, 230].map((x) => `M${x} 0h34l110 430h-90z`).join("");
  const waves = `M0 0h360v8${"q-15 12-30 4t-30-4".repeat(6)}z`;
  return [shape(rays, "url(#paint-ray)", 0.2), shape(waves, PAINT.foam, 0.55)];
}

/**
 * The heights at which things stand on an edge.
 * @param {number} seed
 */
function ledges(seed) {
  return [0, 1, 2, 3].map((place) => 90 + 130 * place + 50 * seed - 30 * scatter(seed + place));
}

/** @param {number} seed */
function bank(seed) {
  const bulges = [0, 1, 2, 3].map((place) => {
    const depth = 22 + 26 * scatter(seed * 7 + place);
    return `c0 30 ${depth} 40 ${depth * 0.8} 85s${-depth * 0.8} 40 ${-depth * 0.8} 65`;
  });
  const outline = `M0 0h4${bulges.join("")}H0z`;
  return shape(outline, SHADE, 0.6);
}

/** @type {(x: number, y: number, height: number, leaf: number) => Child} */
const weed = (x, y, height, leaf) =>
  moved(`translate(0 ${y - FOREST_FLOOR})`, svg("g", { class: "weed" }, kelp(x, height, leaf)));

/** @type {(x: number, y: number) => Child} */
const lantern = (x, y) => [light(PAINT.glow, x, y, 17), oval(PAINT.glow, x, y, 3.4, 4.4)];

/**
 * @param {number} y
 * @param {number} place
 */
function seaFan(y, place) {
  const branches = "q14-10 16-34m-7 20q14-2 22-16m-11 11l2-16m-16 22q-4-14-1-28m5 17l14 6";
  const colour = place % 2 ? PAINT.lilac : PAINT.coral;
  return svg("g", { opacity: 0.7 }, line(`M2 ${y}${branches}`, colour, 3.5));
}

/** @type {(y: number, seed: number) => Child} */
const colonnade = (y, seed) => [column(4, y, 80 + 20 * scatter(y)), column(22, y + 8, 26 * seed)];

/** @param {number} seed */
function specks(seed) {
  return Array.from({ length: 26 }, (_, n) => {
    const place = { cx: WIDTH * scatter(seed + n), cy: HEIGHT * scatter(seed * n + 50) };
    return svg("circle", { ...place, r: 0.8 + 1.8 * scatter(n), fill: PAINT.foam, opacity: 0.4 });
  });
}
