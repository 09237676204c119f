// Who sits at a campaign.

import { CHARACTERS, COLOR_NAMES, COLORS, TOP_GRADE } from "../../lib/names.js";

/** @import { Campaign, Color } from "../../lib/types.js" */

// A longer name would push a sentence off a phone's screen.
const LONGEST_NAME = 28;

/**
 * The colours that people play.
 * @param {Campaign} campaign
 */
export function peopleOf(campaign) {
  return COLORS.filter((color) => !campaign.frame.sides[color].level);
}

/**
 * Whether one person faces a level's top grade, the only one that earns a rank.
 * @param {Campaign} campaign
 */
export function isForRank(campaign) {
  const facesTopGrade = COLORS.some((color) => campaign.frame.sides[color].grade === TOP_GRADE);
  return facesTopGrade && peopleOf(campaign).length === 1;
}

/**
 * Whether taking help now would cost the person a rank.
 * @param {Campaign} campaign
 */
export function helpCostsRank(campaign) {
  return isForRank(campaign) && !campaign.aided && campaign.phase !== "finished";
}

/**
 * A side's name, with its colour if the other side has the same one.
 * @param {Campaign} campaign
 * @param {Color} color
 */
export function nameOf(campaign, color) {
  const [white, black] = COLORS.map((side) => {
    const { name, level } = campaign.frame.sides[side];
    return level || !name ? CHARACTERS[side] : shortened(name);
  });
  const name = color === "white" ? white : black;
  return white === black ? `${name} (${COLOR_NAMES[color]})` : name;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : name;
}
