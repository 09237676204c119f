// What follows a chapter's duel: the rival's words, or the moment that mattered and another try.

import { Board } from "../../board/board.js";
import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { account } from "../review/mistakes.js";
import { drawStep, onwardButton, stepAddress } from "./chapter.js";
import { helpOffer, startButton } from "./duel.js";
import { dialogue, vista } from "./scene.js";

/** @import { Aftermath, KeyMoment } from "../../lib/types.js" */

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
 * Another try is on offer while the moment is still being looked for.
 * @param {HTMLElement} root
 * @param {number} id
 * @param {Aftermath} aftermath
 * @param {AbortSignal} signal
 */
function drawLoss(root, id, { chapter }, signal) {
  const finding = h("div", { class: "stack", "aria-live": "polite" });
  const title = h("h2", {}, t("The moment that mattered"));
  drawStep(root, chapter, {
    body: [helpOffer(chapter, signal), h("section", { class: "panel stack" }, title, finding)],
    actions: startButton(chapter, t("Try again"), signal),
  });
  // A review that is never told to stop gives up by itself, so a failure here does not matter.
  signal.addEventListener("abort", () => api.cancel_review({ id }).catch(() => null));
  lookForMoment(finding, id, signal);
}

/**
 * @param {HTMLElement} box
 * @param {number} id
 * @param {AbortSignal} signal
 */
async function lookForMoment(box, id, signal) {
  const bar = h("progress", { value: 0 });
  fill(box, h("label", { class: "stack" }, t("Going over every move…"), bar));
  try {
    let search = await api.find_key_moment({ id }, signal);
    while (search.progress < 1) {
      bar.value = search.progress;
      search = await api.find_key_moment({ id }, signal);
    }
    fill(box, search.moment ? moment(id, search.moment) : noMoment(id));
  } catch (error) {
    if (signal.aborted || !(error instanceof Error)) return;
    const again = button(t("Look again"), () => lookForMoment(box, id, signal));
    fill(box, h("p", { class: "problem" }, error.message), again);
  }
}

/**
 * @param {number} id
 * @param {KeyMoment} moment
 */
function moment(id, { before, mistake }) {
  const { turn, move, better } = mistake;
  const points = (/** @type {string} */ name) => (name === "pass" ? [] : [name]);
  const board = new Board();
  board.draw({
    rows: before.board,
    last: before.last,
    marks: [
      { kind: "bad", points: points(move) },
      { kind: "good", points: points(better) },
    ],
  });
  return [
    h("p", {}, t("Move {n}", { n: turn }), ": ", account(mistake)),
    board.element,
    button(t("Study this moment"), `#/review/${id}/${turn - 1}`, { icon: "chart" }),
  ];
}

/** @param {number} id */
function noMoment(id) {
  return [
    h("p", {}, t("No single move of yours decided this duel.")),
    button(t("Review"), `#/review/${id}`, { icon: "chart" }),
  ];
}
