// The ways in which a new duel can be played. The first is always offered.

import { api } from "../../lib/api.js";
import { isSite } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { opponent } from "../../lib/names.js";

/** @import { Color, PlannedCampaign } from "../../lib/types.js" */

/**
 * @typedef {object} Way
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {boolean} offered whether this edition has it
 * @property {(
 *   campaign: PlannedCampaign,
 *   choice: {color: Color, help: boolean},
 * ) => Promise<number>} begin starts the duel, and gives its campaign's number
 */

/** @type {Way[]} */
export const WAYS = [
  {
    name: "link",
    title: t("By link"),
    about: t(
      "Each of you plays on your own device, in your own time. After a move, you send a link by WhatsApp or any messenger. No account is needed.",
    ),
    offered: true,
    begin: async (campaign, choice) => (await api.start_link_duel(request(campaign, choice))).id,
  },
  {
    name: "live",
    title: t("Live"),
    about: t(
      "Your friend opens an invitation in their browser, and each move arrives at once. This computer must stay on.",
    ),
    offered: !isSite,
    begin: async (campaign, choice) => (await api.start_live_duel(request(campaign, choice))).id,
  },
];

/**
 * @param {PlannedCampaign} campaign
 * @param {{color: Color, help: boolean}} choice
 */
function request(campaign, { color, help }) {
  const [name, friend] = [color, opponent(color)].map((side) => campaign[side].name);
  return { body: { rules: campaign.rules, color, name, friend, allow_help: help } };
}
