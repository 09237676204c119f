// The draft's controls that more than one screen, or part of a screen, shows.

import { button, choice, field, stepper } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { unchosen } from "../../lib/draft.js";
import { number, t } from "../../lib/i18n.js";
import { COLOR_NAMES, DIRECTIONS, levelName, LEVELS } from "../../lib/names.js";
import { configure, settings } from "../../lib/settings.js";

/** @import { Planner, Preset } from "../../lib/planner.js" */

/** @type {Record<Preset, string>} */
const PRESET_NAMES = {
  book: t("Book"),
  balanced: t("Balanced"),
  measured: t("Fair komi"),
  go: t("Ordinary Go"),
  custom: t("My rules"),
};

const PRESET_NOTES = {
  book: t(
    "As printed: White moves first and also gets the komi, the bonus points. Balanced evens that out.",
  ),
  balanced: t(
    "The book gives White both the first move and the komi. Here the komi goes to whoever moves second.",
  ),
  go: t("Black moves first, White gets the komi, and the stones never run out."),
  custom: t("The settings that you chose on the Rules screen."),
};

/**
 * @param {Planner} planner
 * @returns {[Preset, string][]}
 */
export function presetOptions({ plan }) {
  return plan.presets.map(({ name }) => [name, PRESET_NAMES[name]]);
}

/**
 * The presets, with a word on the chosen one.
 * @param {Planner} planner
 */
export function presetChoice(planner) {
  const { plan, preset } = planner;
  const about = preset === "measured" ? plan.about_fair_komi : PRESET_NOTES[preset];
  return h(
    "div",
    { class: "wrapping" },
    choice(t("Rules"), presetOptions(planner), preset, (name) => planner.choosePreset(name)),
    h("small", {}, about),
  );
}

/**
 * Why the typed komi was refused, or else how it departs from the preset's, if it does.
 * @param {Planner} planner
 */
export function komiNote(planner) {
  const { plan, rules } = planner;
  if ("komi" in plan.problems) return problem(plan.problems.komi);
  if (!plan.komi.overridden) return null;
  const says = t("You changed the komi of “{rules}”. It is now {komi}, for {color}.", {
    rules: PRESET_NAMES[plan.preset],
    komi: rules.komi,
    color: COLOR_NAMES[plan.komi.to],
  });
  const restore = () => planner.choose(unchosen(["komi", "komi_to"]));
  return h(
    "div",
    { class: "row" },
    h("p", { class: "caveat", role: "status" }, says),
    button(t("Restore the komi"), restore, { icon: "undo", look: "quiet" }),
  );
}

/** @param {Planner} planner */
export function komiField(planner) {
  const planned = number(planner.rules.komi);
  const props = {
    value: planner.draft.komi ?? planned,
    placeholder: planned,
    inputmode: "decimal",
    "aria-invalid": "komi" in planner.plan.problems,
  };
  return field(t("Komi"), props, (komi) => planner.choose({ komi }));
}

/**
 * @param {string} legend
 * @param {Planner} planner
 */
export function sizeStepper(legend, planner) {
  const { size, plan } = planner;
  return stepper(
    legend,
    size,
    [Math.min(...plan.sizes), Math.max(...plan.sizes)],
    (chosen) => planner.choose({ size: chosen }),
    `${size}×${size}`,
  );
}

/**
 * @param {string} legend
 * @param {string} level
 * @param {(level: string) => void} onChoose
 */
export function levelChoice(legend, level, onChoose) {
  /** @type {[string, string][]} */
  const levels = LEVELS.map((name) => [name, levelName(name)]);
  return h("div", { class: "levels" }, choice(legend, levels, level, onChoose));
}

/**
 * The side of the real board at which the player sits. It is a setting of this browser.
 * @param {() => void} [onChoose]
 */
export function seatChoice(onChoose) {
  return choice(
    t("The side where you sit"),
    ["S", "O", "N", "L"].map((seat) => [seat, DIRECTIONS[seat]]),
    settings.seat,
    (seat) => {
      configure({ seat });
      onChoose?.();
    },
  );
}

/**
 * Where a choice could not be followed, and why any value but the komi was refused.
 * @param {Planner} planner
 */
export function notes({ plan }) {
  const refused = Object.entries(plan.problems).filter(([key]) => key !== "komi");
  return [
    plan.notes.map((note) => h("p", { class: "caveat", role: "alert" }, note)),
    refused.map(([, cause]) => problem(cause)),
  ];
}

/**
 * What would make a campaign between two people more even, if anything would.
 * @param {Planner} planner
 */
export function evenerTerms(planner) {
  const { evener } = planner.plan;
  if (!evener) return null;
  const { says, label, preset, handicap, handicap_to } = evener;
  const take = () =>
    preset ? planner.choosePreset(preset) : planner.choose({ handicap, handicap_to });
  return h(
    "div",
    { class: "row" },
    h("p", { class: "caveat", role: "status" }, says),
    button(label, take, { icon: "check", key: "evener" }),
  );
}

/** @param {string} cause */
function problem(cause) {
  return h("p", { class: "problem", role: "alert" }, cause);
}
