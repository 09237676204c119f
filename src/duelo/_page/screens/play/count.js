// The count, and the result.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { asset, isGuest, isWatcher } from "../../lib/edition.js";
import { number, plural, t } from "../../lib/i18n.js";
import { COLOR_NAMES, COLORS, levelName } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { journeyButton } from "./journey.js";
import { moreButton } from "./more.js";
import { isForRank } from "./players.js";
import { remarkOf } from "./remark.js";
import { deathNote, markAndTell } from "./why.js";

/** @import { Count, Tally } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Mode } from "./mode.js" */

/** @type {[keyof Tally, string][]} */
const LINES = [
  ["territory", t("Territory")],
  ["prisoners", t("Prisoners and dead stones")],
  ["komi", t("Komi")],
  ["total", t("Total")],
];
/** @type {Partial<Record<Count["end"], string>>} */
const WAYS_TO_WIN = {
  resign: t("By resignation."),
  time: t("On time."),
  forfeit: t("By forfeit."),
};
const EMBLEMS = { white: "art/mago.svg", black: "art/geometra.svg", none: "art/nautilus.svg" };

/**
 * @param {Game} game
 * @param {Count} count
 * @returns {Mode}
 */
export function countMode(game, count) {
  const overruled = count.overruled && isForRank(game.campaign);
  const advice = overruled
    ? t("You changed the Oráculo's marks, so a win earns no rank.")
    : howToMark(game, count);
  const doubtful = game.doubts.stones;
  const unsure = count.can_play_on
    ? t("The Oráculo is not sure whether the stones marked “?” live. Check them, or play on.")
    : t("The Oráculo is not sure whether the stones marked “?” live. Check them.");
  const scene = shading(game, count);
  scene.marks.push({ kind: "label", points: doubtful, label: "?" });
  const playOn = button(t("Play on"), () => game.act({ type: "play_on" }), { icon: "play" });
  return {
    tall: true,
    stage: [
      h("p", { class: "says" }, leader(game, count)),
      deathNote(game, count),
      cautions(count),
      doubtful.length > 0 && h("p", { class: "caution" }, unsure),
      sum(game, count),
      h("p", { class: "how" }, count.why, " ", !isWatcher && advice),
    ],
    scene: { ...scene, pickable: true },
    pick: (point) => markAndTell(game, count, point),
    actions: [
      button(t("Accept the count"), () => game.act({ type: "agree" }), { look: "primary wide" }),
      count.can_play_on && playOn,
      moreButton(game),
    ],
  };
}

/**
 * @param {Game} game
 * @param {Count} count
 * @returns {Mode}
 */
export function resultMode(game, count) {
  const counted = !count.declared && count.end !== "resign";
  const emblem = h("img", { src: asset(EMBLEMS[count.winner ?? "none"]), alt: "" });
  const words = h(
    "div",
    {},
    h("h2", {}, headline(game, count)),
    (count.declared || count.winner) && h("p", {}, howWon(count)),
    rankNews(game, count),
  );
  return {
    tall: true,
    stage: [
      h("div", { class: "result" }, emblem, words),
      !game.campaign.chapter && remarkOf(game.campaign.frame),
      deathNote(game, count),
      cautions(count),
      counted && sum(game, count),
    ],
    scene: counted ? { ...shading(game, count), pickable: count.dead.length > 0 } : {},
    pick: (point) => count.dead.includes(point) && game.why.tellDeath(point),
    actions: [
      journeyButton(game) ?? button(t("Play again"), () => rematch(game), { look: "primary wide" }),
      button(t("Review"), `#/review/${game.campaign.id}`, { icon: "chart" }),
      moreButton(game),
    ],
  };
}

/**
 * @param {Game} game
 * @param {Count} count
 */
function howToMark(game, { dead }) {
  if (!dead.length) return t("No stone is taken for dead. If a chain cannot live, pick it.");
  if (!game.helped) return t("Faded stones are dead. Pick a chain to change that.");
  return t("Faded stones are dead. Pick a chain to change that, and to see why.");
}

/**
 * @param {Game} game
 * @param {Count} count
 */
function leader(game, { winner, margin, result }) {
  if (!winner || margin === null) return result;
  if (game.me === winner) {
    return plural("You are ahead by {n} point.", "You are ahead by {n} points.", margin);
  }
  const name = game.nameOf(winner);
  return plural("{name} is ahead by {n} point.", "{name} is ahead by {n} points.", margin, {
    name,
  });
}

/** @param {Count} count */
function howWon({ winner, margin, declared, end, result }) {
  if (!winner) return result;
  if (margin === null) return WAYS_TO_WIN[end] ?? t("As recorded.");
  if (!declared) return plural("By {n} point.", "By {n} points.", margin);
  return plural("By {n} point, as recorded.", "By {n} points, as recorded.", margin);
}

/**
 * @param {Game} game
 * @param {Count} count
 */
function headline(game, { winner, margin }) {
  if (!winner) return margin === 0 ? t("A draw") : t("No winner");
  if (game.me === winner) return t("You win!");
  const name = game.nameOf(winner);
  if (game.me && !game.seat) return t("The {name} wins this one", { name });
  return t("{name} wins", { name });
}

/**
 * @param {Game} game
 * @param {Count} count
 */
function rankNews(game, { winner }) {
  if (isGuest) return null;
  const { aided, cut_short, rank_earned, won_by_copying } = game.campaign;
  if (rank_earned) {
    const news = t("New rank: {rank}!", { rank: levelName(rank_earned) });
    return h("p", { class: "rank", role: "status" }, h("a", { href: "#/progress" }, news));
  }
  const { sides } = game.campaign.frame;
  if (!isForRank(game.campaign)) return null;
  const won = game.people[0] === winner;
  if (won && won_by_copying) {
    return h("p", { class: "how" }, t("A win by copying the Oráculo's moves earns no rank."));
  }
  if (won && cut_short) {
    return h("p", { class: "how" }, t("A win with so small a stock earns no rank."));
  }
  if (won && COLORS.some((color) => sides[color].level && !sides[color].pool)) {
    return h("p", { class: "how" }, t("A win with no dice earns no rank."));
  }
  return won && aided && h("p", { class: "how" }, t("Win with no hint or undo to earn a rank."));
}

/**
 * Why the count may mislead.
 * @param {Count} count
 */
function cautions({ warning, note }) {
  return [warning, note].map((text) => text && h("p", { class: "caution" }, text));
}

const rematch = guarded(async (/** @type {Game} */ game) => {
  const { rules, options, frame } = game.campaign;
  const [white, black] = COLORS.map((color) => {
    const { name, level, grade, pool } = frame.sides[color];
    return level && grade
      ? { kind: /** @type {const} */ ("oracle"), level, grade, dice: pool !== null }
      : { kind: /** @type {const} */ ("person"), name };
  });
  const next = await api.start_campaign({ body: { rules, options, white, black } });
  go("play", next.id);
});

/**
 * @param {Game} game
 * @param {Count} count
 * @returns {Mode["scene"] & {marks: import("../../board/overlays.js").Mark[]}}
 */
function shading(game, { dead, territory, open, unclaimed }) {
  const shares = COLORS.flatMap((color) =>
    territory[color].map((point) => [point, color === "white" ? 1 : -1]),
  );
  return {
    dead,
    ownership: Object.fromEntries(shares),
    last: null,
    marks: [
      { kind: "dot", points: unclaimed },
      { kind: "gap", points: open },
      { kind: "lit", points: game.why.death?.stones ?? [] },
    ],
  };
}

/**
 * @param {Game} game
 * @param {Count} count
 */
function sum(game, count) {
  const heads = COLORS.map((color) => {
    const stone = { class: `pebble ${color}`, role: "img", "aria-label": COLOR_NAMES[color] };
    return h(
      "th",
      { scope: "col" },
      h("div", {}, h("i", stone), h("span", {}, game.nameOf(color))),
    );
  });
  const rows = LINES.map(([key, label]) => {
    const cells = COLORS.map((color) => h("td", {}, number(count[color][key])));
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  });
  const head = h("thead", {}, h("tr", {}, h("td"), heads));
  return h("table", { class: "sum", "aria-label": t("The count") }, head, h("tbody", {}, rows));
}
