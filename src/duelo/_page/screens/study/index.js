// `#/study/<id>`: the study board. After the id comes a number of turns, or the name of a node.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { heading } from "../learn/bench.js";
import { helpCostsRank } from "../play/players.js";
import { Desk } from "./desk.js";
import { Session } from "./session.js";

/** @import { Visit } from "../../lib/router.js" */

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export default function study(root, visit) {
  return openBoard(root, visit, "moves");
}

/**
 * Says what studying would cost, if anything, and then shows the board.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {import("./desk.js").TabName} tab
 */
export async function openBoard(root, { args, signal }, tab) {
  const id = Number(args[0]);
  const back = `#/play/${id}`;
  const body = h("div");
  fill(root, heading(t("Study board"), back), body);
  const terms = await api.get_review_terms({ id }, signal);
  const campaign = terms.counts_as_hint && (await api.get_campaign({ id }, signal));
  if (campaign && helpCostsRank(campaign)) {
    const anyway = tab === "review" ? t("Review anyway") : t("Study anyway");
    await consent(body, back, anyway, signal);
  }
  const session = await Session.open(id, args[1], signal);
  const desk = new Desk(session, signal);
  fill(root, heading(t("Study board"), back, desk.menuButton), desk.element);
  desk.start(tab);
}

/**
 * Warns that the board counts as a hint, and waits until the player accepts that.
 * @param {HTMLElement} body
 * @param {string} back
 * @param {string} anyway the label of the button that accepts
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function consent(body, back, anyway, signal) {
  return new Promise((accept, leave) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => leave(signal.reason));
    const warning = t(
      "This campaign is not over, and the study board shows better moves. It counts as a hint, so winning this campaign would earn no rank.",
    );
    fill(
      body,
      h(
        "section",
        { class: "panel stack narrow" },
        h("p", { role: "alert" }, warning),
        button(t("Back to the campaign"), back, { look: "primary" }),
        button(anyway, accept),
      ),
    );
  });
}
