// The screen while stones are being placed: a person's turn, the wait for the Oráculo, its show.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { diceGroup, glow, lit, told, turnDice } from "../../lib/telling.js";
import { passButton, personActions, tableButtons, undoButton, watchingActions } from "./buttons.js";
import { refuse } from "./commands.js";
import { moreButton } from "./more.js";
import { payingMode } from "./paying.js";
import { wordsWithRemark } from "./remark.js";
import { rollButton } from "./rolling.js";
import { call, doneButton, strays, tableScene } from "./table.js";
import { turnPlayout } from "./why.js";

/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Show } from "./show.js" */

/**
 * @param {Game} game
 * @returns {Mode}
 */
export function personMode(game) {
  const { frame, dice, options, illegal } = game.campaign;
  if (game.waiting) return waitingMode(game);
  if (dice?.rolled.length) return payingMode(game);
  const scene = options.table
    ? tableScene(frame.turn)
    : { region: frame.turn?.region, marks: [lit(frame.turn)] };
  const stage = [lastTurn(game), prompt(game)];
  const tall = options.table && strays(frame.turn);
  if (dice) {
    const others = [passButton(game), undoButton(game), tableButtons(game), moreButton(game)];
    return { stage, scene, tall, actions: [rollButton(game, dice), others] };
  }
  return {
    stage,
    tall,
    scene: { ...scene, ghost: frame.to_move, barred: Object.keys(illegal) },
    pick: (point) => {
      if (!refuse(game, point)) game.act({ type: "play", point });
    },
    actions: personActions(game),
  };
}

/**
 * The turn of a friend on another device.
 * @param {Game} game
 * @returns {Mode}
 */
function waitingMode(game) {
  const { turn, to_move } = game.campaign.frame;
  const waiting = t("Waiting for {name} to play.", { name: game.nameOf(to_move) });
  return {
    stage: [lastTurn(game), h("p", { class: "prompt" }, waiting)],
    scene: { region: turn?.region },
    actions: personActions(game),
  };
}

/**
 * @param {Game} game
 * @returns {Mode}
 */
export function oracleMode(game) {
  const { frame, options } = game.campaign;
  const stage = [lastTurn(game), !game.held && thinking(game)];
  const scene = options.table ? tableScene(frame.turn) : frame.turn && told(frame.turn);
  const shown = { stage, scene: scene ?? {} };
  if (options.table && game.held && !game.paused) {
    const actions = [doneButton(game), undoButton(game), tableButtons(game), moreButton(game)];
    return { ...shown, tall: strays(frame.turn), actions };
  }
  return { ...shown, actions: game.people.length ? personActions(game) : watchingActions(game) };
}

/**
 * @param {Game} game
 * @param {Show} show
 * @returns {Mode}
 */
export function showMode(game, show) {
  const { turn, beat, before } = show;
  const actions = game.people.length
    ? button(t("Skip"), () => show.skip(), { icon: "skip", look: "wide" })
    : watchingActions(game);
  if (beat === "rest") return { stage: lastTurn(game), scene: told(turn), actions };
  const { pool } = game.campaign.frame.sides[turn.color];
  const mover = { ...before.sides[turn.color], pool };
  const frame = { ...before, sides: { ...before.sides, [turn.color]: mover } };
  if (beat === "roll") {
    return { frame, stage: diceGroup(t("Rolled"), turn.rolled, "rolling"), actions };
  }
  if (beat === "pay") return { frame, stage: turnDice(turn), actions };
  return {
    frame,
    stage: [turnDice(turn), h("p", { class: "says" }, turn.how)],
    scene: glow({ ...turn, move: null }),
    actions,
  };
}

/**
 * Says that the Oráculo thinks. A long thought shows its progress, and can be cut short.
 * @param {Game} game
 */
function thinking(game) {
  const { phase, revision } = game.campaign;
  const counting = phase === "counting";
  const name = game.nameOf(game.campaign.frame.to_move);
  const doing = counting ? t("Looking for dead stones…") : t("The {name} is thinking…", { name });
  const { thought } = game;
  if (thought?.revision !== revision || thought.progress === null) {
    return h("p", { class: "thinking" }, doing);
  }
  const bar = h("progress", { value: thought.progress, "aria-label": doing });
  const hurry = button(t("Move now"), () => thought.hurry(), { disabled: thought.hurried });
  return h("div", { class: "thinking long" }, h("p", {}, doing, bar), !counting && hurry);
}

/** @param {Game} game */
function lastTurn(game) {
  const { frame, options } = game.campaign;
  if (!frame.turn) return null;
  if (options.table) return call(game, frame.turn);
  return [turnDice(frame.turn), wordsWithRemark(frame, frame.turn, turnPlayout(game, frame))];
}

/**
 * What to do, where the last turn does not make that plain.
 * @param {Game} game
 */
function prompt(game) {
  const { frame, dice, pass_ends } = game.campaign;
  if (frame.turn?.move === null) {
    const ends = t("If you pass too, the count begins.");
    const resumed = t("Play goes on, until both sides pass again.");
    return h("p", { class: "prompt" }, pass_ends ? ends : resumed);
  }
  const shared = game.people.length > 1;
  if (frame.turn?.paid.length && !shared) return null;
  const name = game.nameOf(frame.to_move);
  const whose = shared && !game.seat ? t("{name} to play.", { name }) : t("Your turn.");
  if (frame.turn) return h("p", { class: "prompt" }, whose);
  const first = t(
    "Place a stone (Dado Mestre) where two lines cross. Surround empty points to score, and surround stones to take them.",
  );
  const advice = game.campaign.chapter?.twist ?? first;
  return [
    h("p", { class: "says" }, whose),
    h("p", { class: "muted" }, dice ? t("Roll your dice first.") : advice),
  ];
}
