// A stored campaign in brief: its picture, its name and how it stands.

import { stonesOf, placeOf } from "../board/geometry.js";
import { svg } from "./dom.js";
import { plural, t } from "./i18n.js";
import { COLORS, playerName } from "./names.js";

/** @import { Color, Entry } from "./types.js" */

/** @param {Pick<Entry, "size" | "board">} entry */
export function thumbnail({ size, board }) {
  const rows = Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
  const lines = rows.map((_, n) => `M0 ${n}h${size - 1}M${n} 0v${size - 1}`).join("");
  const stones = [...stonesOf(rows)].map(([point, color]) => {
    const [column, row] = placeOf(point);
    const fill = color === "white" ? "#fff" : "#141829";
    return svg("circle", { cx: column, cy: size - 1 - row, r: 0.47, fill });
  });
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `-1 -1 ${size + 1} ${size + 1}`, "aria-hidden": true },
    svg("path", { d: lines, stroke: "#8a6531", "stroke-width": size / 130 }),
    stones,
  );
}

/** @param {Entry} entry */
export function players(entry) {
  return COLORS.map((color) => playerOf(entry, color)).join(" × ");
}

/**
 * @param {Entry} entry
 * @param {Color} color
 */
export function playerOf(entry, color) {
  return playerName(color, entry[color], entry[`${color}_level`], entry[`${color}_grade`]);
}

/** @param {Entry} entry */
export function standing(entry) {
  if (entry.damaged) return t("Part of this campaign is damaged in the library.");
  const turns = plural("{n} move", "{n} moves", entry.moves);
  return `${entry.size}×${entry.size} · ${entry.finished ? result(entry) : turns}`;
}

/** @param {Entry} entry */
function result(entry) {
  const { winner, way, margin } = entry;
  if (!winner) return way === "points" ? t("a draw") : t("no result");
  const name = playerOf(entry, winner);
  if (margin !== null) return t("{name} won by {margin}", { name, margin });
  if (way === "resign") return t("{name} won by resignation", { name });
  if (way === "time") return t("{name} won on time", { name });
  if (way === "forfeit") return t("{name} won by forfeit", { name });
  return t("{name} won", { name });
}
