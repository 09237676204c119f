// `#/learn` lists what there is to study. Below it are `lesson/<id>/<step>`, `puzzles`,
// `puzzle/<id>`, `drills`, `drill/<id>`, `first-capture` and `glossary`.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { deck, drill, drills, isDue } from "./drills.js";
import { firstCapture } from "./first-capture.js";
import { glossary } from "./glossary.js";
import { lesson } from "./lesson.js";
import { puzzle, puzzles } from "./puzzles.js";
import { owner, share, syllabus, tick } from "./syllabus.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { StudyItem } from "../../lib/types.js" */

/** @type {Map<string, (root: HTMLElement, visit: Visit) => Promise<void>>} */
const PAGES = new Map(
  Object.entries({
    lesson,
    puzzle,
    puzzles,
    drill,
    drills,
    glossary,
    "first-capture": firstCapture,
  }),
);

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export default function learn(root, { args: [page, ...args], signal }) {
  return (PAGES.get(page) ?? contents)(root, { args, signal });
}

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
async function contents(root, { signal }) {
  const [{ chapters, bouts, puzzles }, own] = await Promise.all([syllabus(signal), deck(signal)]);
  const due = own.drills.filter(isDue).length;
  const drillsLine = due
    ? plural("{n} drill for today.", "{n} drills for today.", due)
    : t("Drills from your own campaigns.");
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const next = lessons.find((one) => !one.done);
  const start = next === lessons[0] ? t("Start from nothing") : t("Go on learning");
  fill(
    root,
    h(
      "header",
      { class: "panel stack opening" },
      h("h1", {}, t("Learn")),
      h("p", {}, t("Short lessons on the board. You need not know anything about Go.")),
      next
        ? button(`${start}: ${next.title}`, `#/learn/lesson/${next.id}`, { look: "primary" })
        : button(t("Play your first campaign"), "#/new/aprendiz/8", { look: "primary" }),
      owner(),
    ),
    h(
      "nav",
      { class: "practice", "aria-label": t("Practice") },
      door("drills", "history", t("Your mistakes"), drillsLine),
      door("first-capture", "play", t("First capture"), t("The first to capture wins."), bouts),
      door("puzzles", "hint", t("Puzzles"), t("From easy to hard."), puzzles),
      door("glossary", "book", t("Glossary"), t("The book's words, and Go's.")),
    ),
    h(
      "div",
      { class: "chapters" },
      chapters.map(({ title, lessons }) =>
        h(
          "section",
          { class: "panel stack" },
          h("h2", {}, title),
          h(
            "ol",
            {},
            lessons.map(({ id, title, done }) =>
              h("li", {}, h("a", { href: `#/learn/lesson/${id}` }, title, tick(done))),
            ),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {string} page
 * @param {import("../../lib/icons.js").IconName} picture
 * @param {string} title
 * @param {string} line
 * @param {StudyItem[]} [items]
 */
function door(page, picture, title, line, items) {
  const words = h("span", {}, h("b", {}, title), h("small", {}, line));
  const link = { class: "panel", href: `#/learn/${page}` };
  return h("a", link, icon(picture), words, items && h("small", {}, share(items)));
}
