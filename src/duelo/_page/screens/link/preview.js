// What a link holds, before it is stored: its board, its players and its terms.

import { Board } from "../../board/board.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { COLOR_NAMES, COLORS, levelName, playerName } from "../../lib/names.js";

/** @import { Arrival, Color } from "../../lib/types.js" */

/** @param {Arrival} arrival */
export function preview(arrival) {
  const { frame, result } = arrival;
  const board = new Board();
  board.draw({ rows: frame.board, last: frame.turn?.move, dead: result?.dead });
  const players = COLORS.map((color) =>
    h("b", {}, h("i", { class: `pebble ${color}` }), " ", nameIn(arrival, color)),
  );
  return h(
    "figure",
    { class: "stack" },
    board.element,
    h(
      "figcaption",
      { class: "panel" },
      h("div", { class: "row spread" }, players),
      h("small", {}, terms(arrival).join(" · ")),
    ),
  );
}

/**
 * @param {Arrival} arrival
 * @param {Color} color
 */
export function nameIn({ frame }, color) {
  const { name, level } = frame.sides[color];
  return playerName(color, name, level);
}

/** @param {Arrival} arrival */
function terms({ rules, frame, other_rules }) {
  const paid = COLORS.find((color) => frame.sides[color].komi > 0);
  const taker = { color: COLOR_NAMES[rules.handicap_to] };
  const lines = [
    `${rules.size}×${rules.size}`,
    plural("{n} move", "{n} moves", frame.number),
    paid &&
      t("{komi} of komi for {color}", { komi: frame.sides[paid].komi, color: COLOR_NAMES[paid] }),
    rules.handicap > 0 &&
      plural(
        "{n} handicap stone for {color}",
        "{n} handicap stones for {color}",
        rules.handicap,
        taker,
      ),
    rules.human_dice !== "none" &&
      t("people roll dice, as {level}", { level: levelName(rules.human_dice) }),
    other_rules.length > 0 && t("house rules: {names}", { names: other_rules.join(", ") }),
  ];
  return lines.filter(Boolean);
}
