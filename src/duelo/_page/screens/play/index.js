// A campaign: `#/play/<id>`, or `#/play/<id>/<turn>` to open an earlier turn.
//
// `game.js` holds the state. `modeOf` picks the function that makes a `Mode` of it, drawn here.

import { Board } from "../../board/board.js";
import { api, UNREACHABLE } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { isWatcher } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { COLORS } from "../../lib/names.js";
import { announce } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";
import { asideMode, asideWords, choresMode } from "./asides.js";
import { ScreenLock } from "./awake.js";
import { refuse } from "./commands.js";
import { countMode, resultMode } from "./count.js";
import { duelMode } from "./duel.js";
import { Game } from "./game.js";
import { pastMode } from "./history.js";
import { presenceOf } from "./live.js";
import { oracleMode, personMode, showMode } from "./playing.js";
import { binnedMode, erasedMode } from "./removed.js";
import { realDiceMode } from "./rolling.js";
import { hasPool, poolsOf, Seat } from "./sides.js";
import { Clock, Timeline } from "./timeline.js";
import { shutOutMode, watcherMode } from "./visiting.js";
import { WAYS } from "./ways.js";
import { playoutMode } from "./why.js";

/** @import { Campaign, Frame } from "../../lib/types.js" */
/** @import { Aside } from "./game.js" */
/** @import { Mode } from "./mode.js" */

const LARGEST_NARROWED = 10;

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function play(root, { args: [id, turn], signal }) {
  const campaign = await api.get_campaign({ id: Number(id) || 0 }, signal);
  if (!campaign) return;
  const game = new Game(campaign, signal, render, WAYS);
  let mode = modeOf(game);
  /** @type {Aside | null} */
  let announced = null;

  const board = new Board({
    onPick: (point) => mode.pick?.(point),
    onAim: (point) => {
      if (point && mode.scene?.barred) refuse(game, point);
    },
  });
  board.element.addEventListener("pointerdown", () => game.show?.skip());
  const seats = COLORS.map((color) => new Seat(color));
  const clock = new Clock(game, signal);
  const timeline = new Timeline(game);
  const screenLock = new ScreenLock(signal);
  const stage = h("section", { class: "stage panel", "aria-label": t("The move") });
  const pools = h("div", { class: "pools" });
  const actions = h("div", { class: "actions" });
  const lost = h("p", { class: "lost", role: "alert" });
  const title = campaign.title || COLORS.map((color) => game.nameOf(color)).join(" × ");
  ignoreStrayTaps(actions, root);
  fill(
    root,
    h("h1", { class: "sr-only" }, title),
    h("div", { class: "seats" }, seats[0].element, clock.element, seats[1].element),
    h("div", { class: "table" }, board.element, lost),
    stage,
    pools,
    h("div", { class: "foot" }, board.pad, actions, timeline.element),
  );

  function render() {
    const hadFocus = root.contains(document.activeElement);
    const { options, phase, revision } = game.campaign;
    mode = modeOf(game);
    const frame = mode.frame ?? game.campaign.frame;
    root.classList.toggle("tall", Boolean(mode.tall));
    root.classList.toggle("browsing", Boolean(game.past.frame));
    root.classList.toggle("narrowed", isNarrowed(game.campaign));
    root.dataset.revision = String(revision);
    board.draw(sceneOf(game, frame, mode));
    for (const seat of seats) {
      seat.draw(frame, phase === "playing", presenceOf(game, seat.color));
    }
    clock.draw(frame.number);
    timeline.draw();
    screenLock.hold(options.table && phase !== "finished");
    fill(stage, mode.stage);
    fill(pools, poolsOf(game, frame));
    fill(actions, mode.actions);
    const trouble = troubleOf(game);
    if (lost.textContent !== trouble) lost.textContent = trouble;
    if (game.aside && game.aside !== announced) announce(asideWords(game, game.aside).join(". "));
    announced = game.aside;
    if (hadFocus && document.activeElement === document.body) {
      board.element.focus({ preventScroll: true });
    }
  }

  addEventListener("settings", render, { signal });
  if (turn) await game.past.goTo(Number(turn) || 0);
  game.update();
}

/**
 * @param {Game} game
 * @returns {Mode}
 */
function modeOf(game) {
  const { count, phase, needs_thought, deleted, dice, duel } = game.campaign;
  if (game.session.erased) return erasedMode();
  if (game.session.shutOut) return shutOutMode();
  if (game.why.playout) return playoutMode(game, game.why.playout);
  if (game.past.frame) return pastMode(game, game.past.frame);
  if (isWatcher) return watcherMode(game);
  if (deleted) return binnedMode(game);
  if (game.aside) return asideMode(game, game.aside);
  if (game.chores) return choresMode(game, game.chores);
  if (game.show) return showMode(game, game.show);
  if (duel && game.seat) return duelMode(game, duel, game.seat);
  if (count) return phase === "finished" ? resultMode(game, count) : countMode(game, count);
  if (dice && game.realRoll) return realDiceMode(game, dice, game.realRoll);
  return needs_thought ? oracleMode(game) : personMode(game);
}

/**
 * Whether the board gives up some width on a short screen, to leave room for the pool.
 * @param {Campaign} campaign
 */
function isNarrowed({ rules, options, frame }) {
  return rules.size <= LARGEST_NARROWED && hasPool(frame) && !options.table;
}

/**
 * Why the campaign cannot be reached for now, or an empty text.
 * @param {Game} game
 */
function troubleOf({ session }) {
  if (!session.trouble || session.erased || session.shutOut) return "";
  if (session.trouble.status !== UNREACHABLE) return session.trouble.message;
  return t(
    "The game is not answering. Every move so far is saved, and this page will catch up by itself.",
  );
}

/**
 * @param {Game} game
 * @param {Frame} frame
 * @param {Mode} mode
 * @returns {import("../../board/board.js").Scene}
 */
function sceneOf(game, frame, { scene = {} }) {
  const warned = settings.danger && !scene.ownership;
  return {
    rows: frame.board,
    last: frame.turn?.move,
    seat: game.campaign.options.table ? settings.seat : "S",
    ...scene,
    marks: [
      { kind: "danger", points: warned ? frame.danger : [] },
      { kind: "shield", points: frame.protected },
      { kind: "ko", points: frame.ko ? [frame.ko] : [] },
      ...(scene.marks ?? []),
    ],
  };
}

/**
 * The second half of a double tap must not pass twice, or hit a button that has only just appeared.
 * @param {HTMLElement} actions
 * @param {HTMLElement} root
 */
function ignoreStrayTaps(actions, root) {
  /** @type {string | null | undefined} */
  let previous;
  const judge = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const pressed = target.closest(".button");
    const isPause = pressed?.getAttribute("data-key") === "pause";
    const name = isPause ? "pause" : pressed?.textContent;
    const stray = event.detail > 1 && (name !== previous || name === t("Pass"));
    if (stray && actions.contains(target)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      previous = name;
    }
  };
  root.addEventListener("click", judge, { capture: true });
}
