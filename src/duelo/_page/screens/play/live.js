// A live duel: who is there, an undo by consent, and another duel after it.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { isGuest } from "../../lib/edition.js";
import { plural, t } from "../../lib/i18n.js";
import { opponent } from "../../lib/names.js";
import { announce, guarded, toast } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { sound } from "../../lib/sound.js";
import { openInvitations } from "./inviting.js";
import { moreButton } from "./more.js";

/** @import { Campaign, Color, Duel, Operations } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Moment, Way } from "./ways.js" */

/** @typedef {Operations["negotiate_undo"]["request"]["body"]["step"]} UndoStep */

/** @type {Way} */
export const liveWay = { adapt, undoButton, menu: () => null, onChange: tellChange };

/**
 * The word on a side's card in a live duel: whose it is, or whether its player is there.
 * @param {Game} game
 * @param {Color} color
 */
export function presenceOf(game, color) {
  if (game.campaign.duel?.way !== "live") return null;
  if (color === game.seat) return h("span", { class: "ribbon" }, t("You"));
  const here = isPresent(game, color);
  if (here === null) return null;
  return h("span", { class: `ribbon ${here ? "here" : "away"}` }, here ? t("Online") : t("Away"));
}

/**
 * Null while that is not known.
 * @param {Game} game
 * @param {Color} color
 */
function isPresent({ session: { presence }, campaign: { duel } }, color) {
  if (!presence) return null;
  return color === duel?.seat ? presence.host : presence.guest;
}

/**
 * @param {Game} game
 * @param {Mode} mode
 * @param {Moment} moment
 * @returns {Mode}
 */
function adapt(game, mode, moment) {
  const { duel } = game.campaign;
  if (!duel || !game.seat) return mode;
  if (moment === "result") return { ...mode, actions: resultActions(game, duel) };
  const friend = opponent(game.seat);
  const name = game.nameOf(friend);
  if (duel.undo_asked === friend) return answerMode(game, name);
  const undoNote = undoWords(duel, game.seat, name);
  const watchers = game.session.presence?.watchers ?? 0;
  const stage = [
    undoNote && h("p", { class: "caution" }, undoNote),
    mode.stage,
    isPresent(game, friend) === false && absence(game, name),
    watchers > 0 &&
      h(
        "p",
        { class: "how" },
        plural("{n} person is watching.", "{n} people are watching.", watchers),
      ),
  ];
  return { ...mode, stage };
}

/**
 * @param {Game} game
 * @param {string} name
 */
function absence(game, name) {
  const text = h("p", { class: "how" }, t("{name} is not here now. Every move is kept.", { name }));
  if (isGuest) return text;
  const look = game.campaign.frame.number < 2 ? "primary" : "";
  const invite = () => openInvitations(game);
  return h("div", { class: "absence" }, text, button(t("Invite"), invite, { icon: "send", look }));
}

/**
 * @param {Duel} duel
 * @param {Color} seat
 * @param {string} name
 */
function undoWords({ undo_asked, undo_refused }, seat, name) {
  if (undo_asked === seat) return t("You asked to undo. Waiting for {name} to answer.", { name });
  return undo_refused === seat ? t("{name} said no to the undo.", { name }) : "";
}

/**
 * @param {Game} game
 * @param {string} name
 * @returns {Mode}
 */
function answerMode(game, name) {
  const answered = game.campaign.frame.turn?.color === game.seat;
  const what = answered
    ? t("Their last move would be taken back, and your answer to it too.")
    : t("Their last move would be taken back.");
  return {
    stage: [h("h2", {}, t("{name} asks to undo", { name })), h("p", {}, what)],
    actions: [
      button(t("Let them undo"), () => negotiate(game, "grant"), { look: "primary wide" }),
      button(t("Say no"), () => negotiate(game, "refuse"), { look: "wide" }),
    ],
  };
}

/** @param {Game} game */
function undoButton(game) {
  const { duel } = game.campaign;
  if (!duel || !game.seat) return null;
  if (duel.undo_asked === game.seat) {
    return button(t("Never mind"), () => negotiate(game, "cancel"), { icon: "close" });
  }
  const disabled = !duel.can_take_back.includes(game.seat) || duel.undo_refused === game.seat;
  return button(t("Undo"), () => negotiate(game, "ask"), { icon: "undo", disabled });
}

const negotiate = guarded((/** @type {Game} */ game, /** @type {UndoStep} */ step) =>
  game.session.change((id, revision, signal) =>
    api.negotiate_undo({ id, body: { revision, step } }, signal),
  ),
);

/**
 * @param {Game} game
 * @param {Duel} duel
 */
function resultActions(game, duel) {
  if (isGuest) return moreButton(game);
  return [
    button(t("Play again"), () => rematch(game, duel), { look: "primary wide" }),
    button(t("Review"), `#/review/${game.campaign.id}`, { icon: "chart" }),
    moreButton(game),
  ];
}

const rematch = guarded(async (/** @type {Game} */ game, /** @type {Duel} */ duel) => {
  const { rules, frame } = game.campaign;
  const color = duel.seat;
  const [name, friend] = [color, opponent(color)].map((side) => frame.sides[side].name);
  const allow_help = duel.allowing_help.includes(color);
  const next = await api.start_live_duel({ body: { rules, color, name, friend, allow_help } });
  go("play", next.id);
});

/**
 * Tells of what the friend did that puts no stone on the board.
 * @param {Game} game
 * @param {Campaign} before
 */
function tellChange(game, before) {
  const { duel, frame, phase } = game.campaign;
  const was = before.duel;
  if (!duel || !was || !game.seat) return;
  const friend = opponent(game.seat);
  const name = game.nameOf(friend);
  if (duel.undo_asked === friend && was.undo_asked !== friend) {
    game.aside = null;
    game.past.forget();
    game.why.forget();
    sound("pass");
    announce(t("{name} asks to undo", { name }));
  }
  if (duel.undo_refused === game.seat && was.undo_refused !== game.seat) {
    announce(t("{name} said no to the undo.", { name }));
  }
  if (was.undo_asked === game.seat && frame.number < before.frame.number) {
    toast(t("{name} let you undo.", { name }));
  }
  if (duel.accepted.includes(friend) && !was.accepted.includes(friend)) {
    announce(t("{name} has accepted this count.", { name }));
  }
  if (phase === "counting" && was.accepted.length > duel.accepted.length) {
    toast(t("The marks changed, so both of you must accept again."));
  }
  if (duel.allowing_help.includes(friend) && !was.allowing_help.includes(friend)) {
    const offer = t("{name} allows hints and analysis. You can allow them under More.", { name });
    toast(duel.helped ? t("Hints and analysis are on, for both of you.") : offer);
  }
}
