// A turn, told: its dice and sentences, and what it puts on the board.

import { die } from "./dice.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */
/** @import { Mark } from "../board/overlays.js" */
/** @import { Turn } from "./types.js" */
/** @import { Scene } from "../board/board.js" */

/**
 * Some dice under a caption.
 * @param {string} caption
 * @param {string[]} faces
 * @param {string} look `paid`, `rolled` or `rolling`
 */
export function diceGroup(caption, faces, look) {
  if (!faces.length) return null;
  const dice = faces.map((face, n) => h("span", { vars: { n } }, die(face)));
  const classes = `dice-group ${look} ${faces.length > 4 ? "many" : ""}`;
  return h("div", { class: classes }, h("small", {}, caption), h("div", {}, dice));
}

/** @param {Turn} turn */
export function turnDice(turn) {
  const groups = [
    diceGroup(t("Pays"), turn.paid, "paid"),
    diceGroup(t("Rolled"), turn.rolled, "rolled"),
  ];
  return groups.some(Boolean) && h("div", { class: "turn-dice" }, groups);
}

/**
 * What the move is worth, beside the button that plays out its line.
 * @param {Turn} turn
 * @param {Child} playout
 */
export function stakeRow({ stake }, playout) {
  return (stake || playout) && h("div", { class: "stake" }, h("p", {}, stake), playout);
}

/**
 * @param {Turn} turn
 * @param {Child} [playout] the button that plays out its line
 */
export function turnWords(turn, playout) {
  const headline = turn.says.slice(0, turn.says.length - turn.note.length);
  return [
    h("p", { class: "says" }, headline, turn.note && h("small", {}, turn.note)),
    stakeRow(turn, playout),
    turn.bonus && h("p", { class: "bonus" }, turn.bonus),
    turn.how && h("p", { class: "how" }, turn.how),
    turn.story && h("p", { class: "story" }, turn.story),
  ];
}

/**
 * The region that the dice named and the points that they allowed, but for the one played.
 * @param {{region: string[] | null, candidates: string[], move?: string | null}} turn
 * @returns {Partial<Scene>}
 */
export function glow({ region, candidates, move }) {
  const points = candidates.filter((point) => point !== move);
  return { region, marks: [{ kind: "candidate", points }] };
}

/**
 * The stones or points that a turn's sentence speaks of.
 * @param {Turn | null} turn
 * @returns {Mark}
 */
export function lit(turn) {
  return { kind: "lit", points: turn?.lit ?? [] };
}

/**
 * A turn that has been played: what its dice allowed, and what its sentence speaks of.
 * @param {Turn} turn
 * @returns {Partial<Scene>}
 */
export function told(turn) {
  const { region, marks = [] } = glow(turn);
  return { region, marks: [...marks, lit(turn)] };
}

/**
 * A move that is only suggested.
 * @param {Turn} turn
 * @returns {Partial<Scene>}
 */
export function suggested(turn) {
  const { region, marks = [] } = told(turn);
  return { region, marks: [...marks, { kind: "good", points: turn.move ? [turn.move] : [] }] };
}
