// “Play now”.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { settings } from "../../lib/settings.js";

/**
 * Starts the campaign of an empty draft, and leaves the player's own draft as it is.
 * @param {AbortSignal} signal
 */
export function quickStart(signal) {
  const about = t("8×8 against the Aprendiz");
  const says = h("span", { "aria-live": "polite" }, about);
  const onclick = guarded(async () => {
    says.textContent = t("Getting the campaign ready…");
    try {
      const plan = await api.plan_campaign({ body: { draft: { name: settings.name } } }, signal);
      signal.throwIfAborted();
      const campaign = await api.start_campaign({ body: plan.campaign });
      if (!signal.aborted) go("play", campaign.id);
    } finally {
      says.textContent = about;
    }
  });
  const label = h("span", {}, h("b", {}, t("Play now")), says);
  return h("button", { class: "button start", onclick }, icon("play"), label);
}
