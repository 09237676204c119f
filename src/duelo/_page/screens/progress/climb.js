// A person's place on the ladder, and the line of how they came to it.

import { h, svg } from "../../lib/dom.js";
import { plural, t } from "../../lib/i18n.js";
import { GRADES, levelName, LEVELS, rungName } from "../../lib/names.js";

/** @import { Climb, Match } from "../../lib/types.js" */

const WIDTH = 300;
const HEIGHT = 150;
const LABELS = 68;
const MARGIN = 8;
const FEWEST_LEVELS = 2;

/**
 * @param {Climb} climb
 * @param {Match} match
 */
export function climbing(climb, { level, grade, rung, rungs, kyu }) {
  const place = t("Rung {rung} of {rungs}: {name}", { rung, rungs, name: rungName(level, grade) });
  const estimate =
    kyu !== null &&
    h("p", {}, t("About {kyu} kyu in Go's ranks: an estimate, from games on 9×9.", { kyu }));
  return [
    h("p", {}, h("b", {}, place)),
    estimate,
    graph(climb.heights),
    h("small", {}, basis(climb)),
  ];
}

/** @param {Climb} climb */
function basis({ rating, settled, campaigns }) {
  if (!campaigns)
    return t("Each campaign against the Oráculo with no handicap moves you up or down.");
  const counted = plural(
    "From {n} campaign with no handicap.",
    "From {n} campaigns with no handicap.",
    campaigns,
  );
  const figure = settled ? t("Rating: {rating}.", { rating }) : t("Your place is still a guess.");
  return `${figure} ${counted}`;
}

/**
 * The heights as a line, over a band for each level up to the one above the highest reached.
 * @param {number[]} heights
 */
function graph(heights) {
  const highest = Math.ceil(Math.round(Math.max(...heights)) / GRADES.length);
  const levels = LEVELS.slice(0, Math.max(highest + 1, FEWEST_LEVELS));
  const band = HEIGHT / levels.length;
  const stride = (WIDTH - LABELS - 2 * MARGIN) / Math.max(heights.length - 1, 8);
  const places = heights.map((height, n) => ({
    cx: LABELS + MARGIN + n * stride,
    cy: HEIGHT - ((height - 0.5) * band) / GRADES.length,
  }));
  const bands = levels.map((level, n) => {
    const y = HEIGHT - (n + 1) * band;
    return [
      svg("rect", { y: y + 1, width: WIDTH, height: band - 2, rx: 5 }),
      svg("text", { x: MARGIN, y: y + band / 2 }, levelName(level)),
    ];
  });
  const label = t("Your climb, from rung {first} to rung {last}", {
    first: Math.round(heights[0]),
    last: Math.round(heights[heights.length - 1]),
  });
  return svg(
    "svg",
    { class: "climb", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    bands.flat(),
    svg("polyline", { points: places.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    svg("circle", { ...places[places.length - 1], r: 5 }),
  );
}
