// The buttons that several modes share.

import { SEATS } from "../../board/geometry.js";
import { button, dialog } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";
import { DIRECTIONS } from "../../lib/names.js";
import { toast } from "../../lib/notices.js";
import { configure, settings } from "../../lib/settings.js";
import { paceChoice } from "../../lib/topbar.js";
import { askToPass, undo } from "./commands.js";
import { openTurns } from "./history.js";
import { helpButtons, moreButton } from "./more.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function personActions(game) {
  const middle = game.campaign.options.table ? tableButtons(game) : helpButtons(game);
  return [passButton(game), undoButton(game), middle, moreButton(game)];
}

/** @param {Game} game */
export function watchingActions(game) {
  const label = game.paused ? t("Resume") : t("Pause");
  const icon = game.paused ? "play" : "pause";
  return [
    button(label, () => game.setPaused(!game.paused), { icon, key: "pause" }),
    button(t("One move"), () => game.step(), { icon: "last" }),
    button(t("Speed"), () => dialog(t("Speed"), paceChoice()), { icon: "skip" }),
    undoButton(game),
    moreButton(game),
  ];
}

/** @param {Game} game */
export function passButton(game) {
  const disabled = game.campaign.needs_thought || game.waiting;
  return button(t("Pass"), () => askToPass(game), { icon: "pass", disabled });
}

/** @param {Game} game */
export function undoButton(game) {
  if (game.way) return game.way.undoButton(game);
  return button(t("Undo"), () => undo(game), { icon: "undo", disabled: !game.campaign.can_undo });
}

/**
 * Fix and Rotate, in table mode.
 * @param {Game} game
 */
export function tableButtons(game) {
  return (
    game.campaign.options.table && [
      button(t("Fix a slip"), () => openTurns(game), { icon: "edit" }),
      button(t("Rotate"), rotate, { icon: "turn" }),
    ]
  );
}

/** @param {() => void} close */
export function closeButton(close) {
  return button(t("Close"), close, { icon: "close", look: "bare quiet corner" });
}

function rotate() {
  const seat = SEATS[(SEATS.indexOf(settings.seat) + 1) % SEATS.length];
  configure({ seat });
  toast(t("You are sitting on the {side} side.", { side: DIRECTIONS[seat] }));
}
