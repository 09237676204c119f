// The first screen: one tap goes on, one opens the journey, and one starts a free campaign. It
// waits for no operation, since the phone edition's engine takes seconds to start.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { asset } from "../../lib/edition.js";
import { players, standing, thumbnail } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { control } from "../../lib/patch.js";
import { recall, remember, settings } from "../../lib/settings.js";
import { doors, sideDoors } from "./doors.js";
import { quickStart } from "./quick.js";

/** @import { Entry, Home } from "../../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default function home(root, { signal }) {
  const playNow = quickStart(signal);
  const starts = h("div", { class: "starts" });
  const ways = h("nav", { class: "doors", "aria-label": t("Screens") });

  /**
   * @param {HTMLElement | null} first what stands above the other starts
   * @param {Home | null} [known]
   */
  function show(first, known = null) {
    const goesOn = Boolean(first?.matches("a, .awaited"));
    const hasEnded = known?.journey.next === null;
    playNow.classList.toggle("primary", !goesOn && hasEnded);
    starts.classList.toggle("going-on", goesOn);
    fill(starts, first, journey(known, !goesOn && !hasEnded), playNow);
    fill(ways, doors(known));
  }

  async function look() {
    try {
      const known = await api.get_home({ person: settings.name }, signal);
      remember("hadUnfinished", Boolean(known.unfinished));
      show(known.unfinished && resume(known.unfinished), known);
    } catch (error) {
      if (!signal.aborted && error instanceof Error) show(failure(error.message, look));
    }
  }

  // Its place is held, so that the other starts do not move from under a finger.
  show(recall("hadUnfinished") ? awaited() : null);
  fill(root, hero(), starts, ways, footer());
  look();
}

function footer() {
  return h(
    "footer",
    {},
    h("div", { class: "row" }, sideDoors()),
    h("p", {}, t("An unofficial edition, not made or endorsed by QU4DRI®.")),
  );
}

function awaited() {
  const says = words(t("Continue"), t("Opening your library…"));
  return h("div", { class: "button start awaited", role: "status" }, says);
}

/**
 * @param {string} cause
 * @param {() => void} retry
 */
function failure(cause, retry) {
  return h(
    "div",
    { class: "panel row spread unlisted" },
    h("p", { class: "problem", role: "alert" }, cause),
    button(t("Look for my campaigns again"), retry),
  );
}

function hero() {
  const picture = (/** @type {string} */ name) =>
    h("img", { class: name, src: asset(`art/${name}.svg`), alt: "" });
  return h(
    "div",
    { class: "hero" },
    h("div", { class: "duel" }, ["mago", "nautilus", "geometra"].map(picture)),
    h("h1", {}, h("span", {}, "Duelo"), " Sob Águas"),
    h("p", {}, t("Surround more of the seabed than an Oráculo that obeys its dice.")),
  );
}

/**
 * @param {Home | null} known
 * @param {boolean} isForemost
 */
function journey(known, isForemost) {
  const link = { class: `button start journey ${isForemost ? "primary" : ""}`, href: "#/journey" };
  const says = words(t("The Consagração"), journeyLine(known?.journey));
  return control("journey", h("a", link, icon("map"), says));
}

/** @param {Home["journey"]} [brief] */
function journeyLine(brief) {
  if (!brief?.begun) return t("Begin here, and learn as you play.");
  if (!brief.next) return t("You have reached the source.");
  return t("Chapter {n}: {title}", { n: brief.next.number, title: brief.next.title });
}

/** @param {Entry} entry */
function resume(entry) {
  return h(
    "a",
    { class: "button primary start", href: `#/play/${entry.id}` },
    thumbnail(entry),
    words(t("Continue"), entry.title || players(entry), standing(entry)),
  );
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
function words(title, ...lines) {
  return h(
    "span",
    {},
    h("b", {}, title),
    lines.map((line) => h("span", {}, line)),
  );
}
