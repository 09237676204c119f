// Getting a turn's roll: from real dice, tapped in one by one, or from the app.

import { api } from "../../lib/api.js";
import { button, dialog, stepper } from "../../lib/controls.js";
import { blankDie, die, dieButton, KIND_NAMES, namedDie } from "../../lib/dice.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { complain } from "../../lib/notices.js";
import { sound } from "../../lib/sound.js";
import { closeButton, tableButtons, undoButton } from "./buttons.js";
import { moreButton } from "./more.js";

/** @import { DiceDue, Kind, RollPlan } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * A pad that shows the faces of one die at a time. Tapping a die that is already in redoes it.
 * @param {Game} game
 * @param {DiceDue} dice
 * @param {{plan: RollPlan, faces: string[]}} roll
 * @returns {Mode}
 */
export function realDiceMode(game, dice, { plan, faces }) {
  const entered = plan.kinds.map((_, slot) => faces[slot] ?? "");
  const next = entered.indexOf("");
  const enter = (/** @type {number} */ slot, /** @type {string} */ face) =>
    game.setRealRoll({ plan, faces: entered.map((old, at) => (at === slot ? face : old)) });

  const slots = plan.kinds.map((kind, slot) => {
    const picture = entered[slot] ? die(entered[slot]) : blankDie(kind);
    return dieButton(picture, `slot ${slot}`, () => enter(slot, ""));
  });
  slots[next]?.setAttribute("aria-current", "step");
  const choices = dice.faces[plan.kinds[next]]?.map((face, place) =>
    dieButton(namedDie(face), `face ${place}`, () => enter(next, face)),
  );
  const check = h("p", { class: "how" }, t("If a die is wrong, tap it to change it."));

  const use = () => game.act({ type: "roll", faces: entered });
  const letApp = () => rollByApp(game, plan.kinds);
  return {
    tall: true,
    stage: [
      !game.campaign.needs_thought && closeButton(() => game.setRealRoll(null)),
      instructions(game, plan),
      h("div", { class: "faces slots", role: "group", "aria-label": t("The roll") }, slots),
      h("div", { class: "faces pad", role: "group", "aria-label": t("Faces") }, choices ?? check),
    ],
    actions: [
      next < 0
        ? button(t("Use these dice"), use, { look: "primary wide", key: "roll" })
        : button(t("Let the app roll"), letApp, { look: "wide", key: "roll" }),
      undoButton(game),
      tableButtons(game),
      moreButton(game),
    ],
  };
}

/**
 * Whose dice these are, and which of them to pick up.
 * @param {Game} game
 * @param {RollPlan} plan
 */
function instructions(game, { pick_up }) {
  const name = game.nameOf(game.campaign.frame.to_move);
  if (!pick_up.length) {
    const all = t("{name}: roll all 16 Dados Previsores (dice), and tap what comes up.", { name });
    return h("p", { class: "prompt asks" }, all);
  }
  const some = t("{name}: pick up these dice, roll them, and tap what comes up.", { name });
  const group = { class: "pick-up", role: "group", "aria-label": t("The dice to pick up") };
  return [h("p", { class: "prompt asks" }, some), h("div", group, pick_up.map(die))];
}

/**
 * Starts a person's turn under `human_dice`.
 * @param {Game} game
 * @param {DiceDue} dice
 */
export function rollButton(game, dice) {
  const start = () => (dice.free ? chooseKinds(game, dice.plan) : roll(game, dice.plan));
  // Table mode has two more buttons to fit beside it.
  const look = game.campaign.options.table ? "primary" : "primary wide";
  return button(t("Roll"), start, { icon: "die", look });
}

/**
 * @param {Game} game
 * @param {RollPlan} plan
 */
function roll(game, plan) {
  if (game.campaign.options.real_dice) game.setRealRoll({ plan, faces: [] });
  else rollByApp(game, plan.kinds);
}

/**
 * @param {Game} game
 * @param {Kind[]} kinds
 */
function rollByApp(game, kinds) {
  if (!game.campaign.needs_thought) sound("dice");
  game.act({ type: "roll", kinds });
}

/**
 * @param {Game} game
 * @param {RollPlan} suggestion
 */
function chooseKinds(game, suggestion) {
  const form = h("div", { class: "stack" });
  const box = dialog(t("Choose 1 to 4 dice"), form);
  // Steps are answered in order, since each changes the plan that the one before it left.
  let planning = Promise.resolve(suggestion);

  /**
   * @param {Kind} kind
   * @param {boolean} more
   */
  function step(kind, more) {
    planning = planning.then(async (plan) => {
      const body = { kinds: plan.kinds, add: more ? kind : null, drop: more ? null : kind };
      const changed = await api.plan_roll({ id: game.campaign.id, body }).catch(complain);
      if (changed) draw(changed);
      return changed ?? plan;
    });
  }

  async function done() {
    box.close();
    roll(game, await planning);
  }

  /** @param {RollPlan} plan */
  function draw(plan) {
    const steppers = plan.counts.map(({ kind, count, most }) =>
      stepper(KIND_NAMES[kind], count, [0, most], (wanted) => step(kind, wanted > count)),
    );
    const go = button(t("Roll"), done, { look: "primary", disabled: !plan.allowed });
    fill(form, h("div", { class: "pair" }, steppers), go);
  }

  draw(suggestion);
}
