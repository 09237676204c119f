// “Play now”.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { startMatch } from "../../lib/match.js";
import { CHARACTERS, rungName } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";

/**
 * Starts an even fight. It can be tapped before the game has said against whom.
 * @param {AbortSignal} signal
 */
export function quickStart(signal) {
  const askMatch = () => api.get_match({ person: settings.name }, signal);
  let about = t("A rival of your own strength");
  let isStarting = false;
  const says = h("span", { "aria-live": "polite" }, about);

  function tell() {
    says.textContent = isStarting ? t("Getting the campaign ready…") : about;
  }

  /** @param {import("../../lib/types.js").Match} match */
  function describe({ level, grade, size }) {
    about = `${CHARACTERS.black} (${rungName(level, grade)}), ${size}×${size}`;
    tell();
  }

  const onclick = guarded(async () => {
    isStarting = true;
    tell();
    try {
      await startMatch(await askMatch(), signal);
    } finally {
      isStarting = false;
      tell();
    }
  });
  // The screen itself says so if the library cannot be read.
  askMatch().then(describe, tell);
  const label = h("span", {}, h("b", {}, t("Play now")), says);
  return h("button", { class: "button start", onclick }, icon("play"), label);
}
