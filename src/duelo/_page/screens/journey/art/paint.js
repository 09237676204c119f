// The map's colours, each of which stands out in both themes, and its ovals and lights.

import { svg } from "../../../lib/dom.js";

export const PAINT = {
  sand: "#e9cd8f",
  dune: "#c9a562",
  coral: "#f58a6e",
  brick: "#c95f52",
  leaf: "#4db58a",
  moss: "#25806a",
  shell: "#fdf1d6",
  rust: "#b8632f",
  slate: "#8a90c4",
  basalt: "#565b92",
  night: "#282b52",
  glow: "#ffdf8e",
  lilac: "#c9a8f5",
  plum: "#8f68cf",
  wood: "#a56f42",
  bark: "#6e452a",
  water: "#4fd0cb",
  foam: "#f4fffd",
  ink: "#141829",
};

/**
 * @param {string} fill
 * @param {number} cx
 * @param {number} cy
 * @param {number} rx
 * @param {number} [ry]
 */
export function oval(fill, cx, cy, rx, ry = rx) {
  return svg("ellipse", { cx, cy, rx, ry, fill });
}

/**
 * A light, as rings that fade outwards.
 * @param {string} fill
 * @param {number} cx
 * @param {number} cy
 * @param {number} radius
 */
export function light(fill, cx, cy, radius) {
  return [1, 0.78, 0.56].map((share) =>
    svg("circle", { cx, cy, r: radius * share, fill, opacity: 0.13 }),
  );
}
