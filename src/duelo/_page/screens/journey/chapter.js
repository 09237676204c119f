// The frame around a chapter's steps, and the steps that are only read.

import { button } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { levelName } from "../../lib/names.js";
import { heading } from "../learn/bench.js";
import { medal } from "./art/medal.js";
import { dialogue, vista } from "./scene.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { JourneyChapter } from "../../lib/types.js" */

/** @typedef {JourneyChapter["steps"][number]} StepName */

/** @type {Record<StepName, string>} */
const STEP_NAMES = {
  scene: t("Scene"),
  idea: t("Lesson"),
  duel: t("Duel"),
  ceremony: t("Ceremony"),
  ending: t("Epilogue"),
};

/**
 * @param {JourneyChapter} chapter
 * @param {StepName} step
 */
export function stepAddress({ number }, step) {
  return `#/journey/${number}/${step}`;
}

/**
 * Draws a step under the chapter's title, with a way to each other step.
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 * @param {{step?: StepName, body: Child, actions: Child}} parts
 */
export function drawStep(root, chapter, { step, body, actions }) {
  const links = chapter.steps.map((name) => {
    const link = { href: stepAddress(chapter, name), "aria-current": name === step && "step" };
    return h("a", link, STEP_NAMES[name]);
  });
  fill(
    root,
    heading(chapter.title, "#/journey", t("Chapter {n}", { n: chapter.number })),
    links.length > 1 &&
      h("nav", { class: "chapter-steps", "aria-label": t("Parts of the chapter") }, links),
    body,
    h("div", { class: "onward" }, actions),
  );
}

/**
 * The button that leads on from a chapter that is over.
 * @param {JourneyChapter} chapter
 * @param {StepName} [after] the step on show, if it is one of those that follow the duel
 */
export function onwardButton(chapter, after = "duel") {
  const following = chapter.steps[chapter.steps.indexOf(after) + 1];
  if (following === "ending" || following === "ceremony") {
    const label = following === "ending" ? t("To the epilogue") : t("To the ceremony");
    return button(label, stepAddress(chapter, following), { look: "primary" });
  }
  const label = chapter.steps.includes("ending") ? t("Back to the map") : t("On with the journey");
  return button(label, "#/journey", { look: "primary" });
}

/**
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 */
export function sceneStep(root, chapter) {
  const idea = h("p", { class: "caveat" }, h("b", {}, t("The idea:")), " ", chapter.idea);
  const onward = chapter.learnt
    ? button(t("To the duel"), stepAddress(chapter, "duel"), { look: "primary" })
    : button(t("To the lesson"), stepAddress(chapter, "idea"), { look: "primary" });
  drawStep(root, chapter, {
    step: "scene",
    body: h("section", { class: "panel tale" }, vista(chapter), dialogue(chapter.scene), idea),
    actions: onward,
  });
}

/**
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 */
export function ceremonyStep(root, chapter) {
  const { level, ceremony } = chapter;
  const frame = { viewBox: "-180 -85 360 170", "aria-hidden": true };
  const body = h(
    "section",
    { class: "panel tale ceremony" },
    h("div", { class: `vista waters ${level}` }, svg("svg", frame, medal(level))),
    h("h2", {}, t("Rank earned: {rank}", { rank: levelName(level) })),
    dialogue(ceremony),
  );
  drawStep(root, chapter, { step: "ceremony", body, actions: onwardButton(chapter, "ceremony") });
}

/**
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 */
export function endingStep(root, chapter) {
  const body = h("section", { class: "panel tale" }, vista(chapter), dialogue(chapter.ending));
  drawStep(root, chapter, { step: "ending", body, actions: onwardButton(chapter, "ending") });
}
