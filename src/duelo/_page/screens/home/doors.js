// The ways from the first screen to the others.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { control } from "../../lib/patch.js";

/** @import { Home } from "../../lib/types.js" */

/**
 * The four doors.
 * @param {Home | null} _home null until the library has answered
 */
export function doors(_home) {
  return [
    door("#/learn", "book", t("Learn"), t("Lessons and puzzles.")),
    door("#/new", "plus", t("New campaign"), t("Character, level and territory.")),
    door("#/new/table", "table", t("Table mode"), t("Beside your real board.")),
    door("#/library", "shelf", t("Library"), t("Resume, replay and review.")),
  ];
}

/** The small links of the footer. */
export function sideDoors() {
  return [
    button(t("Progress"), "#/progress", { look: "quiet" }),
    button(t("Cards and set-up"), "#/cards", { look: "quiet" }),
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
