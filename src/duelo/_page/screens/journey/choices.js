// What a person chooses for the whole journey: their character, and whether to see the scenes.

import { api } from "../../lib/api.js";
import { choice, dialog, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS, COLORS } from "../../lib/names.js";
import { complain, guarded } from "../../lib/notices.js";
import { control } from "../../lib/patch.js";
import { settings } from "../../lib/settings.js";
import { heading } from "../learn/bench.js";
import { dialogue, invention, portrait, vista } from "./scene.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Color, Journey, JourneyChoices } from "../../lib/types.js" */

const AIMS = {
  white: t("White stones. He wants the Fluxo to run free."),
  black: t("Black stones. He wants a perfect, fixed world."),
};

/** @param {JourneyChoices} changes */
function choose(changes) {
  return api.set_journey_choices({ body: { person: settings.name, ...changes } });
}

/**
 * The prologue, which ends in the choice of a character.
 * @param {HTMLElement} root
 * @param {Journey} journey
 * @param {(journey: Journey) => void} onChange
 */
export function drawPrologue(root, { prologue }, onChange) {
  const pick = guarded(async (/** @type {Color} */ character) =>
    onChange(await choose({ character })),
  );
  const sides = COLORS.map((color) =>
    h("button", { class: "button", onclick: () => pick(color) }, side(color)),
  );
  fill(
    root,
    heading(t("The Consagração"), "#/"),
    h(
      "section",
      { class: "panel tale" },
      vista({ id: "source", level: "aprendiz" }),
      dialogue(prologue),
      h("h2", {}, t("Whom will you guide?")),
      h("div", { class: "sides" }, sides),
      invention(),
    ),
  );
}

/**
 * The person's character, which opens the choices.
 * @param {Journey} journey
 * @param {(journey: Journey) => void} onChange
 */
export function choicesButton(journey, onChange) {
  const label = t("Character and story");
  const props = {
    class: "button bare quiet",
    title: label,
    "aria-label": label,
    onclick: () => openChoices(label, journey, onChange),
  };
  return control(label, h("button", props, portrait(journey.character)));
}

/**
 * The controls are drawn again after each save, so they show what is stored.
 * @param {string} title
 * @param {Journey} journey
 * @param {(journey: Journey) => void} onChange
 */
function openChoices(title, journey, onChange) {
  const controls = h("div", { class: "stack journey-choices" });
  let stored = journey;

  /** @param {JourneyChoices} changes */
  async function save(changes) {
    try {
      stored = await choose(changes);
      onChange(stored);
    } catch (error) {
      complain(error);
    }
    draw();
  }

  function draw() {
    /** @type {[Color, Child][]} */
    const sides = COLORS.map((color) => [color, side(color)]);
    const note = t("Without them, a chapter opens at its lesson or its duel.");
    fill(
      controls,
      choice(t("You guide"), sides, stored.character, (character) => save({ character }), "tiles"),
      h("small", {}, t("You can change sides at any time, and keep your progress.")),
      toggle(t("Show the scenes"), stored.scenes, (scenes) => save({ scenes }), note),
      h("details", {}, h("summary", {}, t("The prologue")), dialogue(stored.prologue)),
    );
  }

  draw();
  dialog(title, controls);
}

/** @param {Color} color */
function side(color) {
  return [portrait(color), h("b", {}, CHARACTERS[color]), h("small", {}, AIMS[color])];
}
