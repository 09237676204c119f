// The coach's word, in steps: the danger, then how the opponent would use it, then the better move.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { Caution } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/** @typedef {"danger" | "threat" | "answer"} Step */
/** @typedef {{kind: "caution", caution: Caution, step: Step}} Word */

/**
 * @param {Word} word
 * @returns {[string, string]}
 */
export function coachWords({ caution, step }) {
  return [t("A word from the coach"), caution[step] ?? caution.says];
}

/**
 * @param {Game} game
 * @param {Mode["stage"]} note
 * @param {Word} word
 * @returns {Mode}
 */
export function coachMode(game, note, word) {
  const costsRank = game.people.length === 1 && !game.campaign.aided && !game.campaign.duel;
  const cost = t("If you take it back or see the moves, a win earns no rank.");
  return {
    tall: true,
    stage: [note, costsRank && h("p", { class: "how" }, cost)],
    scene: sceneOf(game, word),
    actions: [
      button(t("Take it back"), () => game.act({ type: "undo" }), { look: "primary wide" }),
      stepButton(game, word),
      button(t("Keep my move"), () => game.setAside(null), { look: "wide" }),
    ],
  };
}

/**
 * @param {Game} game
 * @param {Word} word
 */
function stepButton(game, word) {
  /** @type {(label: string, step: Step) => HTMLElement} */
  const leadingTo = (label, step) =>
    button(label, () => game.hearCoach({ ...word, step }), { look: "wide", key: "coach-step" });
  if (word.step === "answer") return leadingTo(t("The danger"), "danger");
  if (word.step === "danger" && word.caution.threat) return leadingTo(t("Show me"), "threat");
  return leadingTo(t("Better move"), "answer");
}

/**
 * @param {Game} game
 * @param {Word} word
 * @returns {Mode["scene"]}
 */
function sceneOf(game, { caution, step }) {
  /** @type {import("../../board/overlays.js").Mark} */
  const lit = { kind: "lit", points: caution.points };
  if (step === "threat") {
    const first = game.campaign.frame.turn?.color === "white" ? "black" : "white";
    return { marks: [lit], line: { first, moves: caution.line } };
  }
  const better = step === "answer" && caution.better ? [caution.better] : [];
  return { marks: [lit, { kind: "good", points: better }] };
}
