// The coach's word. The danger comes first, and the moves only if the player asks for them.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playoutButton } from "../../lib/playout.js";
import { helpCostsRank } from "./players.js";

/** @import { Caution } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/** @typedef {{kind: "caution", caution: Caution, answered: boolean}} Word */

/**
 * @param {Word} word
 * @returns {[string, string]}
 */
export function coachWords({ caution, answered }) {
  return [t("A word from the coach"), answered ? caution.answer : caution.danger];
}

/**
 * @param {Game} game
 * @param {Mode["stage"]} note
 * @param {Word} word
 * @returns {Mode}
 */
export function coachMode(game, note, word) {
  const { points, better } = word.caution;
  const costsRank = helpCostsRank(game.campaign);
  const cost = t("If you take it back or see the moves, a win earns no rank.");
  return {
    tall: true,
    stage: [note, askingButtons(game, word), costsRank && h("p", { class: "how" }, cost)],
    scene: {
      marks: [
        { kind: "lit", points },
        { kind: "good", points: word.answered && better ? [better] : [] },
      ],
    },
    actions: [
      button(t("Take it back"), () => game.act({ type: "undo" }), { look: "primary wide" }),
      button(t("Keep my move"), () => game.setAside(null), { look: "wide" }),
    ],
  };
}

/**
 * @param {Game} game
 * @param {Word} word
 */
function askingButtons(game, word) {
  const { threat } = word.caution;
  const answer = () => game.hearCoach({ ...word, answered: true }, null);
  return h(
    "div",
    { class: "row" },
    threat && playoutButton(() => game.hearCoach(word, threat)),
    !word.answered && button(t("Show a better move"), answer, { look: "playout" }),
  );
}
