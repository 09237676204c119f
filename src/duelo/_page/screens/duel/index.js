// Duel a friend: the duels under way, a box for a friend's link, and the choices for a new duel.

import { api } from "../../lib/api.js";
import { button, choice, field, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pasteForm } from "../../lib/links.js";
import { CHARACTERS, COLOR_NAMES, COLORS } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { go } from "../../lib/router.js";
import { configure, settings } from "../../lib/settings.js";
import { handicapAndKomi, peoplesDice, variants } from "../new/extras.js";
import { evenerTerms, notes, presetChoice } from "../new/fields.js";
import { territory } from "../new/territory.js";
import { duelList } from "./list.js";
import { DuelPlanner } from "./planner.js";
import { WAYS } from "./ways.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function duelAFriend(root, { signal }) {
  const underWay = h("div", { class: "stack" });
  const fresh = h("section", { class: "panel stack" }, h("h2", {}, t("A new duel")));
  const received = h("section", { class: "panel stack" }, h("h2", {}, t("Got a link?")));
  received.append(pasteForm());
  fill(
    root,
    h("h1", {}, t("Duel a friend")),
    h("div", { class: "stack" }, underWay, received),
    fresh,
  );

  const [duels, planner] = await Promise.all([
    api.list_duels({}, signal),
    DuelPlanner.begin(signal),
  ]);
  fill(underWay, duelList(duels));
  underWay.hidden = !duels.length;

  const choices = h("div", { class: "stack" });
  const more = h("div", { class: "stack" });
  const ending = h("div", { class: "stack" });
  const details = h("details", {}, h("summary", {}, t("Handicap and dice")), more);
  const begin = guarded(async () => {
    const { color, help, name } = planner.choices;
    const id = await wayOf(planner).begin(await planner.soundCampaign(), { color, help });
    if (!settings.name) configure({ name: name.trim() });
    planner.end();
    if (!signal.aborted) go("play", id);
  });

  function draw() {
    fill(choices, wayChoice(planner), players(planner), territory(planner), presetChoice(planner));
    fill(more, handicapAndKomi(planner), peoplesDice(planner), variants(planner));
    fill(
      ending,
      evenerTerms(planner),
      notes(planner),
      helpSwitch(planner),
      button(t("Begin the duel"), begin, { look: "primary", icon: "play" }),
    );
    if (planner.plan.problems.komi || planner.handicap > 0) details.open = true;
  }

  planner.onChoice = draw;
  planner.onPlan = draw;
  draw();
  fresh.append(choices, details, ending);
}

/** @param {DuelPlanner} planner */
function wayOf({ choices }) {
  return WAYS.find(({ name, offered }) => offered && name === choices.way) ?? WAYS[0];
}

/** @param {DuelPlanner} planner */
function wayChoice(planner) {
  const way = wayOf(planner);
  /** @type {[string, string][]} */
  const options = WAYS.filter(({ offered }) => offered).map(({ name, title }) => [name, title]);
  const choose = (/** @type {string} */ name) => planner.set({ way: name });
  return h(
    "div",
    {},
    options.length > 1 && choice(t("How you play"), options, way.name, choose),
    h("small", {}, way.about),
  );
}

/** @param {DuelPlanner} planner */
function players(planner) {
  const { color, name, friend } = planner.choices;
  const maxlength = planner.plan.longest_name;
  return [
    h(
      "div",
      { class: "pair" },
      field(t("Your name"), { value: name, maxlength }, (name) => planner.set({ name })),
      field(t("Your friend's"), { value: friend, maxlength }, (friend) => planner.set({ friend })),
    ),
    choice(
      t("Your character"),
      COLORS.map((side) => [side, `${CHARACTERS[side]} (${COLOR_NAMES[side]})`]),
      color,
      (color) => planner.set({ color }),
    ),
  ];
}

/** @param {DuelPlanner} planner */
function helpSwitch(planner) {
  return toggle(
    t("Allow hints and analysis"),
    planner.choices.help,
    (help) => planner.set({ help }),
    t("They are on only if your friend allows them too."),
  );
}
