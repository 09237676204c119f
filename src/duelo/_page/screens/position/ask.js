// Asks which dice to pay with. Each row is one die, on which a face replaces the one before.

import { button, dialog, toggle } from "../../lib/controls.js";
import { dieButton, namedDie, KIND_NAMES, kindOf } from "../../lib/dice.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/settings.js";

/** @typedef {{key: string, name: string, faces: string[]}} DieRow */

const FACES = "terra fogo ar agua N S L O NE NO SE SO".split(" ");
const SECOND = "second";

/**
 * @param {number[]} precision the faces of the Precision dice
 * @param {(paid: string[]) => Promise<unknown>} ask the dialog stays open, with the reason, if it fails
 */
export function askPayment(precision, ask) {
  const faces = [...FACES, ...new Set(precision.map(String))];
  /** @type {Record<string, string | undefined>} The face on each row, as it was last asked. */
  const shown = recall("payment") ?? { strategy: FACES[0] };
  let hasSecond = Boolean(shown[SECOND]);
  const form = h("div", { class: "stack" });
  const box = dialog(t("What do these dice buy?"), form);

  async function send() {
    const paid = dieRows(faces, hasSecond).flatMap((row) =>
      row.faces.filter((face) => face === shown[row.key]),
    );
    remember("payment", shown);
    try {
      await ask(paid);
      box.close();
    } catch (error) {
      draw(error instanceof Error ? error.message : String(error));
    }
  }

  /** @param {DieRow} row */
  function group({ key, name, faces }) {
    const buttons = faces.map((face) => {
      const chosen = shown[key] === face;
      const tap = () => {
        const isOptional = key !== "strategy";
        shown[key] = chosen && isOptional ? undefined : face;
        draw();
      };
      return dieButton(namedDie(face), `${key}:${face}`, tap, chosen ? 1 : 0);
    });
    return h("fieldset", {}, h("legend", {}, name), h("div", { class: "faces" }, buttons));
  }

  /** @param {boolean} on */
  function switchSecond(on) {
    hasSecond = on;
    shown[SECOND] = undefined;
    draw();
  }

  function draw(problem = "") {
    fill(
      form,
      dieRows(faces, hasSecond).map(group),
      toggle(t("Two Precision dice"), hasSecond, switchSecond),
      problem && h("p", { class: "problem", role: "alert" }, problem),
      button(t("Show the move"), send, { look: "primary" }),
    );
  }
  draw();
}

/**
 * @param {string[]} faces
 * @param {boolean} hasSecond whether there is a second Precision die
 * @returns {DieRow[]}
 */
function dieRows(faces, hasSecond) {
  const facesOf = (/** @type {string} */ kind) => faces.filter((face) => kindOf(face) === kind);
  const rows = Object.entries(KIND_NAMES).map(([key, name]) => ({
    key,
    name,
    faces: facesOf(key),
  }));
  const second = { key: SECOND, name: t("Second Precision die"), faces: facesOf("precision") };
  return hasSecond ? [...rows, second] : rows;
}
