// The words for a mistake, its marks, the list of mistakes and the summary by phase.

import { choice } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLORS, playerName } from "../../lib/names.js";
import { payment } from "../learn/bench.js";
import { pebble } from "../study/words.js";

/** @import { Mark } from "../../board/overlays.js" */
/** @import { Color, Entry, Mistake, PhaseLoss } from "../../lib/types.js" */

/** @type {(move: string) => string} */
const named = (move) => (move === "pass" ? t("A pass") : move);

/**
 * @param {Entry} campaign
 * @param {Color} color
 */
export function nameOf(campaign, color) {
  return playerName(color, campaign[color], campaign[`${color}_level`], campaign[`${color}_grade`]);
}

/** @param {Mistake} mistake */
export function account({ move, better, points_lost, why, dice }) {
  const lost = Math.round(points_lost);
  return [
    h("b", {}, t("{move} costs about {lost} points.", { move: named(move), lost })),
    " ",
    why,
    " ",
    !why?.includes(better) && t("{move} is better.", { move: named(better) }),
    payment(dice),
  ];
}

/**
 * One side's mistakes at a time, worst first.
 * @param {Entry} campaign
 * @param {Mistake[]} mistakes
 * @param {Color} first
 * @param {(mistake: Mistake) => void} onOpen
 */
export function mistakeList(campaign, mistakes, first, onOpen) {
  const list = h("div", { class: "study-list" });

  /** @param {Color} side */
  const show = (side) => {
    const rows = mistakes
      .filter(({ color }) => color === side)
      .map((mistake) =>
        h(
          "button",
          { class: "button", "data-turn": mistake.turn, onclick: () => onOpen(mistake) },
          h("span", {}, t("Move {n}", { n: mistake.turn }), `: ${named(mistake.move)}`),
          mistake.dice.length > 0 && h("small", {}, t("forced by the dice")),
          h("b", {}, `−${Math.round(mistake.points_lost)}`),
        ),
      );
    fill(list, rows.length ? rows : h("p", {}, t("No costly move was found for this side.")));
  };

  show(first);
  /** @type {[Color, string][]} */
  const sides = COLORS.map((color) => [color, nameOf(campaign, color)]);
  const chooser = choice(t("Costliest moves of"), sides, first, show);
  return h("section", { class: "stack" }, chooser, list);
}

/**
 * The points that each side lost in each phase.
 * @param {PhaseLoss[]} phases
 */
export function phaseTable(phases) {
  const sides = COLORS.map((color) => h("th", { scope: "col" }, pebble(color)));
  const rows = phases.map((phase) => {
    const { name, first, last } = phase;
    const span = h("small", {}, t("moves {first} to {last}", { first, last }));
    const losses = COLORS.map((color) => h("td", {}, phase[color] ? `−${phase[color]}` : "0"));
    return h("tr", {}, h("th", { scope: "row" }, name, span), losses);
  });
  const head = h("tr", {}, h("th", { scope: "col" }, t("Points lost in each phase")), sides);
  return phases.length > 0 && h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/**
 * @param {Mistake} mistake
 * @param {boolean} before whether the board is drawn without the move
 * @returns {Mark[]}
 */
export function marksOf({ move, better, stones }, before) {
  const point = (/** @type {string} */ name) => (name === "pass" ? [] : [name]);
  return [
    { kind: "lit", points: stones.filter((stone) => stone !== move) },
    { kind: "bad", points: before ? point(move) : [] },
    { kind: "good", points: point(better) },
  ];
}
