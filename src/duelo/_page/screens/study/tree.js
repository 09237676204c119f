// The tree of variations around the node that is shown. The campaign's own line is the top row.

import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { DrawnPlace, StudyBoard } from "../../lib/types.js" */

const CELL = 34;
const RADIUS = 13;

export class Tree {
  element = h("div", {
    class: "study-tree",
    role: "img",
    tabindex: 0,
    "aria-label": t("The tree of variations. The arrow keys move through it."),
  });
  /** @type {StudyBoard | null} */
  #drawn = null;
  #onPick;

  /** @param {(name: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** @param {StudyBoard} view */
  draw(view) {
    const { tree, place } = view;
    const columns = tree.map(({ column }) => column);
    const rows = tree.map(({ row }) => row);
    const left = Math.min(...columns) * CELL;
    const top = Math.min(...rows) * CELL;
    const width = (Math.max(...columns) + 1) * CELL - left;
    const height = (Math.max(...rows) + 1) * CELL - top;
    if (view !== this.#drawn) {
      const line = new Set(view.line);
      const links = tree.map((node) => link(node, line.has(node.name)));
      const nodes = tree.map((node) => this.#node(node, node.name === place.name));
      const box = { width, height, viewBox: `${left} ${top} ${width} ${height}` };
      fill(this.element, svg("svg", box, links, nodes));
    }
    this.#drawn = view;
    const [x, y] = centre(tree.find(({ name }) => name === place.name) ?? tree[0]);
    const { clientWidth, clientHeight } = this.element;
    this.element.scrollTo(x - left - clientWidth / 2, y - top - clientHeight / 2);
  }

  /**
   * @param {DrawnPlace} node
   * @param {boolean} isShown
   */
  #node(node, isShown) {
    const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 8 };
    const props = {
      class: `node ${node.color ?? "neutral"} ${isShown ? "shown" : ""}`,
      transform: `translate(${centre(node)})`,
      onclick: () => this.#onPick(node.name),
    };
    return svg(
      "g",
      props,
      svg("rect", square),
      svg("circle", { r: node.move ? RADIUS : RADIUS / 2 }),
      node.move && svg("text", {}, node.moves),
      node.noted && svg("circle", { class: "noted", cx: 10, cy: -10, r: 4.5 }),
    );
  }
}

/** @param {DrawnPlace} node */
function centre({ column, row }) {
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/**
 * The way from a node's parent: down its column, and then across.
 * @param {DrawnPlace} node
 * @param {boolean} isRead whether the node is on the line that is being read
 */
function link(node, isRead) {
  if (node.parent_row === null) return null;
  const [x, y] = centre(node);
  const from = (node.parent_row + 0.5) * CELL;
  const bend = Math.max(from, y - CELL);
  const d = `M${x - CELL} ${from}V${bend}L${x} ${y}`;
  return svg("path", { class: isRead ? "read" : null, d });
}
