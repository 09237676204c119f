// The less common choices: the handicap, the komi, variants of the dice, and the coach.

import { button, choice, stepper, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { CHARACTERS, COLOR_NAMES, COLORS, opponent } from "../../lib/names.js";
import { komiField, komiNote, levelChoice } from "./fields.js";

/** @import { Planner } from "../../lib/planner.js" */
/** @import { Color, Draft } from "../../lib/types.js" */

/**
 * Whether there is a handicap or a choice among them, which must not stay folded away.
 * @param {Planner} planner
 */
export function hasExtras({ draft, handicap }) {
  const { komi, komi_to, pool, bonus, human_dice, coach } = draft;
  const choices = [komi, komi_to, pool, bonus, human_dice, coach];
  return handicap > 0 || choices.some((made) => made !== undefined);
}

/** @param {Planner} planner */
export function extras(planner) {
  return [
    handicapAndKomi(planner),
    variants(planner),
    planner.plan.players !== "oracles" && [peoplesDice(planner), coachSwitch(planner)],
    button(t("All the rules"), "#/rules", { icon: "sliders", look: "quiet" }),
  ];
}

/** @param {Planner} planner */
export function handicapAndKomi(planner) {
  const stones = stepper(
    t("Handicap stones"),
    planner.handicap,
    [0, planner.plan.most_handicap],
    (handicap) => planner.choose({ handicap }),
  );
  return [
    h("div", { class: "pair" }, stones, komiField(planner)),
    komiNote(planner),
    planner.rules.handicap > 0 && [
      handicapTaker(planner),
      h("small", {}, t("The other side moves first. With a handicap, a komi of 0.5 is usual.")),
    ],
  ];
}

/**
 * In a solo campaign the choice is of a player, so that it holds when they change character.
 * @param {Planner} planner
 */
function handicapTaker(planner) {
  const { players, color: own } = planner.plan;
  /** @type {(color: Color) => NonNullable<Draft["handicap_to"]>} */
  const taker = (color) => {
    if (players !== "solo") return color;
    return color === own ? "person" : "oracle";
  };
  /** @type {(color: Color) => string} */
  const label = (color) => {
    if (players !== "solo") return COLOR_NAMES[color];
    const facts = { color: COLOR_NAMES[color] };
    return color === own ? t("You ({color})", facts) : `${CHARACTERS[color]} (${facts.color})`;
  };
  const colors = { white: COLORS[0], black: COLORS[1], person: own, oracle: opponent(own) };
  return choice(
    t("Who gets the stones"),
    COLORS.map((color) => [color, label(color)]),
    colors[planner.draft.handicap_to ?? planner.rules.handicap_to],
    (color) => planner.choose({ handicap_to: taker(color) }),
  );
}

/** @param {Planner} planner */
export function variants(planner) {
  const { draft, rules } = planner;
  return [
    toggle(
      t("Powers on a 6"),
      (draft.bonus ?? rules.bonus) === "mechanical",
      (on) => planner.choose({ bonus: on ? "mechanical" : "narrative" }),
      t("A 6 may capture at once, protect a chain or give another turn."),
    ),
    toggle(
      t("A pool of sixteen dice"),
      (draft.pool ?? rules.pool) === "sixteen",
      (on) => planner.choose({ pool: on ? "sixteen" : "growing" }),
      t("Each new result replaces an old one."),
    ),
  ];
}

/** @param {Planner} planner */
export function peoplesDice(planner) {
  const { draft, plan, rules } = planner;
  const level = draft.human_dice ?? rules.human_dice;
  const rolls = level !== "none";
  return [
    toggle(
      t("People roll dice too"),
      rolls,
      (on) => planner.choose({ human_dice: on ? plan.dice_level : "none" }),
      t("You pay for your moves as the Oráculo does."),
    ),
    rolls &&
      levelChoice(t("People roll and pay as"), level, (human_dice) =>
        planner.choose({ human_dice }),
      ),
  ];
}

/** @param {Planner} planner */
function coachSwitch(planner) {
  return toggle(
    t("Coach"),
    planner.draft.coach ?? planner.plan.campaign.options.coach,
    (coach) => planner.choose({ coach }),
    t("Offers to take back a costly move, and says why."),
  );
}
