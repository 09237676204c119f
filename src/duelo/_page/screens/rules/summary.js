// The player's rules in short, at their defaults, each marked Book or Ruling.

import { api } from "../../lib/api.js";
import { die, faceName } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { levelName } from "../../lib/names.js";
import { legend, mark } from "./source.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Aid, Defaults, Rules } from "../../lib/types.js" */

/** @type {(...words: Child[]) => HTMLElement} */
const book = (...words) => h("li", {}, mark("book"), h("div", {}, words));

/** @type {(...words: Child[]) => HTMLElement} */
const ruling = (...words) => h("li", {}, mark("ruling"), h("div", {}, words));

/**
 * @param {Defaults} defaults
 * @param {AbortSignal} signal
 */
export async function summary({ rules }, signal) {
  const aid = await api.make_aid({ body: { level: "mago" } }, signal);
  /** @type {[string, HTMLElement[]][]} */
  const parts = [
    [t("The duel"), duel(rules)],
    [t("The count"), count(rules)],
    [t("The dice"), dice(aid)],
    [t("The Oráculo"), oracle(aid, rules)],
  ];
  return [
    h(
      "div",
      { class: "panel stack" },
      h("p", {}, t("These are the default rules. The editor can change them.")),
      legend(),
    ),
    parts.map(([title, items]) =>
      h("section", { class: "panel" }, h("h2", {}, title), h("ul", { class: "marked" }, items)),
    ),
  ];
}

/** @param {Rules} rules */
function duel({ stock }) {
  return [
    book(
      t(
        "The Mago plays White and moves first; the Geômetra plays Black. In turn, each puts a stone on an empty point, or passes. Stones never move.",
      ),
    ),
    book(t("The Qí Pán is 20×20, and the compass can fence off a smaller territory.")),
    ruling(
      t(
        "A territory is a square of 5 to 20 lines. Its fence is an edge, and no tile blocks a point.",
      ),
    ),
    book(
      t(
        "Stones of one colour joined along the lines are a chain, and the empty points next to it are its liberties. A chain with none is captured. One with two eyes never can be.",
      ),
    ),
    ruling(t("Captures come first. A move that still leaves its own chain no liberty is illegal.")),
    book(t("Ko: you may not bring back the position from just before the opponent's last turn.")),
    ruling(
      t(
        "Any other recapture, such as a snapback, is legal. The third time that a position comes up, with the same side to move, the campaign ends.",
      ),
    ),
    book(t("The campaign ends on two passes in a row, or when the stones run out.")),
    ruling(
      t(
        "Each side has {stock} stones, and they run out when the side to move has none. A person may resign; the Oráculo never does.",
        { stock },
      ),
    ),
    ruling(
      t(
        "A weaker player may start with handicap stones on fixed points. The other side then moves first.",
      ),
    ),
  ];
}

/** @param {Rules} rules */
function count({ komi }) {
  return [
    book(
      t(
        "You score the empty points that you alone enclose, and a point for each prisoner. White adds a komi of {komi}.",
        { komi },
      ),
    ),
    ruling(t("The higher total wins, and equal totals draw. Points enclosed in a seki count too.")),
    ruling(
      t(
        "Before the count, dead stones are lifted as prisoners. If you disagree, change the marks or play on.",
      ),
    ),
    ruling(
      t(
        "Since White gets both the first move and the komi, the Balanced preset pays the side that moves second.",
      ),
    ),
  ];
}

/** @param {Aid} aid */
function dice({ strategies, effects, steps, precision_faces: faces }) {
  return [
    book(
      t(
        "The Oráculo opens by rolling 16 dice, its pool. Each later turn it rolls 1 to 4 more, and pays for its move with up to four, which it keeps. A person playing solo rolls nothing.",
      ),
    ),
    book(
      t(
        "It pays exactly one Strategy die, and at most one Cardinal, one Diagonal and two Precision dice. They say what to do, on which side, and how near the opponent.",
      ),
    ),
    ruling(
      t(
        "A box holds only 16 dice, so each result may instead replace a die of its kind: one just paid, else a null, else the oldest. Those 16 are the Oráculo's hand.",
      ),
    ),
    book(t("Água is Capture, and takes stones whenever it can.")),
    ruling(
      t("A step is one move along a line. A point serves the element's strategy if it…"),
      terms(
        strategies.map(({ element, strategy, serves, full }) => [
          [h("span", { "aria-hidden": true }, die(element)), `${faceName(element)} · ${strategy}`],
          t("{serves}. Needs full effect: {full}.", { serves, full }),
        ]),
      ),
    ),
    ruling(
      t(
        "A Cardinal die names a half of the territory, and a Diagonal die a quadrant. Paid together, they name that quadrant if they agree, and the centre if they do not.",
      ),
    ),
    ruling(
      t("A Precision die has the faces {faces}, and two of them add up.", {
        faces: faces.map((face) => faceName(String(face))).join(", "),
      }),
      terms(effects.map(({ total, points }) => [total, points])),
    ),
    book(t("When the dice point where no stone can go, the Oráculo looks nearby.")),
    ruling(
      t("It considers only open points, those not plainly useless, and tries these in order:"),
      terms(steps.map(({ name, points }) => [name, points])),
    ),
  ];
}

/**
 * @param {Aid} aid
 * @param {Rules} rules
 */
function oracle({ levels }, { hunt_turns: turns }) {
  return [
    ruling(
      t(
        "It passes, before rolling, when nothing is left to gain. Otherwise it picks among the points that the dice allow, by lot on a null.",
      ),
    ),
    book(
      t(
        "The Mago likes to expand and connect, and the Geômetra to block, capture and invade. After a capture, either goes hunting.",
      ),
    ),
    ruling(
      t("Those tastes only decide between nearly equal moves, and a hunt lasts {turns} turns.", {
        turns,
      }),
    ),
    book(t("A 6 may bring a bonus: a line of story, or a power.")),
    ruling(
      t(
        "By default it is a story. With powers on, each side may capture, protect a chain and take an extra turn, once each.",
      ),
    ),
    ruling(
      t("There are five levels, each with a suggested territory and four grades of strength."),
      terms(
        levels.map(({ name, size, rolls, pays }) => [
          `${levelName(name)} · ${size}×${size}`,
          t("Rolls: {rolls} Pays: {pays}", { rolls, pays }),
        ]),
      ),
    ),
    ruling(t("Two people may play each other, or two Oráculos, each with its own dice.")),
  ];
}

/** @param {Child[][]} pairs */
function terms(pairs) {
  return h(
    "dl",
    {},
    pairs.map(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]),
  );
}
