// Each person's ranks, results and studies, and what to play next.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { startMatch } from "../../lib/match.js";
import { guarded } from "../../lib/notices.js";
import { levelName, rungName } from "../../lib/names.js";
import { chooseName, followName } from "../../lib/people.js";
import { settings } from "../../lib/settings.js";
import { share, syllabus } from "../learn/syllabus.js";
import { climbing } from "./climb.js";
import { household } from "./household.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { LevelTally, Rank, Result } from "../../lib/types.js" */

const OUTCOMES = { win: t("Win"), loss: t("Loss"), draw: t("Draw") };

/** @type {(match: {level: string, grade?: number, size: number}) => string} */
const matchName = ({ level, grade, size }) => `${rungName(level, grade)}, ${size}×${size}`;

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), content);

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function progress(root, visit) {
  await followName();
  const [standing, studies] = await Promise.all([
    api.get_progress({ person: settings.name }, visit.signal),
    syllabus(visit.signal),
  ]);
  const { person, ranks, tallies, recent, erased, suggestion, match, climb, warning } = standing;
  const become = (/** @type {string} */ name) => {
    chooseName(name);
    return progress(root, visit);
  };
  const results = recent.map((each) => result(each, erased));
  const lessons = studies.chapters.flatMap((chapter) => chapter.lessons);
  const beginner = !tallies.length && !studies.chapters[0].lessons.every(({ done }) => done);
  const play = `#/new/${suggestion.level}/${suggestion.size}`;
  const playEven = guarded(() => startMatch(match, visit.signal));
  fill(
    root,
    h("header", { class: "panel stack" }, h("h1", {}, t("Progress")), household(standing, become)),
    section(
      t("What next"),
      beginner && h("p", {}, t("New to Go? The first lessons take about ten minutes.")),
      beginner && button(t("Learn"), "#/learn", { look: "primary" }),
      h("p", {}, t("For an even fight:")),
      button(matchName(match), playEven, {
        icon: "play",
        look: beginner ? "" : "primary",
        key: "even",
      }),
      h("p", {}, suggestion.why),
      button(matchName(suggestion), play, { icon: "play" }),
    ),
    section(t("The climb"), climbing(climb, match)),
    section(
      person ? t("Ranks of {name}", { name: person }) : t("Ranks"),
      h("ol", { class: "ranks" }, ranks.map(rank)),
      h(
        "small",
        {},
        t("Each level has four grades. Only the fourth, shown with no number, earns the rank."),
      ),
    ),
    section(
      person ? t("Results of {name}", { name: person }) : t("Results"),
      warning && h("p", { role: "alert" }, warning),
      tallies.length ? table(tallies) : t("No campaign against the Oráculo is finished yet."),
      recent.length > 0 && [h("h3", {}, t("Latest campaigns")), h("ol", {}, results)],
    ),
    section(
      t("Studies"),
      h(
        "ol",
        {},
        line("#/learn", t("Lessons"), share(lessons)),
        line("#/learn/puzzles", t("Puzzles"), share(studies.puzzles)),
        line("#/learn/first-capture", t("First capture"), share(studies.bouts)),
      ),
    ),
  );
}

/** @param {Rank} rank */
function rank({ level, size, campaign }) {
  const earned = campaign !== null;
  const how = earned ? t("Earned") : t("Win on {size}×{size} or more", { size });
  return h(
    "li",
    { class: earned ? "earned" : null },
    h("span", { class: "pearl" }, earned && icon("check")),
    h("b", {}, levelName(level)),
    h("small", {}, how),
  );
}

/** @param {LevelTally[]} tallies */
function table(tallies) {
  const drawn = tallies.some(({ draws }) => draws);
  const heads = [t("Level"), t("Wins"), t("Losses"), ...(drawn ? [t("Draws")] : [])];
  const rows = tallies.map((tally) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, matchName(tally)),
      h("td", {}, tally.wins, tally.marked > 0 && ` (${tally.marked}*)`),
      h("td", {}, tally.losses),
      drawn && h("td", {}, tally.draws),
    ),
  );
  const columns = heads.map((head) => h("th", { scope: "col" }, head));
  return [
    h("table", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, rows)),
    tallies.some(({ marked }) => marked) &&
      h("small", {}, t("* With a hint, an undo, a changed count, a handicap or other rules.")),
  ];
}

/**
 * @param {Result} result
 * @param {number[]} erased the campaigns that can no longer be reviewed
 */
function result(result, erased) {
  const marked = result.outcome === "win" && (result.aided || !result.even);
  const outcome = OUTCOMES[result.outcome] + (marked ? "*" : "");
  const href = erased.includes(result.campaign) ? null : `#/review/${result.campaign}`;
  return line(href, matchName(result), outcome);
}

/** @type {(href: string | null, name: string, figure: string) => HTMLElement} */
const line = (href, name, figure) =>
  h("li", {}, h("a", { href }, name), h("span", { class: "muted" }, figure));
