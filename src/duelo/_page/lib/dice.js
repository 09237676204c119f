// The Dados Previsores. Each kind and each element has its own outline, and each face its own
// sign, so that none depends on colour.

import { h, svg } from "./dom.js";
import { t } from "./i18n.js";
import { DIRECTIONS } from "./names.js";
import { control } from "./patch.js";

/** @import { Kind } from "./types.js" */

export const KIND_NAMES = {
  strategy: t("Strategy"),
  cardinal: t("Cardinal"),
  diagonal: t("Diagonal"),
  precision: t("Precision"),
};

const OUTLINES = {
  strategy: "M24 2l19.5 11v22L24 46 4.5 35V13z",
  cardinal: "M24 2.5a21.5 21.5 0 100 43 21.5 21.5 0 000-43",
  diagonal: "M20 2.5q4-3 8 0L45.5 20q3 4 0 8L28 45.5q-4 3-8 0L2.5 28q-3-4 0-8z",
  precision: "M12 4h24q8 0 8 8v24q0 8-8 8H12q-8 0-8-8V12q0-8 8-8",
};

/** @type {Record<string, {name: string, outline: string, sign: string, stroked?: boolean}>} */
const ELEMENTS = {
  terra: { name: "Terra", outline: OUTLINES.strategy, sign: "M10 32l10-19 6 11 4-6 8 14z" },
  fogo: {
    name: "Fogo",
    outline: "M21 3q3-4 6 0l20 37q2 5-4 5H5q-6 0-4-5z",
    sign: "M24 17c1 6 8 8 8 16a8 8 0 01-16 0c0-3 1.5-5 3-6.5 0 2.5 1 4 2.5 4 1-4-1-8.5 2.5-13.5",
  },
  ar: {
    name: "Ar",
    outline: "M12 42a11.5 11.5 0 01-3.5-22.5 15.5 15.5 0 0131 0A11.5 11.5 0 0136 42z",
    sign: "M14 21h11a4 4 0 10-4-5M9 28h26a3.5 3.5 0 10-3-5M14 35h17",
    stroked: true,
  },
  agua: {
    name: "Água",
    outline: "M24 0c7 9 18 17 18 29a18 18 0 01-36 0C6 17 17 9 24 0z",
    sign: "M13 25q3.7-5 7.3 0t7.4 0 7.3 0M13 33q3.7-5 7.3 0t7.4 0 7.3 0",
    stroked: true,
  },
};

/** @type {Record<string, number>} */
const BEARINGS = { N: 0, NE: 45, L: 90, SE: 135, S: 180, SO: 225, O: 270, NO: 315 };

/**
 * @param {string} face a token such as `agua`, `N`, `SO` or `6`
 * @returns {Kind}
 */
export function kindOf(face) {
  if (face in ELEMENTS) return "strategy";
  if (face in BEARINGS) return face.length === 1 ? "cardinal" : "diagonal";
  return "precision";
}

/**
 * `Água`, `northwest`, `6`, `null`.
 * @param {string} face
 */
export function faceName(face) {
  return ELEMENTS[face]?.name ?? DIRECTIONS[face] ?? (face === "0" ? t("null") : face);
}

/**
 * A die showing that face. CSS sizes it by `--die`.
 * @param {string} face
 */
export function die(face) {
  const kind = kindOf(face);
  const label = `${KIND_NAMES[kind]}: ${faceName(face)}`;
  if (kind !== "strategy") return body(kind, OUTLINES[kind], label, sign(face, kind));
  return body(`${kind} ${face}`, ELEMENTS[face].outline, label, sign(face, kind));
}

/**
 * A die with its name under it, unless it shows a number.
 * @param {string} face
 */
export function namedDie(face) {
  const name = faceName(face);
  return [die(face), name !== face && h("small", { "aria-hidden": true }, name)];
}

/**
 * A die of that kind that is yet to be rolled.
 * @param {Kind} kind
 */
export function blankDie(kind) {
  const blank = body(kind, OUTLINES[kind], KIND_NAMES[kind], [svg("text", { x: 24, y: 24 }, "?")]);
  blank.classList.add("blank");
  return blank;
}

/**
 * @param {string} look
 * @param {string} outline
 * @param {string} label
 * @param {SVGElement[]} signs
 */
function body(look, outline, label, signs) {
  const props = { class: `die ${look}`, viewBox: "0 0 48 48", role: "img", "aria-label": label };
  return svg("svg", props, svg("path", { class: "outline", d: outline }), signs);
}

/**
 * @param {string} face
 * @param {Kind} kind
 */
function sign(face, kind) {
  if (kind === "strategy") {
    const { sign: d, stroked } = ELEMENTS[face];
    return [svg("path", { class: stroked ? "line" : "solid", d })];
  }
  if (face === "0") return [svg("path", { class: "line", d: "M24 15a9 9 0 10.1 0M14 34l20-20" })];
  const letters = svg("text", { x: 24, y: 24 }, face);
  if (kind === "precision") return [letters];
  const d = kind === "cardinal" ? "M24 4.5l5.5 8h-11z" : "M24-1l7 9.5H17z";
  const transform = `rotate(${BEARINGS[face]} 24 24)`;
  return [svg("path", { class: "solid needle", d, transform }), letters];
}

/**
 * A die to tap. `times` is how often it is chosen, if it is something to choose.
 * @param {import("./dom.js").Child} picture
 * @param {string} key
 * @param {() => unknown} onclick
 * @param {number} [times]
 */
export function dieButton(picture, key, onclick, times) {
  const pressed = times === undefined ? null : times > 0;
  const props = { class: "button", type: "button", "aria-pressed": pressed, "data-key": key };
  const badge = (times ?? 0) > 1 && h("b", {}, `×${times}`);
  return control(key, h("button", { ...props, onclick }, picture, badge));
}
