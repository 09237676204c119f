// `#/review/<id>`: the study board, on its review. A number after the id is how many turns have
// been played on the board that is shown.

import { openBoard } from "../study/index.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default function review(root, visit) {
  return openBoard(root, visit, "review");
}
