// The panel for reading and playing: the tree, the node's notes, and what can be done with it.

import { api } from "../../lib/api.js";
import { button, choice } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLORS, COLOR_NAMES } from "../../lib/names.js";
import { announce } from "../../lib/notices.js";
import { control } from "../../lib/patch.js";
import { Tree } from "./tree.js";
import { pebble, placeTitle } from "./words.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Color, Cutting, Place, StudyBoard } from "../../lib/types.js" */
/** @import { Desk } from "./desk.js" */

export class MovesPanel {
  #tree;
  #below = h("div", { class: "stack" });
  /** @type {{node: string, body: Cutting}[]} What was deleted on this visit, the latest last. */
  #deleted = [];
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#tree = new Tree((node) => desk.session.go({ node }));
    this.element = h("div", { class: "stack" }, this.#tree.element, this.#below);
  }

  /** @returns {Partial<Scene>} */
  draw() {
    const { view } = this.#desk.session;
    const forks = view.next.length > 1 ? view.next : [];
    const undo = () => this.#restore();
    fill(
      this.#below,
      this.#deleted.length > 0 && button(t("Undo the deletion"), undo, { icon: "undo" }),
      this.#words(view),
      forks.length > 0 && h("div", { class: "row" }, this.#forkButtons(forks)),
      h("div", { class: "row" }, this.#variationButtons(view)),
      this.#turnChoice(),
      h("small", {}, t("Prisoners: {white} for White, {black} for Black.", view.prisoners)),
    );
    this.#tree.draw(view);
    const points = forks.flatMap(({ move }) => (move && move !== "pass" ? [move] : []));
    return { marks: [{ kind: "fork", points }] };
  }

  /** @param {StudyBoard} view */
  #words(view) {
    const comment = this.#desk.comments.textOf(view);
    const { notes, says, place } = view;
    const isBare = !comment && !says && !notes.remarks.length;
    const advice = t("Play on the board to try a variation. The campaign stays as it is.");
    return [
      notes.remarks.map((remark) => h("p", { class: "study-remark" }, remark)),
      comment && h("p", { class: "study-comment" }, comment),
      says && h("p", { class: "muted" }, says),
      isBare && place.played && h("p", { class: "muted" }, advice),
    ];
  }

  /** @param {Place[]} forks */
  #forkButtons(forks) {
    return forks.map((place) => {
      const onclick = () => this.#desk.session.go({ node: place.name });
      const props = { class: "button", type: "button", "data-key": place.name, onclick };
      const label = [place.color && pebble(place.color), placeTitle(place)];
      return control(place.name, h("button", props, label));
    });
  }

  /** @param {StudyBoard} view */
  #variationButtons({ place, branch }) {
    const { session } = this.#desk;
    const look = "danger";
    const pass = button(t("Pass"), () => this.#desk.play("pass"), { icon: "pass" });
    if (!branch) return pass;
    return [
      button(t("Leave the variation"), () => session.leaveVariation(), { icon: "up" }),
      pass,
      button(t("Delete the variation"), () => this.#delete(branch), { icon: "trash", look }),
      branch !== place.name &&
        button(t("Delete from here"), () => this.#delete(place.name), { look }),
    ];
  }

  #turnChoice() {
    /** @type {[Color, string][]} */
    const sides = COLORS.map((color) => [color, COLOR_NAMES[color]]);
    return choice(t("Next stone"), sides, this.#desk.mover, (color) => this.#desk.giveTurn(color));
  }

  /** @param {string} node */
  async #delete(node) {
    const { session, comments } = this.#desk;
    await comments.save();
    const deletion = await session.edit(({ id }) => api.delete_variation({ id, node }));
    if (!deletion) return;
    this.#deleted.push({ node: deletion.place.name, body: deletion.cutting });
    announce(t("The variation was deleted."));
    this.#desk.draw();
  }

  async #restore() {
    const last = this.#deleted.pop();
    if (!last) return;
    const restored = await this.#desk.session.edit(({ id }) =>
      api.restore_variation({ id, ...last }),
    );
    if (!restored) this.#deleted.push(last);
    this.#desk.draw();
  }
}
