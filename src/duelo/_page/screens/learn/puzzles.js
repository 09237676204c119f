// The list of puzzles, and one puzzle.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";
import { heading } from "./bench.js";
import { Bookmark } from "./bookmark.js";
import { Player, turnNote } from "./exercise.js";
import { finish, owner, share, syllabus, tick } from "./syllabus.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { Headway, Setting } from "./exercise.js" */

const GRADES = [t("First steps"), t("Easy"), t("Middling"), t("Hard"), t("Very hard")];

/**
 * A pip lit for each step of difficulty.
 * @param {number} grade
 */
function pipsOf(grade) {
  const label = t("Difficulty {grade} of {most}", { grade, most: GRADES.length });
  const pips = GRADES.map((_name, place) => h("i", { class: place < grade ? "lit" : "" }));
  return h("span", { class: "pips", role: "img", "aria-label": label }, pips);
}

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function puzzles(root, { signal }) {
  const all = (await syllabus(signal)).puzzles;
  const sections = GRADES.map((name, place) => {
    const links = all
      .filter(({ grade }) => grade === place + 1)
      .map(({ id, number, theme, done }) =>
        h(
          "a",
          { class: `button ${done ? "solved" : ""}`, href: `#/learn/puzzle/${id}` },
          h("b", {}, number),
          h("small", {}, theme),
          tick(done),
        ),
      );
    const tiles = h("div", { class: "puzzles" }, links);
    return h("section", { class: "panel stack" }, h("h2", {}, name, " ", pipsOf(place + 1)), tiles);
  });
  const list = h("div", { class: "stack" }, h("p", { class: "panel" }, owner()), sections);
  fill(root, heading(t("Puzzles"), "#/learn", share(all)), list);
}

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function puzzle(root, { args: [id], signal }) {
  const [exercise, { puzzles: all }] = await Promise.all([
    api.get_puzzle({ id }, signal),
    syllabus(signal),
  ]);
  const place = all.findIndex((one) => one.id === id);
  const [{ number, theme, grade }, next] = all.slice(place);
  /** @type {Bookmark<Headway>} */
  const bookmark = new Bookmark(signal);

  /** @type {Setting["ending"]} */
  async function ending(shown, receipt) {
    if (shown) fill(receipt, h("p", {}, t("It counts once you solve it without being shown.")));
    else await finish("puzzle", id, receipt);
    return [
      next
        ? button(t("Next puzzle"), `#/learn/puzzle/${next.id}`, { look: "primary" })
        : button(t("Puzzles"), "#/learn/puzzles", { look: "primary" }),
      shown && button(t("Now by myself"), guarded(open), { icon: "undo" }),
    ];
  }

  function open() {
    const player = new Player(exercise, {
      judge: (answers) => api.try_puzzle({ id, body: { answers } }, signal),
      ending,
      bookmark,
      note: !exercise.dice.length && turnNote(exercise),
    });
    const title = `${number}. ${theme}`;
    fill(root, heading(title, "#/learn/puzzles", pipsOf(grade)), player.bench.element);
    return player.start();
  }

  await open();
}
