// Earlier turns: listing them, looking at one, trying again from it, and correcting it.

import { api } from "../../lib/api.js";
import { button, dialog } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { isGuest } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { COLOR_NAMES } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { told, turnDice, turnWords } from "../../lib/telling.js";
import { turnPlayout } from "./why.js";

/** @import { Frame, Turn } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * @param {Game} game
 * @param {Frame} frame
 * @returns {Mode}
 */
export function pastMode(game, frame) {
  const { turn, number } = frame;
  if (turn && game.past.correcting) return correctionMode(game, game.past.correcting, number, turn);
  const { id, options, phase, first_fixable, deleted } = game.campaign;
  const back = button(t("Back to now"), () => game.past.close(), { look: "primary wide" });
  const look = "wide";
  const shown = {
    frame,
    stage: turn
      ? [turnDice(turn), turnWords(turn, turnPlayout(game, frame))]
      : h("p", { class: "says" }, t("The start")),
    scene: turn ? told(turn) : {},
  };
  if (isGuest || !game.helped) return { ...shown, actions: back };
  if (!options.table || !turn || phase === "finished" || deleted) {
    const again = () => tryAgain(game, number);
    const study = button(t("Study"), `#/study/${id}/${number}`, { icon: "branch" });
    return {
      ...shown,
      actions: [button(t("Try again from here"), again, { icon: "undo", look }), study, back],
    };
  }
  if (number < first_fixable) {
    const why = t("The board was edited after this move, so correcting it would change nothing.");
    return {
      ...shown,
      stage: [shown.stage, h("p", { class: "prompt" }, why)],
      actions: [button(t("Edit the board"), `#/position/${id}`, { icon: "grid", look }), back],
    };
  }
  const correct = () => game.past.beginCorrection();
  return {
    ...shown,
    actions: [button(t("Correct this move"), correct, { icon: "edit", look }), back],
  };
}

/**
 * @param {Game} game
 * @param {Frame} before
 * @param {number} number
 * @param {Turn} turn
 * @returns {Mode}
 */
function correctionMode(game, before, number, turn) {
  const send = (/** @type {string | null} */ point) =>
    game.act({ type: "correct", turn: number, point });
  return {
    frame: before,
    stage: [
      h("h2", {}, t("Where did stone {n} really go?", { n: number })),
      h("p", {}, t("The later moves stay as they were.")),
    ],
    scene: { ghost: turn.color, marks: [{ kind: "bad", points: turn.move ? [turn.move] : [] }] },
    pick: send,
    actions: [
      button(t("Cancel"), () => game.past.cancelCorrection(), { look: "wide" }),
      turn.move && button(t("It was a pass"), () => send(null), { look: "wide" }),
    ],
  };
}

const tryAgain = guarded(async (/** @type {Game} */ game, /** @type {number} */ turns) => {
  const branch = await api.branch_campaign({ id: game.campaign.id, body: { turns } });
  go("play", branch.id);
});

/** Lists every turn, the latest first. */
export const openTurns = guarded(async (/** @type {Game} */ game) => {
  const turns = await api.list_turns({ id: game.campaign.id });
  const lines = turns.map(({ color, says }, index) => {
    const onclick = () => {
      box.close();
      game.past.open(index + 1);
    };
    const stone = h("i", {
      class: `pebble ${color}`,
      role: "img",
      "aria-label": COLOR_NAMES[color],
    });
    const props = { class: "button quiet", onclick };
    return h("li", {}, h("button", props, h("b", {}, index + 1), stone, says));
  });
  const list = h("ol", { class: "turn-list" }, lines.reverse());
  /** @type {HTMLDialogElement} */
  const box = dialog(t("Past moves"), lines.length ? list : t("No move has been played yet."));
});
