// What the player is told or asked between turns: a hint, the estimate, open borders, the coach,
// and what to change on a real board.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { playoutButton } from "../../lib/playout.js";
import { stakeRow, suggested, turnDice } from "../../lib/telling.js";
import { closeButton, tableButtons, undoButton } from "./buttons.js";
import { coachMode, coachWords } from "./coach.js";
import { personMode } from "./playing.js";
import { doneButton } from "./table.js";

/** @import { Chores, Estimate, Line, Turn } from "../../lib/types.js" */
/** @import { Aside, Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * An aside's heading and text, for the stage and for a screen reader.
 * @param {Game} game
 * @param {Aside} aside
 * @returns {[string, string]}
 */
export function asideWords(game, aside) {
  switch (aside.kind) {
    case "hint":
      return hintWords(aside.hint);
    case "estimate":
      return estimateWords(game, aside.estimate);
    case "borders":
      return borderWords(aside.open);
    case "caution":
      return coachWords(aside);
    case "trouble":
      return [t("Murky waters"), aside.message];
  }
}

/**
 * @param {Game} game
 * @param {Aside} aside
 * @returns {Mode}
 */
export function asideMode(game, aside) {
  const [title, text] = asideWords(game, aside);
  const note = [h("h2", {}, title), h("p", {}, text)];
  const close = () => game.setAside(null);
  switch (aside.kind) {
    case "hint":
      return hintMode(game, note, aside.hint, aside.line);
    case "estimate":
      return overTurn(game, close, note, { ownership: aside.estimate.ownership });
    case "borders":
      return {
        stage: note,
        scene: { marks: [{ kind: "dot", points: aside.open }] },
        actions: [
          button(t("Keep playing"), close, { look: "primary wide", key: t("Pass") }),
          button(t("Pass anyway"), () => game.act({ type: "play", point: null }), { look: "wide" }),
        ],
      };
    case "caution":
      return coachMode(game, note, aside);
    case "trouble":
      return {
        stage: h("p", { class: "problem", role: "alert" }, text),
        actions: button(t("Try again"), close, { look: "primary wide" }),
      };
  }
}

/**
 * The stones that a fix or an undo has taken off the board, or put on it. The Oráculo waits.
 * @param {Game} game
 * @param {Chores} chores
 * @returns {Mode}
 */
export function choresMode(game, { lift, place, says }) {
  const stage = [
    h("h2", {}, t("Make the real board match")),
    says.map((line) => h("p", { class: "says" }, line)),
    h("p", { class: "how" }, t("A cross marks a stone to lift, and a ring one to put down.")),
  ];
  /** @type {Mode["scene"]} */
  const scene = {
    last: null,
    marks: [
      { kind: "lift", points: lift },
      { kind: "ring", points: place },
    ],
  };
  const { phase, needs_thought } = game.campaign;
  if (phase === "playing" && !needs_thought) {
    return { ...overTurn(game, () => game.release(), stage, scene), tall: true };
  }
  const actions = [doneButton(game), undoButton(game), tableButtons(game)];
  return { stage, scene, actions, tall: true };
}

/**
 * Shows something over the person's turn, which goes on.
 * @param {Game} game
 * @param {() => void} close
 * @param {Mode["stage"]} stage
 * @param {Mode["scene"]} scene
 * @returns {Mode}
 */
function overTurn(game, close, stage, scene) {
  const mode = personMode(game);
  const { ghost, barred } = mode.scene ?? {};
  return { ...mode, stage: [closeButton(close), stage], scene: { ghost, barred, ...scene } };
}

/**
 * @param {Game} game
 * @param {Mode["stage"]} note
 * @param {Turn} hint
 * @param {Line | null} line
 * @returns {Mode}
 */
function hintMode(game, note, hint, line) {
  const playout = line && playoutButton(() => game.why.play(line));
  const stage = [note, stakeRow(hint, playout), turnDice({ ...hint, rolled: [] })];
  return overTurn(game, () => game.setAside(null), stage, suggested(hint));
}

/**
 * @param {Turn} hint
 * @returns {[string, string]}
 */
function hintWords({ move, says }) {
  return [
    move ? t("Hint: {point}", { point: move }) : t("Hint: pass"),
    t("Picture the Oráculo in your place. {what}", { what: says }),
  ];
}

/**
 * @param {Game} game
 * @param {Estimate} estimate
 * @returns {[string, string]}
 */
function estimateWords(game, estimate) {
  const lead = Math.round(Math.abs(estimate.lead));
  const name = game.nameOf(estimate.lead > 0 ? "white" : "black");
  const title = lead
    ? plural("{name} leads by about {n} point", "{name} leads by about {n} points", lead, { name })
    : t("The duel is even");
  return [
    title,
    t("The squares show who is likely to own each point. Prisoners and komi are included."),
  ];
}

/**
 * @param {string[]} open
 * @returns {[string, string]}
 */
function borderWords(open) {
  const text = plural(
    "Nobody has surrounded the {n} marked point, so it would count for nobody.",
    "Nobody has surrounded the {n} marked points, so they would count for nobody.",
    open.length,
  );
  return [t("Some borders are still open"), text];
}
