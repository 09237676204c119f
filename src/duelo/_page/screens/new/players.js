// Who plays: the characters, the levels and the names.

import { choice, field, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { asset } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS, COLOR_NAMES, COLORS, GRADES } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { levelChoice } from "./fields.js";

/** @import { Planner } from "../../lib/planner.js" */
/** @import { Color, Plan } from "../../lib/types.js" */

/** @type {[Plan["players"], string][]} */
const KINDS = [
  ["solo", t("Solo")],
  ["people", t("Two people")],
  ["oracles", t("Two Oráculos")],
];

/** @type {Record<string, string>} */
const LEVEL_NOTES = {
  aprendiz: t("Obeys all four dice that it rolls, and makes a beginner's slips."),
  iniciado: t("Chooses between its two Direction dice."),
  iluminado: t("Picks its payment from a hand of sixteen dice."),
  mestre: t("Pays with any dice of its pool, and reads a little ahead."),
  mago: t("Pays with any dice of its pool, and reads deeply."),
};

/** @type {Record<number, string>} */
const GRADE_NOTES = {
  1: t("The gentlest grade of this level: it misses the most."),
  2: t("Misses less than grade 1."),
  3: t("One step short of this level's best."),
  4: t("This level at its best. Only this grade earns the rank."),
};

const PORTRAITS = { white: asset("art/mago.svg"), black: asset("art/geometra.svg") };

/** @param {Planner} planner */
export function players(planner) {
  const kind = planner.draft.players ?? planner.plan.players;
  const fields = { solo, people, oracles }[kind];
  return [
    choice(t("Who plays"), KINDS, kind, (players) => planner.choose({ players })),
    fields(planner),
    kind !== "people" && diceSwitch(planner),
  ];
}

/** @param {Planner} planner */
function diceSwitch(planner) {
  return toggle(
    t("No dice"),
    planner.draft.dice === false,
    (off) => planner.choose({ dice: !off }),
    t("The Oráculo may play anywhere, so it is stronger. A win earns no rank."),
  );
}

/** @param {Planner} planner */
function solo(planner) {
  const { draft, plan } = planner;
  const props = { value: draft.name ?? settings.name, maxlength: plan.longest_name };
  return [
    choice(
      t("Your character"),
      COLORS.map((color) => [color, character(color)]),
      draft.color ?? plan.color,
      (color) => planner.choose({ color }),
      "tiles",
    ),
    describedLevel(planner, t("The Oráculo's level"), planner.level, (level) =>
      planner.choose({ level }),
    ),
    gradeChoice(t("Grade"), planner.grade, (grade) => planner.choose({ grade })),
    field(t("Your name (optional)"), props, (name) => planner.choose({ name })),
  ];
}

/** @param {Planner} planner */
function people(planner) {
  const { draft, plan } = planner;
  return COLORS.map((color) => {
    const value = draft.names?.[color] ?? plan.campaign[color].name ?? "";
    return field(side(color), { value, maxlength: plan.longest_name }, (name) =>
      planner.choose({ names: { ...draft.names, [color]: name } }),
    );
  });
}

/** @param {Planner} planner */
function oracles(planner) {
  const { levels, grades } = planner.draft;
  return COLORS.map((color) => [
    describedLevel(planner, side(color), levels?.[color] ?? planner.level, (level) =>
      planner.choose({ levels: { ...levels, [color]: level } }),
    ),
    gradeChoice(
      t("Grade of the {character}", { character: CHARACTERS[color] }),
      grades?.[color] ?? planner.grade,
      (grade) => planner.choose({ grades: { ...grades, [color]: grade } }),
    ),
  ]);
}

/**
 * @param {string} legend
 * @param {number} grade
 * @param {(grade: number) => void} onChoose
 */
function gradeChoice(legend, grade, onChoose) {
  /** @type {[number, string][]} */
  const grades = GRADES.map((each) => [each, String(each)]);
  return h("div", {}, choice(legend, grades, grade, onChoose), h("small", {}, GRADE_NOTES[grade]));
}

/**
 * The levels, with a word on how the chosen one uses its dice.
 * @param {Planner} planner
 * @param {string} legend
 * @param {string} level
 * @param {(level: string) => void} onChoose
 */
function describedLevel(planner, legend, level, onChoose) {
  const note = planner.draft.dice !== false && h("small", {}, LEVEL_NOTES[level]);
  return h("div", {}, levelChoice(legend, level, onChoose), note);
}

/** @param {Color} color */
function side(color) {
  return `${CHARACTERS[color]} (${COLOR_NAMES[color]})`;
}

/** @param {Color} color */
function character(color) {
  return [
    h("img", { src: PORTRAITS[color], alt: "" }),
    h("b", {}, CHARACTERS[color]),
    h("small", {}, h("i", { class: `pebble ${color}` }), " ", COLOR_NAMES[color]),
  ];
}
