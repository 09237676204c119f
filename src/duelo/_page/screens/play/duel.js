// A duel with a friend on another device: the wait for their move, the count that both must
// accept, and the help that both must allow. What differs between the ways is in `ways.js`.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { opponent } from "../../lib/names.js";
import { undoButton } from "./buttons.js";
import { countMode, resultMode } from "./count.js";
import { moreButton } from "./more.js";
import { oracleMode, personMode } from "./playing.js";

/** @import { Color, Count, Duel } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Moment } from "./ways.js" */

/**
 * @param {Game} game
 * @param {Duel} duel
 * @param {Color} seat
 * @returns {Mode}
 */
export function duelMode(game, duel, seat) {
  const { count, phase, needs_thought } = game.campaign;
  /** @type {(mode: Mode, moment: Moment) => Mode} */
  const adapted = (mode, moment) => game.way?.adapt(game, mode, moment) ?? mode;
  if (needs_thought) return oracleMode(game);
  if (!count) return adapted(personMode(game), game.waiting ? "waiting" : "turn");
  if (phase === "finished") return adapted(resultMode(game, count), "result");
  const moment = duel.accepted.includes(seat) ? "accepted" : "count";
  return adapted(sharedCountMode(game, count, duel, seat), moment);
}

/**
 * @param {Game} game
 * @param {Count} count
 * @param {Duel} duel
 * @param {Color} seat
 * @returns {Mode}
 */
function sharedCountMode(game, count, { accepted }, seat) {
  const mode = countMode(game, count);
  const name = game.nameOf(opponent(seat));
  const say = (/** @type {string} */ text) => [h("p", { class: "prompt" }, text), mode.stage];
  if (accepted.includes(opponent(seat))) {
    return { ...mode, stage: say(t("{name} has accepted this count.", { name })) };
  }
  if (!accepted.includes(seat)) {
    return { ...mode, stage: say(t("Both of you must accept the count as it is marked.")) };
  }
  const playOn = button(t("Play on"), () => game.act({ type: "play_on" }), { icon: "play" });
  return {
    ...mode,
    stage: say(t("You have accepted. Waiting for {name}.", { name })),
    actions: [count.can_play_on && playOn, undoButton(game), moreButton(game)],
  };
}
