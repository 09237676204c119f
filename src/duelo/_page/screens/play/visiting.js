// What only the holder of an invitation sees: a campaign to watch, and a link that is withdrawn.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { countMode, resultMode } from "./count.js";
import { openTurns } from "./history.js";
import { personMode, showMode } from "./playing.js";

/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * @param {Game} game
 * @returns {Mode}
 */
export function watcherMode(game) {
  const { stage, scene, frame, tall } = playersMode(game);
  return {
    frame,
    tall,
    stage: [stage, h("p", { class: "how" }, t("You are watching."))],
    scene: { ...scene, pickable: false },
    actions: [
      button(t("Past moves"), () => openTurns(game), { icon: "history" }),
      button(t("Replay"), () => game.past.open(0), { icon: "first" }),
    ],
  };
}

/** @returns {Mode} */
export function shutOutMode() {
  const why = t("Your friend has withdrawn the invitation. Ask them for a new one.");
  const heading = h("h2", {}, t("This link no longer works"));
  return { stage: h("div", { role: "status" }, heading, h("p", {}, why)), actions: null };
}

/** @param {Game} game */
function playersMode(game) {
  const { count, phase } = game.campaign;
  if (game.show) return showMode(game, game.show);
  if (!count) return personMode(game);
  return phase === "finished" ? resultMode(game, count) : countMode(game, count);
}
