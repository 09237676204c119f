// What follows a chapter's duel: the rival's words, or the moment that mattered and another try.

import { Board } from "../../board/board.js";
import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { account, marksOf } from "../review/mistakes.js";
import { drawStep, onwardButton, stepAddress } from "./chapter.js";
import { helpOffer, startButton } from "./duel.js";
import { dialogue, vista } from "./scene.js";

/** @import { Aftermath, KeyMoment } from "../../lib/types.js" */

const NO_MOMENT = t("No single move of yours decided this duel.");

/**
 * @param {HTMLElement} root
 * @param {number} id the campaign's
 * @param {AbortSignal} signal
 */
export async function afterStep(root, id, signal) {
  const aftermath = await api.get_aftermath({ id }, signal);
  if (aftermath.won) drawWin(root, aftermath);
  else drawLoss(root, id, aftermath, signal);
}

/**
 * @param {HTMLElement} root
 * @param {Aftermath} aftermath
 */
function drawWin(root, { chapter, words, no_rank }) {
  const body = h(
    "section",
    { class: "panel tale" },
    vista(chapter),
    h("h2", {}, t("Chapter won!")),
    dialogue(words),
    no_rank && h("p", { class: "caveat" }, no_rank),
  );
  const again = no_rank && button(t("Try for the rank"), stepAddress(chapter, "duel"));
  drawStep(root, chapter, { body, actions: [again, onwardButton(chapter)] });
}

/**
 * Another try, and the study board, are on offer while the moment is still being looked for.
 * @param {HTMLElement} root
 * @param {number} id
 * @param {Aftermath} aftermath
 * @param {AbortSignal} signal
 */
function drawLoss(root, id, { chapter }, signal) {
  const finding = h("div", { class: "stack", "aria-live": "polite" });
  const title = h("h2", {}, t("The moment that mattered"));
  let place = ["review", id];

  async function look() {
    const bar = h("progress", { value: 0 });
    fill(finding, h("label", { class: "stack" }, t("Looking for the moment…"), bar));
    try {
      const moment = await keyMoment(id, bar, signal);
      if (moment) place = ["review", id, moment.mistake.turn - 1];
      fill(finding, moment ? shown(moment) : h("p", {}, NO_MOMENT));
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      fill(finding, h("p", { class: "problem" }, error.message), button(t("Look again"), look));
    }
  }

  drawStep(root, chapter, {
    body: [helpOffer(chapter, signal), h("section", { class: "panel stack" }, title, finding)],
    actions: [
      button(t("Review"), () => go(...place)),
      startButton(chapter, t("Try again"), signal),
    ],
  });
  // A review that is never told to stop gives up by itself, so a failure here does not matter.
  signal.addEventListener("abort", () => api.cancel_review({ id }).catch(() => null));
  look();
}

/**
 * @param {number} id
 * @param {HTMLProgressElement} bar shows how far the search has come
 * @param {AbortSignal} signal
 */
async function keyMoment(id, bar, signal) {
  for (;;) {
    const { progress, moment } = await api.find_key_moment({ id }, signal);
    if (progress === 1) return moment;
    bar.value = progress;
  }
}

/** @param {KeyMoment} moment */
function shown({ before, mistake }) {
  const board = new Board();
  board.draw({ rows: before.board, last: before.last, marks: marksOf(mistake, true) });
  return [h("p", {}, t("Move {n}", { n: mistake.turn }), ": ", account(mistake)), board.element];
}
