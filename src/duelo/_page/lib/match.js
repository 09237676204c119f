// The campaign that gives a person an even fight.

import { api } from "./api.js";
import { go } from "./router.js";
import { settings } from "./settings.js";

/**
 * Starts it and goes to it. The player's own draft is left as it is.
 * @param {import("./types.js").Match} match
 * @param {AbortSignal} signal
 */
export async function startMatch({ level, grade, size, preset }, signal) {
  const draft = { name: settings.name, level, grade, size, preset };
  const plan = await api.plan_campaign({ body: { draft } }, signal);
  signal.throwIfAborted();
  const campaign = await api.start_campaign({ body: plan.campaign });
  if (!signal.aborted) go("play", campaign.id);
}
