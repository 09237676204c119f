// What the Oráculo's character says to the person opposite.

import { h } from "../../lib/dom.js";
import { CHARACTERS } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { turnWords } from "../../lib/telling.js";

/** @import { Frame, Turn } from "../../lib/types.js" */

/**
 * The remark with its speaker's name, or an empty text if there is none or they are turned off.
 * @param {Frame} frame
 */
export function remarkText({ remark }) {
  return remark && settings.remarks ? `${CHARACTERS[remark.speaker]}: “${remark.says}”` : "";
}

/** @param {Frame} frame */
export function remarkOf(frame) {
  const text = remarkText(frame);
  return text ? h("p", { class: "remark" }, text) : null;
}

/**
 * A turn's sentences. A remark takes the place of the story, as a phone has no room for both.
 * @param {Frame} frame
 * @param {Turn} turn
 * @param {import("../../lib/dom.js").Child} playout
 */
export function wordsWithRemark(frame, turn, playout) {
  const remark = remarkOf(frame);
  return [turnWords(remark ? { ...turn, story: "" } : turn, playout), remark];
}
