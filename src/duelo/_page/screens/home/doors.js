// The ways from the first screen to the others.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { control } from "../../lib/patch.js";

/** @import { Home } from "../../lib/types.js" */

/**
 * The four doors.
 * @param {Home | null} home null until the library has answered
 */
export function doors(home) {
  return [
    door("#/learn", "book", t("Learn"), learnLine(home?.drills_due ?? 0)),
    door("#/new", "plus", t("New campaign"), t("Character, level and territory.")),
    door("#/duel", "people", t("Duel a friend"), duelsLine(home?.duels_due ?? 0)),
    door("#/library", "shelf", t("Library"), t("Resume, replay and review.")),
  ];
}

/** @param {number} due */
function learnLine(due) {
  if (!due) return t("Lessons and puzzles.");
  return plural("{n} drill for today.", "{n} drills for today.", due);
}

/** @param {number} due */
function duelsLine(due) {
  if (!due) return t("Each on your own phone.");
  return plural("{n} duel waits for you.", "{n} duels wait for you.", due);
}

/** The small links of the footer. */
export function sideDoors() {
  return [
    button(t("Table mode"), "#/new/table", { look: "quiet" }),
    button(t("Progress"), "#/progress", { look: "quiet" }),
    button(t("Rules"), "#/rules", { look: "quiet" }),
  ];
}

/**
 * @param {string} href
 * @param {import("../../lib/icons.js").IconName} picture
 * @param {string} title
 * @param {string} line
 */
function door(href, picture, title, line) {
  const link = { class: "panel", href, "data-key": title };
  return control(title, h("a", link, icon(picture), h("b", {}, title), h("small", {}, line)));
}
