// The duels that are under way.

import { h } from "../../lib/dom.js";
import { players, standing, thumbnail } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";

/** @import { OpenDuel } from "../../lib/types.js" */

const STAGES = {
  yours: t("Your turn."),
  unsent: t("You have a link to send."),
  sent: t("Waiting for your friend."),
  over: "",
};

/** @param {OpenDuel[]} duels */
export function duelList(duels) {
  const title = h("h2", {}, t("Your duels"));
  return h("section", { class: "panel stack" }, title, h("ul", {}, duels.map(line)));
}

/** @param {OpenDuel} duel */
function line({ entry, stage }) {
  const words = h(
    "span",
    {},
    h("b", {}, entry.title || players(entry)),
    h("span", { class: stage }, STAGES[stage]),
    h("small", {}, standing(entry)),
  );
  return h("li", {}, h("a", { href: `#/play/${entry.id}` }, thumbnail(entry), words));
}
