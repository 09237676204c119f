// The names of the game's things.

import { t } from "./i18n.js";

/** @import { Color } from "./types.js" */

/** @type {Color[]} */
export const COLORS = ["white", "black"];
export const LEVELS = ["aprendiz", "iniciado", "iluminado", "mestre", "mago"];
export const GRADES = [1, 2, 3, 4];
export const TOP_GRADE = 4;
export const CHARACTERS = { white: "Mago", black: "Geômetra" };
export const COLOR_NAMES = { white: t("White"), black: t("Black") };

/** @type {Record<string, string>} */
export const DIRECTIONS = {
  N: t("north"),
  S: t("south"),
  L: t("east"),
  O: t("west"),
  NE: t("northeast"),
  NO: t("northwest"),
  SE: t("southeast"),
  SO: t("southwest"),
};

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === "white" ? "black" : "white";
}

/** @param {string} level */
export function levelName(level) {
  return level[0].toUpperCase() + level.slice(1);
}

/**
 * `Iniciado 2`. The top grade is the level's name alone, as its rank is.
 * @param {string} level
 * @param {number | null} [grade]
 */
export function rungName(level, grade) {
  return grade && grade !== TOP_GRADE ? `${levelName(level)} ${grade}` : levelName(level);
}

/**
 * `Geômetra (Iniciado 2)`, a person's name, or failing that their character's.
 * @param {Color} color
 * @param {string} name
 * @param {string | null} level
 * @param {number | null} [grade]
 */
export function playerName(color, name, level, grade) {
  return level ? `${CHARACTERS[color]} (${rungName(level, grade)})` : name || CHARACTERS[color];
}
