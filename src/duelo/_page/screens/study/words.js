// The words for a node, a move and a lead.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLOR_NAMES } from "../../lib/names.js";

/** @import { Place } from "../../lib/types.js" */

/** @param {string} move a point, or `pass` */
export function moveName(move) {
  return move === "pass" ? t("pass") : move;
}

/** @param {Place} place */
export function placeTitle({ name, move, moves }) {
  if (move) return `${moves}. ${moveName(move)}`;
  return name === "start" ? t("The start") : t("Set-up");
}

/** @param {import("../../lib/types.js").Color} color */
export function pebble(color) {
  return h("i", { class: `pebble ${color}`, role: "img", "aria-label": COLOR_NAMES[color] });
}

/** @param {number} lead White's */
export function standing(lead) {
  const facts = { color: COLOR_NAMES[lead > 0 ? "white" : "black"], n: Math.round(Math.abs(lead)) };
  return facts.n ? t("{color} ahead by {n}", facts) : t("About even");
}

/**
 * Fills a live region, unless it has those words already, which would be read out again.
 * @param {HTMLElement} region
 * @param {import("../../lib/dom.js").Child[]} words
 */
export function restate(region, ...words) {
  const fresh = h("span", {}, words);
  if (fresh.textContent !== region.textContent) fill(region, [...fresh.childNodes]);
}
