// A new position, under the draft's rules: to play from, to ask the dice about, count or study.

import { api } from "../../lib/api.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import {
  addChoices,
  adoptRulesOfPosition,
  storedPosition,
  storePosition,
} from "../../lib/draft.js";
import { t } from "../../lib/i18n.js";
import { giveLink } from "../../lib/links.js";
import { announce, complain, guarded, toast } from "../../lib/notices.js";
import { draftRequest, Planner } from "../../lib/planner.js";
import { go } from "../../lib/router.js";
import {
  komiField,
  komiNote,
  notes,
  presetChoice,
  seatChoice,
  sizeStepper,
} from "../new/fields.js";
import { askPayment } from "./ask.js";
import { colorOptions, PositionEditor } from "./editor.js";
import { Sketch } from "./sketch.js";

/** @import { Advice } from "../../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function newPosition(root, signal) {
  adoptRulesOfPosition();
  const planner = await Planner.open(() => draftRequest({ from_position: true }), signal);
  const sketch = Sketch.of(storedPosition());
  const editor = new PositionEditor(root, t("Set up a position"), sketch, edited);

  function edited() {
    storePosition(editor.sketch.position(planner.size));
    draw();
    planner.replan().catch(complain);
  }

  /** @param {Sketch} other */
  function replace(other) {
    editor.sketch = other;
    edited();
  }

  function clear() {
    const before = editor.sketch;
    replace(new Sketch());
    toast(t("The board was cleared."), { label: t("Undo"), run: () => replace(before) });
  }

  /** @param {string[]} paid */
  async function advise(paid) {
    const advice = await adviceFor(planner, paid);
    announce(advice.says);
    editor.drawBoard(planner.size, advice);
    scrollTo(0, 0);
  }

  const ask = () => askPayment(planner.rules.precision_faces, advise);
  const play = guarded(() => playFromHere(planner));
  const count = guarded(() => openPosition(planner, "play", signal));
  const study = guarded(() => openPosition(planner, "study", signal));
  const share = guarded(() => sharePosition(planner));

  function draw() {
    editor.drawBoard(planner.size);
    editor.drawFields(
      h(
        "div",
        { class: "pair sizing" },
        sizeStepper(t("Territory"), planner),
        button(t("Clear"), clear, { icon: "trash" }),
      ),
      editor.prisonerFields(),
      notes(planner),
      editor.turnChoice(),
      h(
        "div",
        { class: "ends" },
        button(t("Play from here"), play, { look: "primary", icon: "play" }),
        button(t("Ask the dice"), ask, { icon: "die" }),
        button(t("Just count"), count, { icon: "estimate" }),
        button(t("Study"), study, { icon: "branch" }),
      ),
      button(t("Share the position"), share, { icon: "link", look: "quiet" }),
      presetChoice(planner),
      komiFields(planner),
      seatChoice(draw),
    );
  }

  planner.onChoice = draw;
  planner.onPlan = draw;
  draw();
}

/** @param {Planner} planner */
function komiFields(planner) {
  const receiver = choice(
    t("Komi goes to"),
    colorOptions(),
    planner.draft.komi_to ?? planner.plan.komi.to,
    (komi_to) => planner.choose({ komi_to }),
  );
  return [h("div", { class: "komi" }, komiField(planner), receiver), komiNote(planner)];
}

/**
 * @param {Planner} planner
 * @param {string[]} paid
 * @returns {Promise<Advice>}
 */
async function adviceFor(planner, paid) {
  const { rules, setup } = await planner.soundCampaign();
  return api.ask_dice({ body: { rules, setup: setup ?? {}, paid } });
}

/** @param {Planner} planner */
async function sharePosition(planner) {
  const { rules, setup } = await planner.soundCampaign();
  const link = await api.share_position({ body: { rules, setup: setup ?? {} } });
  giveLink(t("Share the position"), link);
}

/** @param {Planner} planner */
async function playFromHere(planner) {
  await planner.soundCampaign();
  addChoices({ size: planner.size });
  go("new", "position");
}

/**
 * Stores the position as a campaign of two people, and opens it at the count or on the study board.
 * @param {Planner} planner
 * @param {"play" | "study"} screen
 * @param {AbortSignal} signal
 */
async function openPosition(planner, screen, signal) {
  const { rules, setup, options } = await planner.soundCampaign();
  const person = /** @type {const} */ ({ kind: "person" });
  const seats = { white: person, black: person };
  const count = screen === "play";
  const body = { rules, setup, ...seats, options: { table: options.table }, count };
  const { id } = await api.start_campaign({ body });
  if (!signal.aborted) go(screen, id);
}
