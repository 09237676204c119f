// What the reader of a link is asked before anything is stored.

import { button, field, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS, COLOR_NAMES, opponent } from "../../lib/names.js";
import { configure, settings } from "../../lib/settings.js";
import { nameIn } from "./preview.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Arrival, Color, Opening } from "../../lib/types.js" */

/** @typedef {Omit<Opening, "text">} Answer */
/** @typedef {(answer: Answer) => unknown} Reply */
/** @typedef {{title: string, content: Child}} Question */

/**
 * Null if the link needs no answer.
 * @param {Arrival} arrival
 * @param {Reply} reply
 * @returns {Question | null}
 */
export function questionFor(arrival, reply) {
  const { outcome, seat } = arrival;
  if (outcome === "shared") return shared(arrival, reply);
  if (!seat || outcome === "taken" || outcome === "known") return null;
  const ask = { invited, own, crossed, rewrites, in_your_seat: inYourSeat }[outcome];
  return ask(arrival, seat, reply);
}

/**
 * @param {Arrival} arrival
 * @param {Reply} reply
 */
function shared({ title, result, frame }, reply) {
  const keep = () => reply({ confirm: true });
  return {
    title: title || (frame.number ? t("A shared campaign") : t("A shared position")),
    content: [
      result && h("p", {}, h("b", {}, result.result)),
      h("p", {}, t("Keep it in your library to replay it, study it or play on from it.")),
      button(t("Keep and open"), keep, { look: "primary" }),
      button(t("Not now"), "#/", { look: "quiet" }),
    ],
  };
}

/**
 * @param {Arrival} arrival
 * @param {Color} seat
 * @param {Reply} reply
 */
function invited(arrival, seat, reply) {
  const { frame, friend_allows_help, longest_name } = arrival;
  const sender = opponent(seat);
  const friend = { name: nameIn(arrival, sender) };
  const isSendersDevice = settings.name === frame.sides[sender].name;
  let name = (isSendersDevice ? "" : settings.name) || frame.sides[seat].name;
  let allow_help = friend_allows_help;

  function accept() {
    if (!settings.name) configure({ name: name.trim() });
    reply({ seat, confirm: true, name, allow_help });
  }

  const side = { character: CHARACTERS[seat], color: COLOR_NAMES[seat] };
  const helpNote = friend_allows_help
    ? t("{name} allows them. They are on while you both do.", friend)
    : t("They are on only if {name} allows them too.", friend);
  const asSender = () => reply({ seat: sender, confirm: true, allow_help: friend_allows_help });
  return {
    title: invitationTitle(arrival, friend),
    content: [
      h("p", {}, t("You play {character} ({color}). After each move, you send a link back.", side)),
      field(t("Your name (optional)"), { value: name, maxlength: longest_name }, (typed) => {
        name = typed;
      }),
      toggle(
        t("Allow hints and analysis"),
        allow_help,
        (on) => {
          allow_help = on;
        },
        helpNote,
      ),
      button(t("Accept the duel"), accept, { look: "primary", icon: "play" }),
      button(t("I am {name}, on another device", friend), asSender, { look: "quiet" }),
    ],
  };
}

/**
 * @param {Arrival} arrival
 * @param {{name: string}} friend
 */
function invitationTitle({ has_begun, is_rematch }, friend) {
  if (has_begun) return t("Go on with the duel against {name} here?", friend);
  return is_rematch ? t("{name} wants a rematch", friend) : t("{name} challenges you", friend);
}

/**
 * @param {Arrival} arrival
 * @param {Color} seat
 * @param {Reply} reply
 */
function own(arrival, seat, reply) {
  const sender = opponent(seat);
  const names = { sender: nameIn(arrival, sender), friend: nameIn(arrival, seat) };
  const iAm = (/** @type {Color} */ color) =>
    button(t("I am {name}", { name: nameIn(arrival, color) }), () => reply({ seat: color }), {
      key: color,
    });
  return {
    title: t("Who is opening this link?"),
    content: [
      h("p", {}, t("{sender} made it in this same library, for {friend}.", names)),
      iAm(sender),
      iAm(seat),
    ],
  };
}

/** @param {Arrival} arrival */
function crossed(arrival) {
  return {
    title: t("Your links crossed"),
    content: [
      h("p", {}, arrival.says),
      h("p", {}, t("If your friend has not seen the result, send your link again.")),
      myCopy(arrival),
    ],
  };
}

/**
 * @param {Arrival} arrival
 * @param {Color} seat
 * @param {Reply} reply
 */
function rewrites(arrival, seat, reply) {
  const advice = t(
    "Your campaign is as it was. Talk to your friend: send them your link again, or go on from theirs as a separate campaign.",
  );
  return {
    title: t("This link does not match your duel"),
    content: [
      h("p", { class: "problem", role: "alert" }, arrival.says),
      h("p", {}, advice),
      myCopy(arrival),
      button(t("Keep theirs as a separate campaign"), () => reply({ seat, confirm: true })),
    ],
  };
}

/**
 * @param {Arrival} arrival
 * @param {Color} seat
 * @param {Reply} reply
 */
function inYourSeat(arrival, seat, reply) {
  const advice = t("Take it only if that was you, on another device or before a backup came back.");
  return {
    title: t("Was that you?"),
    content: [
      h("p", { class: "problem", role: "alert" }, arrival.says),
      h("p", {}, advice),
      button(t("It was me: take the link"), () => reply({ seat, confirm: true })),
      myCopy(arrival),
    ],
  };
}

/** @param {Arrival} arrival */
function myCopy({ campaign }) {
  return button(t("Open my campaign"), `#/play/${campaign}`, { look: "primary" });
}
