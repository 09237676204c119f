// Stones, and everything drawn over or under them. Shapes are drawn around the origin, with one
// step of the board as 100 units.

import { svg } from "../lib/dom.js";
import { opponent } from "../lib/names.js";
import { FENCE, SIDE } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Color } from "../lib/types.js" */

const circle = (/** @type {number} */ r) => `M${-r} 0a${r} ${r} 0 100-.01z`;
const CROSS = "M-22-22L22 22M22-22L-22 22";
const LONGEST_LABEL = 6;

const SHAPES = {
  /** A point that the dice allow. */
  candidate: circle(21),
  /** A move with which a variation goes on. */
  fork: circle(21),
  /** The stone just played. */
  last: circle(22),
  /** A stone whose chain has one liberty. */
  danger: "M0-27L27 20H-27z",
  ko: "M-24-24h48v48h-48z",
  /** Under magic protection. */
  shield: "M0-28l24 9c0 24-8 38-24 48-16-10-24-24-24-48z",
  /** A hint, or a better move. */
  good: circle(38),
  bad: CROSS,
  /** A stone to take off a real board. */
  lift: circle(42) + CROSS,
  /** A liberty, or a point that nobody encloses. */
  dot: circle(14),
  /** A gap in a border. */
  gap: circle(40),
  /** Something to look at. */
  ring: circle(52),
  /** A stone or a point that a sentence speaks of. */
  lit: circle(47),
  /** The label alone. */
  label: circle(32),
  /** A move that the analysis likes most, and one that it likes less. Each carries its points. */
  best: circle(46),
  option: circle(46),
  /** The marks of a person's notes. */
  triangle: "M0-30L27 17H-27z",
  square: "M-22-22h44v44h-44z",
  circle: circle(26),
  cross: CROSS,
};

/** @typedef {{kind: keyof typeof SHAPES, points: string[], label?: string}} Mark */
/** @typedef {{first: Color, moves: (string | null)[]}} Line */
/** @typedef {{start: string, end: string, arrow: boolean}} Stroke */

/**
 * @param {Geometry} geometry
 * @param {string} point
 * @param {string} classes
 * @param {Child[]} shapes
 */
function at(geometry, point, classes, ...shapes) {
  const transform = `translate(${geometry.centre(point)}) scale(${geometry.step / 100})`;
  return svg("g", { class: classes, transform, "data-point": point }, svg("g", {}, shapes));
}

/**
 * @param {Geometry} geometry
 * @param {string} point
 * @param {Color} color
 * @param {string} [classes]
 */
export function stone(geometry, point, color, classes = "stone") {
  const shadow = svg("circle", { class: "shadow", cx: 3, cy: 6, r: 47 });
  return at(
    geometry,
    point,
    `${classes} ${color}`,
    shadow,
    svg("circle", { class: "body", r: 47 }),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Mark} mark
 * @param {Map<string, Color>} stones
 */
export function marks(geometry, { kind, points, label }, stones) {
  return points.map((point) =>
    at(
      geometry,
      point,
      `mark ${kind} on-${stones.get(point) ?? "wood"}`,
      svg("path", { d: SHAPES[kind] }),
      label && lettering(label),
    ),
  );
}

/**
 * A label, smaller as it is longer.
 * @param {string} label
 */
function lettering(label) {
  const letters = [...label];
  const fits = letters.length <= LONGEST_LABEL;
  const shown = fits ? letters : [...letters.slice(0, LONGEST_LABEL - 1), "…"];
  const size = Math.min(50, 130 / shown.length);
  return svg("text", { "font-size": size }, shown.join(""));
}

/**
 * Moves that have not been played, as numbered stones. A pass uses up its number, and a point that
 * is played twice shows the first.
 * @param {Geometry} geometry
 * @param {Line} line
 */
export function numberedLine(geometry, { first, moves }) {
  const colors = [first, opponent(first)];
  return moves.map((point, place) => {
    if (!point || point === "pass" || moves.indexOf(point) < place) return null;
    const color = colors[place % 2];
    const number = { kind: /** @type {const} */ ("label"), points: [point], label: `${place + 1}` };
    const under = new Map([[point, color]]);
    return [stone(geometry, point, color, "foreseen"), marks(geometry, number, under)];
  });
}

/**
 * A line between two points, with a head on the second if it is an arrow.
 * @param {Geometry} geometry
 * @param {Stroke} stroke
 */
export function stroke(geometry, { start, end, arrow }) {
  const [[x1, y1], [x2, y2]] = [geometry.centre(start), geometry.centre(end)];
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const barb = geometry.step / 4;
  const head = arrow ? `m${-barb} ${-barb}l${barb} ${barb}l${-barb} ${barb}` : "";
  return svg("path", {
    class: "stroke",
    transform: `translate(${x1} ${y1}) rotate(${degrees})`,
    d: `M0 0H${Math.hypot(x2 - x1, y2 - y1)}${head}`,
  });
}

/**
 * A square on each point, larger as its owner is surer. A side's own stones need none.
 * @param {Geometry} geometry
 * @param {Record<string, number>} ownership from -1 for Black to 1 for White
 * @param {Map<string, Color>} stones
 */
export function territory(geometry, ownership, stones) {
  return Object.entries(ownership).map(([point, share]) => {
    const [owner, side] = [share > 0 ? "white" : "black", 44 * Math.abs(share)];
    if (side < 11 || stones.get(point) === owner) return null;
    const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: 7 };
    return at(geometry, point, `owned ${owner}`, svg("rect", square));
  });
}

/**
 * @param {Geometry} geometry
 * @param {string[]} corners
 */
export function region(geometry, corners) {
  const [[x1, y1], [x2, y2]] = corners.map((point) => geometry.centre(point));
  const { step } = geometry;
  return svg("rect", {
    class: "region",
    x: Math.min(x1, x2) - step / 2,
    y: Math.min(y1, y2) - step / 2,
    width: Math.abs(x1 - x2) + step,
    height: Math.abs(y1 - y2) + step,
    rx: 16,
  });
}

/**
 * Two lines from fence to fence, which a finger on the point does not hide.
 * @param {Geometry} geometry
 * @param {string} point
 */
export function crosshair(geometry, point) {
  const [x, y] = geometry.centre(point);
  const d = `M${FENCE} ${y}H${SIDE - FENCE}M${x} ${FENCE}V${SIDE - FENCE}`;
  return svg("path", { class: "crosshair", d });
}
