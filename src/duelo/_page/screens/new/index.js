// Choosing a campaign. The address may ask for `table`, for the editor's rules with `custom`, for
// the `position` that was set up, or for a level and perhaps a size and a grade.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { endDraft, resumeDraft, takeAddress, unchosen } from "../../lib/draft.js";
import { t } from "../../lib/i18n.js";
import { GRADES, LEVELS } from "../../lib/names.js";
import { guarded, toast } from "../../lib/notices.js";
import { draftRequest, Planner } from "../../lib/planner.js";
import { go } from "../../lib/router.js";
import { configure, settings } from "../../lib/settings.js";
import { extras, hasExtras } from "./extras.js";
import { evenerTerms, notes, presetChoice } from "./fields.js";
import { players } from "./players.js";
import { tableMode, territory } from "./territory.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function newCampaign(root, { args, signal }) {
  resumeDraft();
  const planner = await Planner.open(draftRequest, signal);
  if (takeAddress()) await follow(planner, args);
  const tableFirst = planner.plan.campaign.options.table;
  const title = h("h1");
  const who = h("div", { class: "stack" });
  const where = h("div", { class: "stack" });
  const more = h("div", { class: "stack" });
  const details = h(
    "details",
    { open: hasExtras(planner) },
    h("summary", {}, t("Handicap, dice and coach")),
    more,
  );

  function draw() {
    title.textContent = planner.draft.table ? t("Table mode") : t("New campaign");
    fill(who, tableFirst && tableMode(planner), players(planner));
    fill(
      where,
      !tableFirst && tableMode(planner),
      territory(planner),
      presetChoice(planner),
      evenerTerms(planner),
      notes(planner),
    );
    fill(more, extras(planner));
    if (planner.plan.problems.komi) details.open = true;
  }

  const begin = guarded(async () => {
    const campaign = await api.start_campaign({ body: await planner.soundCampaign() });
    if (signal.aborted) return;
    rememberName(planner);
    endDraft();
    go("play", campaign.id);
  });
  planner.onChoice = draw;
  planner.onPlan = draw;
  draw();
  fill(
    root,
    h(
      "div",
      { class: "row spread heading" },
      title,
      button(t("Reset"), () => startOver(planner), { icon: "undo", look: "quiet" }),
    ),
    h("section", { class: "panel" }, who),
    h("section", { class: "panel" }, where, details),
    h(
      "div",
      { class: "begin" },
      button(t("Begin the campaign"), begin, { look: "primary", icon: "play" }),
    ),
  );
}

/**
 * Makes the choices that the address asks for.
 * @param {Planner} planner
 * @param {string[]} args
 */
async function follow(planner, [wish, size, wishedGrade]) {
  if (wish === "table") await planner.choose({ table: true });
  if (wish === "custom") await planner.choosePreset("custom");
  if (wish === "position") await planner.choose({ from_position: true });
  if (LEVELS.includes(wish)) {
    const anotherTerritory = size ? unchosen(["size", "from_position"]) : {};
    const grade = GRADES.find((each) => String(each) === wishedGrade);
    await planner.choose({ ...anotherTerritory, players: "solo", dice: true, level: wish, grade });
    await planner.followSize(size);
  }
}

/**
 * Puts every choice back to its default, and offers them back.
 * @param {Planner} planner
 */
function startOver(planner) {
  const before = planner.draft;
  planner.choose(unchosen(Object.keys(before)));
  const run = () => planner.choose(before);
  toast(t("Every choice is back to its default."), { label: t("Undo"), run });
}

/**
 * Keeps the name of the person who plays here. In a campaign of two, that is only the first name.
 * @param {Planner} planner
 */
function rememberName({ plan }) {
  const { name = "" } = plan.campaign[plan.color];
  const isFirstName = plan.players === "people" && !settings.name;
  if (plan.players === "solo" || isFirstName) configure({ name });
}
