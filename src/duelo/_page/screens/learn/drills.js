// The list of a person's drills, and one drill: a position in which they made a clear mistake.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { guarded, toast } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { settings } from "../../lib/settings.js";
import { heading } from "./bench.js";
import { Bookmark } from "./bookmark.js";
import { Player, turnNote } from "./exercise.js";
import { owner } from "./syllabus.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { DrillItem } from "../../lib/types.js" */
/** @import { Headway, Setting } from "./exercise.js" */

/** @param {AbortSignal} signal */
export function deck(signal) {
  return api.list_drills({ person: settings.name }, signal);
}

/** @param {DrillItem} drill */
export function isDue({ days }) {
  return days === 0;
}

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function drills(root, { signal }) {
  const { drills: all, to_review } = await deck(signal);
  const due = all.filter(isDue);
  const later = all.filter(({ days }) => days !== null && days > 0);
  const over = all.filter(({ days }) => days === null);
  const opening = h(
    "section",
    { class: "panel stack opening" },
    h(
      "p",
      {},
      t(
        "When you review a campaign, your clear mistakes become drills. Each time you get one right, it takes longer to come back.",
      ),
    ),
    due.length
      ? button(t("Practise now"), address(due[0]), { look: "primary", icon: "play" })
      : h("p", {}, h("b", {}, all.length ? t("Nothing is due today.") : t("No drills yet."))),
    to_review !== null && button(t("Review your last campaign"), `#/review/${to_review}`),
    to_review === null && !all.length && button(t("Library"), "#/library", { icon: "shelf" }),
    owner(),
  );
  const lists = [
    tiles(t("For today"), due),
    tiles(t("Coming days"), later),
    tiles(t("Put away"), over),
  ];
  fill(root, heading(t("Your mistakes"), "#/learn"), h("div", { class: "stack" }, opening, lists));
}

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function drill(root, { args: [id], signal }) {
  const person = settings.name;
  const exercise = await api.get_drill({ id, person }, signal);
  const all = (await deck(signal)).drills;
  const next = all.find((one) => isDue(one) && one.id !== id);
  const onwards = next ? address(next) : "#/learn/drills";
  /** @type {Bookmark<Headway>} */
  const bookmark = new Bookmark(signal);
  let days = all.find((one) => one.id === id)?.days ?? null;

  /** @type {Setting["judge"]} */
  async function judge([move], shown) {
    const outcome = await api.try_drill({ id, body: { person, move, shown } }, signal);
    if (outcome.verdict !== "refused") days = outcome.days;
    return outcome;
  }

  /** @type {Setting["ending"]} */
  function ending(_shown, receipt) {
    fill(receipt, h("p", {}, comeback(days)));
    return button(next ? t("Next drill") : t("Your mistakes"), onwards, { look: "primary" });
  }

  const choose = guarded(async (/** @type {boolean} */ active) => {
    await api.choose_drill({ id, body: { person, active } });
    go("learn", "drills");
    toast(active ? t("The drill is due again.") : t("The drill is put away."));
  });

  const isOver = days === null;
  const label = isOver ? t("Take it up again") : t("Put it away");
  const choice = button(label, () => choose(isOver), { look: "quiet" });
  const player = new Player(exercise, { judge, ending, bookmark, note: turnNote(exercise) });
  player.bench.foot.append(choice);
  fill(root, heading(t("Drill"), "#/learn/drills"), player.bench.element);
  await player.start();
}

/** @param {DrillItem} drill */
function address({ id }) {
  return `#/learn/drill/${id}`;
}

/** @param {number | null} days */
function comeback(days) {
  if (days === null) return t("This drill will not come back.");
  return plural("It comes back in {n} day.", "It comes back in {n} days.", days);
}

/**
 * @param {string} title
 * @param {DrillItem[]} items
 */
function tiles(title, items) {
  if (!items.length) return null;
  const links = items.map((item, place) =>
    h(
      "a",
      { class: "button", href: address(item) },
      h("b", {}, place + 1),
      h("small", {}, `${item.size}×${item.size}`),
      item.days ? h("small", {}, plural("in {n} day", "in {n} days", item.days)) : null,
    ),
  );
  const grid = h("div", { class: "puzzles" }, links);
  return h("section", { class: "panel stack" }, h("h2", {}, title), grid);
}
