// The panel for the mind's opinion: the best moves and their lines, the territory, and the groups.

import { ApiError, api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { number, t } from "../../lib/i18n.js";
import { control } from "../../lib/patch.js";
import { recall, remember } from "../../lib/settings.js";
import { moveName, standing } from "./words.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Mark } from "../../board/overlays.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Candidate, GroupStatus, MovePurpose } from "../../lib/types.js" */
/** @import { Wants } from "./analyst.js" */
/** @import { Desk } from "./desk.js" */

/** @type {[keyof Wants, string][]} */
const LAYERS = [
  ["moves", t("Best moves")],
  ["territory", t("Territory")],
  ["groups", t("Groups")],
];
/** @type {Record<GroupStatus["status"], string>} */
const SIGNS = { alive: "", dead: "✕", unsettled: "!", ko: "ko", seki: "=", unknown: "?" };

export class AnalysisPanel {
  element = h("div", { class: "stack" });
  /** @type {Wants} */
  #wants = { moves: true, ...recall("analysis") };
  /** @type {{candidate: Candidate, purpose: MovePurpose | null} | null} */
  #chosen = null;
  /** @type {string | null} A stone of the group that is lit. */
  #stone = null;
  #node = "";
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  wants() {
    return this.#wants;
  }

  /** @returns {Partial<Scene>} */
  draw() {
    const { view } = this.#desk.session;
    if (view.place.name !== this.#node) {
      this.#node = view.place.name;
      this.#chosen = null;
      this.#stone = null;
    }
    const { analysis, groups } = this.#desk.analyst;
    const ownership = this.#wants.territory ? analysis?.ownership : null;
    if (this.#chosen) return { ownership, ...this.#drawChosen(this.#chosen) };
    const candidates = (this.#wants.moves && analysis?.candidates) || [];
    const read = (this.#wants.groups && groups) || [];
    const lit = read.find(({ stones }) => stones.includes(this.#stone ?? ""));
    fill(
      this.element,
      h("div", { class: "study-layers" }, this.#layerButtons()),
      this.#progress(),
      h(
        "div",
        { class: "study-list" },
        candidates.map((candidate, place) => this.#candidateRow(candidate, place)),
        read.map((group) => this.#groupRow(group, group === lit)),
      ),
    );
    const dead = read.flatMap(({ status, stones }) => (status === "dead" ? stones : []));
    const pointed = lit ? groupLights(lit) : candidates.map(candidateMark);
    return { ownership, dead, marks: [...read.map(statusMark), ...pointed] };
  }

  #layerButtons() {
    return LAYERS.map(([layer, label]) => {
      const pressed = Boolean(this.#wants[layer]);
      const flip = () => {
        this.#wants = { ...this.#wants, [layer]: !pressed };
        remember("analysis", this.#wants);
        this.#desk.draw();
      };
      return button(label, flip, { pressed });
    });
  }

  #progress() {
    const { analyst } = this.#desk;
    const again = () => {
      analyst.retry();
      this.#desk.draw();
    };
    if (analyst.problem) {
      const problem = h("p", { class: "problem", role: "alert" }, analyst.problem);
      return [problem, button(t("Try again"), again)];
    }
    const lead = analyst.analysis && standing(analyst.analysis.candidates[0].lead);
    const words = [lead, analyst.isBusy && t("thinking…")].filter(Boolean).join(" · ");
    return h("small", { class: "study-progress", "aria-busy": analyst.isBusy }, words);
  }

  /**
   * @param {Candidate} candidate
   * @param {number} place
   */
  #candidateRow(candidate, place) {
    const { move, line, loss } = candidate;
    return row(
      move,
      () => this.#choose(candidate),
      h("b", {}, moveName(move)),
      h("small", {}, line.slice(1).map(moveName).join(" ")),
      h("span", {}, place ? lossOf(loss) : t("best")),
    );
  }

  /**
   * @param {GroupStatus} group
   * @param {boolean} isLit
   */
  #groupRow({ stones, says, status }, isLit) {
    const light = () => {
      this.#stone = isLit ? null : stones[0];
      this.#desk.draw();
    };
    const line = row(`group ${stones[0]}`, light, h("b", {}, SIGNS[status]), h("small", {}, says));
    line.setAttribute("aria-pressed", String(isLit));
    return line;
  }

  /** @param {Candidate} candidate */
  async #choose(candidate) {
    const { session, signal } = this.#desk;
    const chosen = { candidate, purpose: /** @type {MovePurpose | null} */ (null) };
    this.#chosen = chosen;
    this.#desk.draw();
    this.#desk.scrollBack();
    try {
      const body = { move: candidate.move };
      chosen.purpose = await api.explain_candidate({ ...session.address, body }, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      chosen.purpose = { says: error.message, stones: [] };
    }
    this.#desk.draw();
  }

  /**
   * @param {{candidate: Candidate, purpose: MovePurpose | null}} chosen
   * @returns {Partial<Scene>}
   */
  #drawChosen({ candidate, purpose }) {
    const { move, lead, line } = candidate;
    const close = () => {
      this.#chosen = null;
      this.#desk.draw();
    };
    const numbered = line.map((step, place) => `${place + 1}.\u00a0${moveName(step)}`);
    fill(
      this.element,
      h("p", {}, h("b", {}, moveName(move)), ` · ${standing(lead)}`),
      h("p", { class: "study-purpose", role: "status" }, purpose?.says ?? t("thinking…")),
      h("small", {}, numbered.join(" ")),
      h(
        "div",
        { class: "row" },
        button(t("Other moves"), close, { icon: "left" }),
        button(t("Keep this line"), () => this.#desk.keepLine(line), { look: "primary" }),
      ),
    );
    const first = this.#desk.session.view.frame.to_move;
    return {
      line: { first, moves: line },
      marks: [{ kind: "lit", points: purpose?.stones ?? [] }],
    };
  }
}

/**
 * @param {string} key
 * @param {() => void} onclick
 * @param {Child[]} cells
 */
function row(key, onclick, ...cells) {
  const props = { class: "button", type: "button", "data-key": key, onclick };
  return control(key, h("button", props, cells));
}

/** @param {number} loss */
function lossOf(loss) {
  const rounded = loss < 10 ? loss : Math.round(loss);
  return rounded ? `−${number(rounded)}` : "0";
}

/**
 * @param {Candidate} candidate
 * @param {number} place
 * @returns {Mark}
 */
function candidateMark({ move, loss }, place) {
  const points = move === "pass" ? [] : [move];
  return { kind: place ? "option" : "best", points, label: place ? lossOf(loss) : "★" };
}

/**
 * @param {GroupStatus} group
 * @returns {Mark}
 */
function statusMark({ status, stones }) {
  return { kind: "label", points: SIGNS[status] ? stones : [], label: SIGNS[status] };
}

/**
 * @param {GroupStatus} group
 * @returns {Mark[]}
 */
function groupLights({ stones, kill, live }) {
  return [
    { kind: "lit", points: stones },
    { kind: "good", points: live ? [live] : [] },
    { kind: "bad", points: kill ? [kill] : [] },
  ];
}
