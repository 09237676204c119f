// A chapter's duel before it starts: the rival, the twist and the terms.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { thumbnail } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS, opponent, rungName } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { settings } from "../../lib/settings.js";
import { drawStep } from "./chapter.js";
import { portrait } from "./scene.js";

/** @import { JourneyChapter } from "../../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 * @param {{signal: AbortSignal}} visit
 */
export function duelStep(root, chapter, { signal }) {
  const { duel, character, level, grade, state } = chapter;
  const rival = opponent(character);
  const rung = t("Oráculo: {rung}", { rung: rungName(level, grade) });
  const skipping = t(
    "This chapter lies further on. Already play Go? Win its duel, and the journey goes on from here.",
  );
  const body = h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "rival" },
      portrait(rival),
      h("div", {}, h("h2", {}, t("Against the {name}", { name: CHARACTERS[rival] })), rung),
    ),
    state === "ahead" && h("p", { class: "caveat" }, skipping),
    h("p", {}, duel.twist),
    h(
      "div",
      { class: "terms" },
      thumbnail(duel),
      h(
        "ul",
        {},
        duel.terms.map((term) => h("li", {}, term)),
      ),
    ),
    duel.trial && h("p", { class: "caveat" }, duel.trial),
  );
  drawStep(root, chapter, {
    step: "duel",
    body: [helpOffer(chapter, signal), body],
    actions: startButton(chapter, t("Begin the duel"), signal),
  });
}

/**
 * Starts the chapter's duel, or goes back to the one that is under way.
 * @param {JourneyChapter} chapter
 * @param {string} label
 * @param {AbortSignal} signal
 */
export function startButton(chapter, label, signal) {
  const { under_way } = chapter.duel;
  if (under_way) return button(t("Back to the duel"), `#/play/${under_way}`, { look: "primary" });
  return button(label, starter(chapter, false, signal), { look: "primary" });
}

/**
 * An easier duel, if the game offers one.
 * @param {JourneyChapter} chapter
 * @param {AbortSignal} signal
 */
export function helpOffer(chapter, signal) {
  if (!chapter.duel.help) return null;
  return h(
    "section",
    { class: "panel stack help" },
    h("h2", {}, t("Would you like a hand?")),
    h("p", {}, chapter.duel.help),
    button(t("Duel with help"), starter(chapter, true, signal), { icon: "hint" }),
  );
}

/**
 * @param {JourneyChapter} chapter
 * @param {boolean} helped
 * @param {AbortSignal} signal
 */
function starter({ number }, helped, signal) {
  return guarded(async () => {
    const body = { person: settings.name, helped };
    const campaign = await api.start_chapter_duel({ number, body });
    if (!signal.aborted) go("play", campaign.id);
  });
}
