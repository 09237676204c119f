// A scene: its picture, and the lines of the narrator and the two characters.

import { h, svg } from "../../lib/dom.js";
import { asset } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS } from "../../lib/names.js";
import { moved } from "../cards/art/brush.js";
import { landmark } from "./art/landmarks.js";
import { WIDTH, scenery } from "./art/scenery.js";

/** @import { Color, StoryLine } from "../../lib/types.js" */

const PORTRAITS = { white: "art/mago.svg", black: "art/geometra.svg" };

/** @param {Color} color */
export function portrait(color) {
  return h("img", { class: "portrait", src: asset(PORTRAITS[color]), alt: "" });
}

/**
 * A chapter's landmark, in the waters of its region.
 * @param {{id: string, level: string}} chapter
 */
export function vista({ id, level }) {
  const frame = { viewBox: `0 0 ${WIDTH} 150`, "aria-hidden": true };
  const subject = moved(`translate(${WIDTH / 2} 78) scale(1.15)`, landmark(id));
  return h("div", { class: `vista waters ${level}` }, svg("svg", frame, scenery(level), subject));
}

/** @param {StoryLine[]} lines */
export function dialogue(lines) {
  return h("div", { class: "dialogue" }, lines.map(line));
}

/** @param {StoryLine} line */
function line({ speaker, text }) {
  if (!speaker) return h("p", { class: "narration" }, text);
  const words = h("p", {}, h("b", {}, CHARACTERS[speaker]), " ", text);
  return h("div", { class: `speech ${speaker}` }, portrait(speaker), words);
}

/** Says whose story this is. */
export function invention() {
  return h(
    "small",
    {},
    t("The characters are the book's. The story and the map are this edition's own invention."),
  );
}
