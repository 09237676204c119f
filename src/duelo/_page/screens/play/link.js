// A duel by link: sending what this player has done, and waiting for the friend's link.

import { api } from "../../lib/api.js";
import { button, dialog } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { giveLink, pasteForm } from "../../lib/links.js";
import { opponent } from "../../lib/names.js";
import { complain, guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { turnDice, turnWords } from "../../lib/telling.js";
import { countMode } from "./count.js";
import { moreButton } from "./more.js";

/** @import { Link } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/** @type {import("./ways.js").Way} */
export const linkWay = {
  adapt(game, mode, moment) {
    const { link } = game.campaign;
    if (!link) return mode;
    if (moment === "result") return resultMode(game, mode, link);
    if (link.stage === "yours") return withNews(game, mode, link);
    return link.stage === "unsent" ? unsentMode(game, link) : sentMode(game, link);
  },
  undoButton,
  menu(game) {
    const { link, phase, count } = game.campaign;
    const look = "quiet";
    const maySend = phase !== "counting" || link?.stage !== "yours";
    const mayPlayOn = count?.can_play_on && link?.stage === "unsent";
    const playOn = () => game.act({ type: "play_on" });
    return [
      mayPlayOn && button(t("Play on"), playOn, { icon: "play", look }),
      maySend && button(t("Send the link"), () => send(game), { icon: "send", look }),
      phase !== "finished" && button(t("Paste a link"), paste, { icon: "link", look }),
      phase !== "playing" && link?.can_undo && undoButton(game, look),
    ];
  },
};

/**
 * The player's own turn, with what the friend's link took off the board or changed in the count.
 * @param {Game} game
 * @param {Mode} mode
 * @param {Link} link
 * @returns {Mode}
 */
function withNews(game, mode, { news, remarked, is_invitation }) {
  const { frame, phase } = game.campaign;
  const taken = phase === "playing" ? (frame.turn?.captured ?? []) : [];
  const first = t("Make your first move. Then you send {name} the link.", friendOf(game));
  return {
    ...mode,
    stage: [
      news && h("p", { class: "caution" }, news),
      mode.stage,
      taken.length > 0 && prompt(t("Taken: {points}.", { points: taken.join(", ") })),
      is_invitation && frame.number === 0 && prompt(first),
    ],
    scene: {
      ...mode.scene,
      marks: [
        ...(mode.scene?.marks ?? []),
        { kind: "lit", points: remarked },
        { kind: "dot", points: taken },
      ],
    },
  };
}

/**
 * @param {Game} game
 * @param {Link} link
 * @returns {Mode}
 */
function unsentMode(game, { is_invitation }) {
  const friend = friendOf(game);
  const says = is_invitation
    ? t("Send the link to challenge {name}.", friend)
    : t("Now send {name} the link.", friend);
  const actions = [sendButton(game, t("Send")), undoButton(game), moreButton(game)];
  return { ...standing(game, says), actions };
}

/**
 * Marks that were sent stay as they are, since the friend may be accepting them.
 * @param {Game} game
 * @param {Link} link
 * @returns {Mode}
 */
function sentMode(game, { is_invitation }) {
  const friend = friendOf(game);
  const says = is_invitation
    ? t("If {name} accepts, a link will come back. Tap it, or paste it here.", friend)
    : t("Waiting for a link from {name}. Tap it, or paste it here.", friend);
  const { stage, scene, tall } = standing(game, says);
  return {
    stage,
    tall,
    scene: { ...scene, pickable: false },
    actions: [
      button(t("Paste a link"), paste, { icon: "link", look: "wide" }),
      button(t("Send again"), () => send(game), { icon: "send" }),
      moreButton(game),
    ],
  };
}

/**
 * The count or the last turn, under a word on the link.
 * @param {Game} game
 * @param {string} says
 * @returns {Mode}
 */
function standing(game, says) {
  const { count, frame } = game.campaign;
  if (count) {
    const mode = countMode(game, count);
    return {
      ...mode,
      stage: [prompt(`${t("You have accepted this count.")} ${says}`), mode.stage],
    };
  }
  const told = frame.turn && [turnDice(frame.turn), turnWords(frame.turn)];
  return { stage: [told, prompt(says)], scene: { region: frame.turn?.region }, actions: null };
}

/**
 * @param {Game} game
 * @param {Mode} mode
 * @param {Link} link
 * @returns {Mode}
 */
function resultMode(game, mode, { stage }) {
  const rest = [
    button(t("Review"), `#/review/${game.campaign.id}`, { icon: "chart" }),
    moreButton(game),
  ];
  if (stage === "over") {
    const again = button(t("Rematch"), () => rematch(game), { look: "primary wide" });
    return { ...mode, actions: [again, rest] };
  }
  const says = t("Now send {name} the link.", friendOf(game));
  const actions = [sendButton(game, t("Send the result")), rest];
  return { ...mode, stage: [prompt(says), mode.stage], actions };
}

/**
 * @param {Game} game
 * @param {string} label
 */
function sendButton(game, label) {
  return button(label, () => send(game), { icon: "send", look: "primary wide" });
}

/**
 * @param {Game} game
 * @param {string} [look]
 */
function undoButton(game, look) {
  const disabled = !game.campaign.link?.can_undo;
  return button(t("Undo"), () => undo(game), { icon: "undo", look, disabled });
}

const send = guarded(async (/** @type {Game} */ game) => {
  const link = await game.session.ask((id, signal) => api.get_duel_link({ id }, signal));
  const { revision } = game.campaign;
  const noteSent = () =>
    game.session
      .change((id, _, signal) => api.note_link_sent({ id, body: { revision } }, signal))
      .catch(complain);
  if (link) giveLink(t("Send to {name}", friendOf(game)), link, noteSent);
});

const undo = guarded((/** @type {Game} */ game) =>
  game.session.change((id, revision, signal) =>
    api.undo_unsent({ id, body: { revision } }, signal),
  ),
);

const rematch = guarded(async (/** @type {Game} */ game) => {
  const next = await api.offer_rematch({ id: game.campaign.id });
  go("play", next.id);
});

function paste() {
  dialog(t("Paste a link"), pasteForm());
}

/**
 * The facts of a sentence about the friend, who may give a name only on accepting.
 * @param {Game} game
 */
function friendOf(game) {
  const { link, frame } = game.campaign;
  const color = opponent(game.seat ?? "white");
  const isUnknown = link?.is_invitation && !frame.sides[color].name;
  return { name: isUnknown ? t("your friend") : game.nameOf(color) };
}

/** @param {string} text */
function prompt(text) {
  return h("p", { class: "prompt" }, text);
}
