// The board widget. It is told what to draw and reports which point was picked; it knows no rules.

import { button } from "../lib/controls.js";
import { fill, h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/notices.js";
import { stillness } from "../lib/settings.js";
import { Geometry, SIDE, stonesOf } from "./geometry.js";
import { crosshair, marks, numberedLine, region, stone, stroke, territory } from "./overlays.js";
import { surface } from "./surface.js";

/** @import { Color } from "../lib/types.js" */

/**
 * @typedef {object} Scene
 * @property {string[]} rows from the top, with `W`, `B` and `.`
 * @property {Color | null} [ghost] the colour about to play: points can be picked, and a touch is
 *   confirmed first
 * @property {boolean} [pickable] points can be picked with no ghost stone and no confirming, and
 *   a swipe scrolls the page
 * @property {string[]} [barred] empty points on which a touch cannot confirm the ghost stone
 * @property {string | null} [last]
 * @property {import("./overlays.js").Mark[]} [marks]
 * @property {import("./overlays.js").Line | null} [line] moves to show as numbered stones
 * @property {import("./overlays.js").Stroke[]} [strokes]
 * @property {string[] | null} [region] two opposite corners
 * @property {Record<string, number> | null} [ownership] from -1 for Black to 1 for White
 * @property {string[]} [dead] stones to draw faded
 * @property {string | null} [crosshair]
 * @property {string} [seat] the side at the bottom: S, O, N or L
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

// On a larger board, a second tap on the ghost stone is as likely a try for its neighbour.
const LARGEST_FOR_SECOND_TAP = 13;
const LIFT_MS = 450;
// A press that travels further than this is a swipe or a drag, not a tap.
const TAP_PIXELS = 12;

export class Board {
  /** @type {Scene} */
  #scene = { rows: [] };
  #geometry = new Geometry(0, "S");
  /** @type {Map<string, Color>} */
  #stones = new Map();
  /** @type {Map<string, SVGElement>} */
  #drawn = new Map();
  #layers = Object.fromEntries(
    ["surface", "under", "stones", "over", "aim"].map((name) => [name, svg("g")]),
  );
  /** @type {Record<string, string>} */
  #painted = {};
  /** @type {{point: string, by: string} | null} */
  #aim = null;
  /** @type {string | null} */
  #cursor = null;
  /** @type {{x: number, y: number, point: string | null, picks: boolean} | null} */
  #press = null;
  #onPick;
  #onAim;

  /**
   * @param {{onPick?: (point: string) => void, onAim?: (point: string | null) => void}} [handlers]
   *   `onAim` hears where a touch or a key has put the ghost stone, before it is confirmed.
   */
  constructor({ onPick, onAim } = {}) {
    this.#onPick = onPick;
    this.#onAim = onAim;
    const picture = { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true };
    this.element = h(
      "div",
      { class: "board", role: onPick ? "application" : "img", tabindex: onPick ? 0 : null },
      svg("svg", picture, Object.values(this.#layers)),
    );
    /** Nudges and confirms a touch. Put it in the page; it is hidden until it is needed. */
    this.pad = h("div", { class: "board-pad", hidden: true });
    if (onPick) this.#listen();
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    const [size, seat] = [scene.rows.length, scene.seat ?? "S"];
    const geometry = new Geometry(size, seat);
    const stones = stonesOf(scene.rows);
    this.#geometry = geometry;
    this.#stones = stones;
    const fresh = this.#paint("surface", [], () => surface(geometry));
    if (fresh) this.#reset();
    this.#drawStones(!fresh && !stillness.matches);
    this.#paint("under", [scene.region, scene.crosshair], () => [
      scene.region && region(geometry, scene.region),
      scene.crosshair && crosshair(geometry, scene.crosshair),
    ]);
    const over = [scene.rows, scene.marks, scene.last, scene.ownership, scene.line, scene.strokes];
    this.#paint("over", over, () => [
      scene.ownership && territory(geometry, scene.ownership, stones),
      scene.last && marks(geometry, { kind: "last", points: [scene.last] }, stones),
      scene.marks?.map((mark) => marks(geometry, mark, stones)),
      scene.strokes?.map((one) => stroke(geometry, one)),
      scene.line && numberedLine(geometry, scene.line),
    ]);
    this.element.classList.toggle("live", this.#live);
    this.element.classList.toggle("aiming", Boolean(scene.ghost));
    if (!this.#live && this.#aim?.by === "touch") this.#setAim(null);
    this.#drawAim();
  }

  get #live() {
    return Boolean(this.#scene.ghost || this.#scene.pickable);
  }

  /**
   * Redraws a layer only if what it shows has changed, so that its animations run once.
   * @param {string} layer
   * @param {unknown} facts
   * @param {() => import("../lib/dom.js").Child} shapes
   */
  #paint(layer, facts, shapes) {
    const key = JSON.stringify([this.#geometry, facts]);
    if (key === this.#painted[layer]) return false;
    this.#painted[layer] = key;
    fill(this.#layers[layer], shapes());
    return true;
  }

  #reset() {
    const facts = { size: this.#geometry.size };
    const label = this.#onPick
      ? t("Board, {size} by {size}. The arrow keys move, and Enter picks the point.", facts)
      : t("Board, {size} by {size}.", facts);
    this.element.setAttribute("aria-label", label);
    this.#drawn.clear();
    fill(this.#layers.stones);
    this.#aim = null;
    this.#cursor = null;
  }

  /** @param {boolean} animated */
  #drawStones(animated) {
    for (const [point, shape] of this.#drawn) {
      if (shape.classList.contains(this.#stones.get(point) ?? "gone")) continue;
      this.#drawn.delete(point);
      shape.classList.replace("stone", "lifted");
      if (animated) setTimeout(() => shape.remove(), LIFT_MS);
      else shape.remove();
    }
    for (const [point, color] of this.#stones) {
      let shape = this.#drawn.get(point);
      if (!shape) {
        shape = stone(this.#geometry, point, color, animated ? "stone landing" : "stone");
        this.#drawn.set(point, this.#layers.stones.appendChild(shape));
      }
      shape.classList.toggle("dead", this.#scene.dead?.includes(point) ?? false);
    }
  }

  #drawAim() {
    const [aim, geometry, { ghost }] = [this.#aim, this.#geometry, this.#scene];
    const shown = aim && (this.#live || aim.by === "key");
    fill(
      this.#layers.aim,
      shown && [
        aim.by === "touch" && crosshair(geometry, aim.point),
        ghost && !this.#stones.has(aim.point) && stone(geometry, aim.point, ghost, "ghost"),
        (aim.by !== "mouse" || !ghost) &&
          marks(geometry, { kind: "ring", points: [aim.point] }, this.#stones),
      ],
    );
    this.pad.hidden = !(ghost && aim?.by === "touch");
    fill(this.pad, aim && !this.pad.hidden && this.#padButtons(aim.point));
  }

  /** @param {string} point */
  #padButtons(point) {
    /** @type {["left" | "up" | "down" | "right", string][]} */
    const nudges = [
      ["left", t("Nudge left")],
      ["up", t("Nudge up")],
      ["down", t("Nudge down")],
      ["right", t("Nudge right")],
    ];
    const steps = Object.values(ARROWS);
    return [
      button(t("Cancel"), () => this.#setAim(null), { icon: "close", look: "bare quiet" }),
      nudges.map(([icon, label], n) =>
        button(label, () => this.#move(point, steps[n], "touch"), { icon, look: "bare" }),
      ),
      button(this.#padLabel(point), () => this.#pick(point), {
        look: "primary",
        key: "ok",
        disabled: !this.#playable(point),
      }),
    ];
  }

  /** @param {string} point */
  #padLabel(point) {
    if (this.#playable(point)) return t("Play {point}", { point });
    return this.#stones.has(point) ? t("Occupied") : t("Not allowed");
  }

  /** @param {string} point */
  #playable(point) {
    return !this.#stones.has(point) && !this.#scene.barred?.includes(point);
  }

  /**
   * @param {string | null} point
   * @param {string} [by] `mouse`, `touch` or `key`
   */
  #setAim(point, by = "") {
    if (point === (this.#aim?.point ?? null) && by === (this.#aim?.by ?? "")) return;
    this.#aim = point ? { point, by } : null;
    this.#cursor = point ?? this.#cursor;
    this.#drawAim();
    if (by !== "mouse") this.#onAim?.(point);
  }

  /**
   * @param {string} from
   * @param {number[]} step
   * @param {string} by
   */
  #move(from, step, by) {
    const point = this.#geometry.point(this.#geometry.cell(from).map((at, n) => at + step[n]));
    this.#setAim(point, by);
    announce(this.#described(point));
  }

  /** @param {string} point */
  #described(point) {
    const held = { white: t("white stone"), black: t("black stone"), none: t("empty") };
    const marked = (/** @type {string} */ kind) =>
      this.#scene.marks?.some((mark) => mark.kind === kind && mark.points.includes(point));
    const notes = [
      this.#scene.dead?.includes(point) && t("marked dead"),
      marked("danger") && t("in danger"),
      marked("lit") && t("highlighted"),
      marked("gap") && t("open border"),
      marked("candidate") && t("allowed by the dice"),
    ];
    return [point, held[this.#stones.get(point) ?? "none"], ...notes.filter(Boolean)].join(", ");
  }

  /** @param {string} point */
  #pick(point) {
    if (this.#aim?.by === "touch") this.#setAim(null);
    if (this.#live) this.#onPick?.(point);
  }

  /** @param {PointerEvent} event */
  #pointUnder({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    return this.#geometry.pointNear(
      [clientX - left, clientY - top].map((at) => (at * SIDE) / width),
    );
  }

  #listen() {
    const { element } = this;
    element.onpointerdown = (event) => this.#onPress(event);
    element.onpointermove = (event) => this.#onMove(event);
    element.onpointerup = (event) => this.#onRelease(event);
    element.onpointercancel = () => this.#dropPress();
    element.onpointerleave = () => this.#aim?.by === "mouse" && this.#setAim(null);
    element.onblur = () => this.#aim?.by === "key" && this.#setAim(null);
    element.onkeydown = (event) => this.#onKey(event);
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    this.#press = null;
    if (!event.isPrimary || event.button !== 0 || !this.#live) return;
    const point = this.#pointUnder(event);
    const byMouse = event.pointerType === "mouse";
    const easy = this.#geometry.size <= LARGEST_FOR_SECOND_TAP || !this.pad.isConnected;
    const secondTap = easy && this.#aim?.by === "touch" && this.#aim.point === point;
    const picks = byMouse || secondTap || !this.#scene.ghost;
    this.#press = { x: event.clientX, y: event.clientY, point, picks };
    if (!byMouse) this.#setAim(point, "touch");
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const point = this.#pointUnder(event);
    if (event.pointerType === "mouse") return this.#setAim(point, "mouse");
    if (!this.#press || !this.#hasTravelled(event)) return;
    this.#press.picks = false;
    if (!this.#scene.ghost) this.#dropPress();
    else if (point) this.#setAim(point, "touch");
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    const press = this.#press;
    const stayed = !this.#hasTravelled(event) || this.#pointUnder(event) === press?.point;
    this.#dropPress();
    if (press?.picks && press.point && stayed) this.#pick(press.point);
  }

  /** Forgets the press. A ghost stone stays where it is, to be confirmed. */
  #dropPress() {
    this.#press = null;
    if (!this.#scene.ghost && this.#aim?.by === "touch") this.#setAim(null);
  }

  /** @param {PointerEvent} event */
  #hasTravelled({ clientX, clientY }) {
    const press = this.#press;
    return press !== null && Math.hypot(clientX - press.x, clientY - press.y) > TAP_PIXELS;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const middle = Math.floor(this.#geometry.size / 2);
    const from = this.#cursor ?? this.#geometry.point([middle, middle]);
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    // The first key only shows where the cursor is.
    if (this.#aim?.by !== "key") this.#move(from, [0, 0], "key");
    else if (step) this.#move(from, step, "key");
    else if (!event.repeat) this.#pick(from);
  }
}
