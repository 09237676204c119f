// What a player can ask for, where that takes more than sending one action.

import { api } from "../../lib/api.js";
import { confirmed } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";
import { guarded, toast } from "../../lib/notices.js";
import { sound } from "../../lib/sound.js";
import { isForRank } from "./players.js";

/** @import { Game } from "./game.js" */

/**
 * Says why a point cannot be played, if it cannot.
 * @param {Game} game
 * @param {string} point
 */
export function refuse(game, point) {
  const why = game.campaign.illegal[point];
  if (!why) return false;
  toast(why);
  sound("refusal");
  return true;
}

export const askHint = guarded(async (/** @type {Game} */ game) => {
  const reply = await game.session.change((id, revision, signal) =>
    api.take_hint({ id, body: { revision } }, signal),
  );
  if (!reply) return;
  if (reply.hint.paid.length) game.payment.suggest(reply.hint.paid);
  game.setAside({ kind: "hint", hint: reply.hint, line: reply.line });
});

export const askEstimate = guarded(async (/** @type {Game} */ game) => {
  const estimate = await estimateOf(game);
  if (estimate) game.setAside({ kind: "estimate", estimate });
});

/** Passes, unless there are open borders to show first. */
export const askToPass = guarded(async (/** @type {Game} */ game) => {
  if (!game.helped) return game.act({ type: "play", point: null });
  const estimate = await estimateOf(game);
  if (!estimate) return;
  if (estimate.open.length) game.setAside({ kind: "borders", open: estimate.open });
  else await game.act({ type: "play", point: null });
});

/** @param {Game} game */
export async function undo(game) {
  if (game.campaign.phase === "finished") {
    const text = isForRank(game.campaign)
      ? t("It is over. Undoing takes back its result, and a later win earns no rank.")
      : t("It is over. Undoing takes back its result.");
    if (!(await confirmed(t("Reopen the campaign?"), text, t("Reopen")))) return;
  }
  const sent = game.act({ type: "undo" });
  if (!game.people.length) game.setPaused(true);
  await sent;
}

/** @param {Game} game */
export async function resign(game) {
  const color = game.me ?? game.campaign.frame.to_move;
  const text = t("{name} gives up, and the campaign ends.", { name: game.nameOf(color) });
  if (await confirmed(t("Resign?"), text, t("Resign"))) await game.act({ type: "resign", color });
}

/** @param {Game} game */
function estimateOf(game) {
  return game.session.ask((id, signal) => api.get_estimate({ id }, signal));
}
