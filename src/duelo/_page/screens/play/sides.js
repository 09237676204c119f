// What stays on show for each side: who they are, their stones, and their pool of dice.

import { button, dialog } from "../../lib/controls.js";
import { die, kindOf } from "../../lib/dice.js";
import { fill, h } from "../../lib/dom.js";
import { asset } from "../../lib/edition.js";
import { plural, t } from "../../lib/i18n.js";
import { CHARACTERS, COLOR_NAMES, COLORS, opponent, rungName } from "../../lib/names.js";

/** @import { Color, Frame, Kind } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */

const PORTRAITS = { white: "art/mago.svg", black: "art/geometra.svg" };

/** A side's card. It is made once, so that its portrait does not flicker. */
export class Seat {
  #words = h("div");

  /** @param {Color} color */
  constructor(color) {
    this.color = color;
    const portrait = h("img", { src: asset(PORTRAITS[color]), alt: COLOR_NAMES[color] });
    const face = h("span", {}, portrait, h("i", { class: `pebble ${color}` }));
    this.element = h("div", { class: `seat ${color}` }, face, this.#words);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} playing
   * @param {Node | null} presence a ribbon that says whether its player is there
   */
  draw(frame, playing, presence) {
    const { name, level, grade, prisoners, stock } = frame.sides[this.color];
    const moving = playing && frame.to_move === this.color;
    this.element.setAttribute("aria-current", String(moving));
    fill(
      this.#words,
      presence,
      level && h("span", { class: "ribbon" }, rungName(level, grade)),
      h("b", {}, level || !name ? CHARACTERS[this.color] : name),
      h("small", {}, plural("{n} prisoner", "{n} prisoners", prisoners)),
      stock !== null && h("small", {}, t("Stock: {n}", { n: stock })),
    );
  }
}

/** @param {Frame} frame */
export function hasPool({ sides }) {
  return COLORS.some((color) => sides[color].pool);
}

/**
 * Each side's pool. The one in use comes first, as a phone has room for no more.
 * @param {Game} game
 * @param {Frame} frame
 */
export function poolsOf(game, frame) {
  const present = !game.past.frame;
  const show = present ? game.show : null;
  const turn = show?.turn ?? frame.turn;
  const rolled = present && !show && game.campaign.dice?.rolled.length;
  const first = rolled || !turn ? frame.to_move : turn.color;
  return [first, opponent(first)].map((color) => {
    const { pool } = frame.sides[color];
    const paid = color === turn?.color ? (show?.paid ?? turn.paid) : [];
    return pool && poolOf(color, game.nameOf(color), pool, paid);
  });
}

/**
 * Opens the pools in a dialog, since a phone does not always have room for them.
 * @param {Game} game
 */
export function poolsButton(game) {
  const { frame } = game.campaign;
  const open = () => dialog(t("Dice pool"), poolsOf(game, frame));
  return hasPool(frame) && button(t("Dice pool"), open, { icon: "die", look: "quiet" });
}

/**
 * A pool as each face with its number, so that 800 dice take the room of 16.
 * @param {Color} color
 * @param {string} name
 * @param {Record<string, number>} pool
 * @param {string[]} paid
 */
function poolOf(color, name, pool, paid) {
  const total = Object.values(pool).reduce((sum, n) => sum + n, 0);
  const chip = (/** @type {[string, number]} */ [face, n]) => {
    const classes = ["chip", paid.includes(face) && "paid", n === 0 && "none"].filter(Boolean);
    return h("span", { class: classes.join(" ") }, die(face), n > 0 && h("b", {}, n));
  };
  const chips = (/** @type {Kind} */ kind) =>
    Object.entries(pool)
      .filter(([face]) => kindOf(face) === kind)
      .map(chip);
  const caption = h("small", {}, t("Pool"), h("b", {}, plural("{n} die", "{n} dice", total)));
  return h(
    "section",
    { class: "pool", "aria-label": t("The pool of {name}", { name: COLOR_NAMES[color] }) },
    h("p", { class: "owner" }, h("i", { class: `pebble ${color}` }), h("span", {}, name)),
    h("div", {}, chips("strategy"), chips("precision")),
    h("div", {}, chips("cardinal"), chips("diagonal"), caption),
  );
}
