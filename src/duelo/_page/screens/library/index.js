// The stored campaigns: `#/library`, and `#/library/bin` for the deleted ones.

import { api } from "../../lib/api.js";
import { button, confirmed } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { asset } from "../../lib/edition.js";
import { players, standing, thumbnail } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";
import { language } from "../../lib/settings.js";
import { backupTools } from "./backup.js";
import { importTools } from "./importing.js";
import { openOptions } from "./options.js";

/** @import { Entry } from "../../lib/types.js" */

const PAGE = 30;
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function library(root, { args, signal }) {
  const inBin = args[0] === "bin";
  const shelf = h("div", { class: "stack" });
  let shown = PAGE;

  const showMore = guarded(() => {
    shown += PAGE;
    return load();
  });

  async function load() {
    const listing = await api.list_campaigns({ deleted: inBin, limit: shown }, signal);
    const cards = listing.campaigns.map((entry) => {
      const control = inBin
        ? restoreButton(entry, load)
        : optionsButton(entry, listing.longest_title, load);
      return card(entry, control, !inBin);
    });
    fill(
      shelf,
      listing.total ? h("ul", {}, cards) : empty(inBin),
      listing.total > shown && button(t("Show more"), showMore),
    );
  }

  const tools = inBin
    ? [button(t("Library"), "#/library", { icon: "left" }), emptyBinButton(load)]
    : [importTools(load), backupTools(load), button(t("Bin"), "#/library/bin", { icon: "trash" })];
  await load();
  fill(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, inBin ? t("Bin") : t("Library")),
      h("div", { class: "row" }, tools),
    ),
    shelf,
  );
}

/**
 * @param {Entry} entry
 * @param {() => Promise<void>} reload
 */
function restoreButton({ id }, reload) {
  const restore = guarded(async () => {
    await api.change_campaign({ id, body: { deleted: false } });
    await reload();
  });
  return button(t("Restore"), restore, { key: `${id}` });
}

/**
 * @param {Entry} entry
 * @param {number} longestTitle
 * @param {() => Promise<void>} reload
 */
function optionsButton(entry, longestTitle, reload) {
  const label = t("Options for {name}", { name: entry.title || players(entry) });
  const open = () => openOptions(entry, longestTitle, reload);
  return button(label, open, { icon: "more", look: "bare quiet", key: `${entry.id}` });
}

/** @param {() => Promise<void>} reload */
function emptyBinButton(reload) {
  const emptyBin = guarded(async () => {
    const text = t("The campaigns in the bin will be erased for good. Results and ranks stay.");
    if (!(await confirmed(t("Empty the bin?"), text, t("Erase")))) return;
    await api.empty_bin({});
    await reload();
  });
  return button(t("Empty the bin"), emptyBin, { look: "danger" });
}

/**
 * @param {Entry} entry
 * @param {HTMLElement} control
 * @param {boolean} opens
 */
function card(entry, control, opens) {
  const words = h(
    "span",
    {},
    h("b", {}, entry.title || players(entry)),
    entry.title && h("small", {}, players(entry)),
    h("small", { class: entry.finished ? null : "unfinished" }, standing(entry)),
    h("small", {}, days.format(entry.updated * 1000)),
  );
  const href = opens ? `#/play/${entry.id}` : null;
  return h("li", { class: "panel" }, h("a", { href }, thumbnail(entry), words), control);
}

/** @param {boolean} inBin */
function empty(inBin) {
  return h(
    "div",
    { class: "panel stack empty" },
    h("img", { src: asset("art/nautilus.svg"), alt: "", width: 84, height: 84 }),
    h(
      "p",
      {},
      inBin
        ? t("The bin is empty.")
        : t("Every campaign that you play is kept here, move by move."),
    ),
    !inBin && button(t("New campaign"), "#/new", { look: "primary" }),
  );
}
