// The ways back to the journey from one of its duels. Each is null in any other campaign.

import { button } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";

/** @import { Game } from "./game.js" */

/**
 * Leads on from the result.
 * @param {Game} game
 */
export function journeyButton({ campaign: { id, chapter } }) {
  if (!chapter) return null;
  const address = `#/journey/${chapter.number}/after/${id}`;
  return button(t("Continue"), address, { look: "primary wide" });
}

/**
 * Leads to the duel's twist and terms.
 * @param {Game} game
 */
export function chapterButton({ campaign: { chapter } }) {
  if (!chapter) return null;
  return button(t("This chapter"), `#/journey/${chapter.number}/duel`, {
    icon: "map",
    look: "quiet",
  });
}
