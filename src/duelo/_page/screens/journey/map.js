// The map of the Bosque das Correntes Celestiais, from the surface down to the source.

import { button } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { levelName } from "../../lib/names.js";
import { moved } from "../cards/art/brush.js";
import { heading } from "../learn/bench.js";
import { owner } from "../learn/syllabus.js";
import { landmark } from "./art/landmarks.js";
import { HEIGHT, WIDTH, scenery } from "./art/scenery.js";
import { choicesButton } from "./choices.js";
import { invention, portrait } from "./scene.js";

/** @import { Color, Journey, JourneyRegion, JourneyStop } from "../../lib/types.js" */

/** Where a region's chapters stand. Each one's landmark faces it across the middle. */
const SPOTS = [
  { x: 96, y: 130 },
  { x: 264, y: 256 },
  { x: 96, y: 382 },
  { x: 264, y: 508 },
];

const STATES = {
  won: t("chapter won"),
  next: t("you are here"),
  open: t("open to you"),
  ahead: t("further on"),
};

/**
 * @param {HTMLElement} root
 * @param {Journey} journey
 * @param {(journey: Journey) => void} onChange hears that the person's choices have changed
 */
export function drawMap(root, journey, onChange) {
  const { regions, character, next, won, total } = journey;
  const head = heading(t("The Consagração"), "#/", t("{done} of {all}", { done: won, all: total }));
  head.append(choicesButton(journey, onChange));
  const onward = next
    ? button(t("Chapter {n}: {title}", { n: next.number, title: next.title }), address(next), {
        look: "primary",
      })
    : button(t("Read the epilogue again"), `#/journey/${total}/ending`, { look: "primary" });
  fill(
    root,
    h("div", { class: "map-head" }, head),
    h(
      "nav",
      { class: "map", "aria-label": "Bosque das Correntes Celestiais" },
      regions.map((one) => region(one, character, one === regions.at(-1))),
    ),
    h("footer", { class: "panel stack" }, owner(), invention()),
    h("div", { class: "onward" }, onward),
  );
}

/** @param {JourneyStop} stop */
function address({ number }) {
  return `#/journey/${number}`;
}

/**
 * @param {JourneyRegion} region
 * @param {Color} character
 * @param {boolean} isLast
 */
function region({ level, name, chapters, rank_held }, character, isLast) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    scenery(level),
    current(chapters, isLast),
    chapters.map(({ id, state }, place) => {
      const { x, y } = SPOTS[place];
      const drawn = moved(`translate(${WIDTH - x} ${y}) scale(.92)`, landmark(id));
      return svg("g", { class: `landmark ${state}` }, drawn);
    }),
  );
  const rank = levelName(level);
  const title = rank_held ? t("Rank earned: {rank}", { rank }) : t("Towards {rank}", { rank });
  return h(
    "section",
    { class: `region waters ${level}` },
    picture,
    h("header", {}, h("h2", {}, name), h("small", { class: rank_held ? "held" : null }, title)),
    chapters.map((stop, place) => marker(stop, SPOTS[place], character)),
  );
}

/**
 * The Fluxo, a stretch at a time. It runs as far as the person has come.
 * @param {JourneyStop[]} chapters
 * @param {boolean} endsHere
 */
function current(chapters, endsHere) {
  const bends = [{ x: WIDTH / 2, y: 0 }, ...SPOTS, { x: WIDTH / 2, y: HEIGHT }];
  const runs = chapters.map(({ state }) => state !== "ahead");
  if (!endsHere) runs.push(chapters.at(-1)?.passed ?? false);
  return runs.map((isRunning, place) => {
    const [from, to] = bends.slice(place);
    const middle = (from.y + to.y) / 2;
    const d = `M${from.x} ${from.y}C${from.x} ${middle + 8} ${to.x} ${middle - 8} ${to.x} ${to.y}`;
    const layers = isRunning ? ["glow", "stream", "ripple", "ripple other"] : ["bed"];
    return layers.map((layer) => svg("path", { class: `flow ${layer}`, d }));
  });
}

/**
 * @param {JourneyStop} stop
 * @param {{x: number, y: number}} spot
 * @param {Color} character
 */
function marker(stop, { x, y }, character) {
  const { number, title, state, trial } = stop;
  const link = {
    class: `stop ${state} ${trial ? "trial" : ""}`,
    href: address(stop),
    "aria-current": state === "next" ? "step" : null,
    vars: { x: `${(100 * x) / WIDTH}%`, y: `${(100 * y) / HEIGHT}%` },
  };
  const face = state === "next" ? portrait(character) : number;
  const spoken = `${t("Chapter {n}: {title}", { n: number, title })} (${STATES[state]})`;
  return h(
    "a",
    link,
    h("b", { "aria-hidden": true }, face, state === "won" && icon("check")),
    h("span", { "aria-hidden": true }, title),
    h("i", { class: "sr-only" }, spoken),
  );
}
