// The study board's screen: the board, the buttons that step through a line, and one of four panels.

import { Board } from "../../board/board.js";
import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { COLOR_NAMES, opponent } from "../../lib/names.js";
import { sound } from "../../lib/sound.js";
import { stonesInWords } from "../learn/bench.js";
import { Bookmark } from "../learn/bookmark.js";
import { ReviewPanel } from "../review/panel.js";
import { AnalysisPanel } from "./analysis.js";
import { Analyst } from "./analyst.js";
import { Comments } from "./comments.js";
import { openMenu } from "./menu.js";
import { MovesPanel } from "./moves.js";
import { NotesPanel } from "./notes.js";
import { placeTitle, restate } from "./words.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Mark } from "../../board/overlays.js" */
/** @import { Color, StudyBoard } from "../../lib/types.js" */
/** @import { Wants } from "./analyst.js" */
/** @import { Session } from "./session.js" */

/** @typedef {"moves" | "notes" | "analysis" | "review"} TabName */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {() => Partial<Scene>} draw fills the element, and says what it adds to the board
 * @property {() => Wants} [wants] what the mind should work out meanwhile
 * @property {(point: string) => void} [pick] takes a tap on the board, which else plays a move
 */

/** @type {[TabName, string][]} */
const TABS = [
  ["moves", t("Moves")],
  ["notes", t("Notes")],
  ["analysis", t("Advice")],
  ["review", t("Review")],
];

export class Desk {
  menuButton = button(t("More"), () => openMenu(this.session), { icon: "more", look: "bare" });
  /** @type {TabName} */
  #tab = "moves";
  /** @type {string | null} The node at which the player has given the turn to the other side. */
  #swappedAt = null;
  #board = new Board({ onPick: (point) => this.#pick(point) });
  #stones = h("p", { class: "sr-only" });
  #steps = h("div", { class: "study-steps" });
  #caption = h("p", { role: "status" });
  #tabs = h("div", { class: "study-tabs", role: "group", "aria-label": t("Study board") });
  #holder = h("section", { class: "study-panel", tabindex: 0 });
  /** @type {Bookmark<{tab: TabName}>} */
  #bookmark;
  /** @type {Record<TabName, Panel>} */
  #panels;
  #drawn;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    this.signal = signal;
    this.comments = new Comments(session, () => this.draw(), signal);
    this.analyst = new Analyst(session.id, () => this.draw(), signal);
    this.#bookmark = new Bookmark(signal);
    this.#drawn = session.view;
    this.#panels = {
      moves: new MovesPanel(this),
      notes: new NotesPanel(this),
      analysis: new AnalysisPanel(this),
      review: new ReviewPanel(this),
    };
    this.element = h(
      "div",
      { class: "study" },
      h("div", { class: "study-board" }, this.#board.element, this.#stones),
      h("div", { class: "study-bar" }, this.#board.pad, this.#steps),
      this.#tabs,
      this.#holder,
    );
  }

  /** @param {TabName} tab the panel to show, unless the page was reloaded on another */
  start(tab) {
    const { signal } = this;
    this.#tab = this.#bookmark.read()?.tab ?? tab;
    this.session.onChange = () => this.draw();
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("focus", () => this.session.refresh(), { signal });
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
    this.comments.save();
    this.draw();
  }

  /**
   * The colour whose stone a tap plays.
   * @returns {Color}
   */
  get mover() {
    const { place, frame } = this.session.view;
    return this.#swappedAt === place.name ? opponent(frame.to_move) : frame.to_move;
  }

  /** @param {Color} color */
  giveTurn(color) {
    const { place, frame } = this.session.view;
    this.#swappedAt = color === frame.to_move ? null : place.name;
    this.draw();
  }

  /** @param {string} move a point, or `pass` */
  play(move) {
    return this.session.edit((address) => {
      const body = { moves: [move], first: this.mover };
      return api.study_moves({ ...address, body });
    });
  }

  /**
   * Adds a line to the tree, and goes to its first move.
   * @param {string[]} moves
   */
  async keepLine(moves) {
    const end = await this.session.edit((address) =>
      api.study_moves({ ...address, body: { moves } }),
    );
    if (end) this.session.step(1 - moves.length);
  }

  draw() {
    if (this.signal.aborted) return;
    const { view } = this.session;
    const panel = this.#panels[this.#tab];
    const hadFocus = this.#holder.contains(document.activeElement);
    if (view.place.name !== this.#drawn.place.name) this.#arrive(view);
    this.analyst.follow(view.place.name, (!document.hidden && panel.wants?.()) || {});
    if (this.#holder.firstChild !== panel.element) this.#holder.replaceChildren(panel.element);
    this.#drawBoard(view, panel.draw());
    this.#drawSteps(view);
    this.#drawTabs();
    this.#keepAddress();
    if (hadFocus && document.activeElement === document.body) this.#holder.focus();
  }

  focusBoard() {
    this.#board.element.focus({ preventScroll: true });
  }

  /** Brings the top of the panel into view. */
  scrollBack() {
    this.#holder.scrollTop = 0;
  }

  /** @param {StudyBoard} view */
  #arrive(view) {
    const isOnward = view.place.moves === this.#drawn.place.moves + 1;
    if (isOnward && view.frame.last) sound(view.frame.captured ? "capture" : "stone");
    this.#drawn = view;
    this.#swappedAt = null;
    this.comments.save();
    this.scrollBack();
  }

  /**
   * @param {StudyBoard} view
   * @param {Partial<Scene>} added
   */
  #drawBoard({ frame, notes, illegal }, added) {
    /** @type {Mark[]} */
    const labels = Object.entries(notes.labels).map(([point, label]) => ({
      kind: "label",
      points: [point],
      label,
    }));
    const showsNotes = !added.rows && !added.line;
    const marks = [...(showsNotes ? [...notes.shapes, ...labels] : []), ...(added.marks ?? [])];
    const isLastMarked = marks.some(({ points }) => points.includes(frame.last ?? ""));
    this.#board.draw({
      rows: frame.board,
      last: isLastMarked ? null : frame.last,
      ghost: this.mover,
      barred: this.mover === frame.to_move ? Object.keys(illegal) : [],
      strokes: showsNotes ? notes.strokes : [],
      ...added,
      marks,
    });
    const marked = [...notes.shapes, ...labels].flatMap(({ points }) => points);
    fill(this.#stones, stonesInWords({ ...frame, marked }));
  }

  /** @param {StudyBoard} view */
  #drawSteps({ line, place }) {
    const { session } = this;
    const look = "bare";
    const atStart = { look, disabled: place.name === line[0] };
    const atEnd = { look, disabled: place.name === line.at(-1) };
    const aside = [icon("branch"), h("span", { class: "sr-only" }, t("Variation"), " ")];
    const title = h("b", {}, !place.played && aside, placeTitle(place));
    const turn = h("small", {}, t("{color} to move", { color: COLOR_NAMES[this.mover] }));
    restate(this.#caption, title, " ", turn);
    fill(
      this.#steps,
      button(t("First move"), () => session.step(-Infinity), { icon: "first", ...atStart }),
      button(t("Previous move"), () => session.step(-1), { icon: "left", ...atStart }),
      this.#caption,
      button(t("Next move"), () => session.step(1), { icon: "right", ...atEnd }),
      button(t("Last move"), () => session.step(Infinity), { icon: "last", ...atEnd }),
    );
  }

  #drawTabs() {
    const tabs = TABS.map(([name, label]) => {
      if (name === this.#tab) this.#holder.setAttribute("aria-label", label);
      return button(label, () => this.#open(name), { pressed: name === this.#tab });
    });
    fill(this.#tabs, tabs);
  }

  /** @param {TabName} tab */
  #open(tab) {
    this.#tab = tab;
    this.#swappedAt = null;
    this.comments.save();
    this.draw();
    this.scrollBack();
  }

  #keepAddress() {
    const { id, view, isAtTurn, isPlaced } = this.session;
    const screen = this.#tab === "review" ? "review" : "study";
    const where = isAtTurn ? view.turns : view.place.name;
    const address = isPlaced ? `#/${screen}/${id}/${where}` : `#/${screen}/${id}`;
    const isKept = address === location.hash && this.#bookmark.read()?.tab === this.#tab;
    if (!isKept) this.#bookmark.keep({ tab: this.#tab }, address);
  }

  /** @param {string} point */
  #pick(point) {
    const panel = this.#panels[this.#tab];
    if (panel.pick) panel.pick(point);
    else this.play(point);
  }

  #onVisibility() {
    this.comments.save();
    if (document.hidden) this.draw();
    else this.session.refresh();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { session } = this;
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => session.step(-1),
      ArrowRight: () => session.step(1),
      ArrowUp: () => session.sidestep(-1),
      ArrowDown: () => session.sidestep(1),
      PageUp: () => session.step(-1),
      PageDown: () => session.step(1),
      Home: () => session.step(-Infinity),
      End: () => session.step(Infinity),
    };
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const target = event.target instanceof Element ? event.target : null;
    const isTaken = event.defaultPrevented || target?.closest("input, textarea, dialog");
    const isScrolling = target === this.#holder && !["ArrowLeft", "ArrowRight"].includes(event.key);
    if (isModified || isTaken || isScrolling || !(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  }
}
