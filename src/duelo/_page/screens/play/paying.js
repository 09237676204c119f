// A person's turn under `human_dice`: choosing a payment, and seeing the points that it buys.

import { toggle } from "../../lib/controls.js";
import { die, dieButton, kindOf, namedDie } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { glow } from "../../lib/telling.js";
import { personActions } from "./buttons.js";
import { refuse } from "./commands.js";

/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/**
 * @param {Game} game
 * @returns {Mode}
 */
export function payingMode(game) {
  const { payment, campaign } = game;
  const prompt = h("p", { class: "prompt" }, t("Choose the dice to pay, then a glowing point."));
  const actions = personActions(game);
  if (!payment.view) return { stage: prompt, actions };

  const { choices, offer } = payment.view;
  const { bonus, region } = offer;
  const dice = choices.map(({ face, times }) =>
    dieButton(
      kindOf(face) === "strategy" ? namedDie(face) : die(face),
      `pay ${face}`,
      () => payment.tap(face),
      times,
    ),
  );
  const fire =
    bonus &&
    toggle(t("Fire the bonus: {bonus}", { bonus: bonus.name }), payment.firing, (on) =>
      payment.setFiring(on),
    );
  const candidates = bonus && payment.firing ? bonus.points : offer.candidates;
  return {
    stage: [
      prompt,
      h("div", { class: "faces", role: "group", "aria-label": t("Payment") }, dice),
      fire,
      h("p", { class: "how" }, offer.how),
    ],
    scene: {
      ghost: campaign.frame.to_move,
      barred: Object.keys(campaign.illegal),
      ...glow({ region, candidates }),
    },
    pick: (point) => buy(game, point),
    actions,
  };
}

/**
 * @param {Game} game
 * @param {string} point
 */
async function buy(game, point) {
  if (refuse(game, point)) return;
  const chosen = await game.payment.settled();
  if (!chosen) return;
  const bonus = game.payment.firing ? chosen.offer.bonus?.kind : null;
  await game.act({ type: "play", point, paid: chosen.paid, bonus });
}
