// What the player is told when the engine cannot go on.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { siteName } from "../lib/edition.js";
import { ApiError, UNREACHABLE } from "../lib/errors.js";
import { saveFile } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { guarded } from "../lib/notices.js";
import { offline } from "../site/offline.js";
import { Store } from "../worker/store.js";

/** @typedef {import("../worker/messages.js").Fault | "elsewhere" | "old"} Fault */

const UNAVAILABLE = 503;

/** After these a new worker takes the next call. The others last until the page is reloaded. */
const PASSING = ["full", "unsaved", "crashed"];

/** @type {Record<Fault, () => string>} */
const MESSAGES = {
  full: () =>
    t("There is no room left on this device, so that was not saved. Free some, and try again."),
  unsaved: () => t("The browser did not save that. All that came before is safe. Try again."),
  crashed: () => t("The game stopped, and is starting again. Every move that you saw is saved."),
  elsewhere: () =>
    t("The game is now open in another tab or window. You can go on there, or bring it back here."),
  blocked: () =>
    t(
      "This browser does not let the game save your campaigns. Leave private browsing, or allow this site to store data, and try again.",
    ),
  old: () =>
    t(
      "This browser is too old for the game, or has WebAssembly turned off. Update it, or use a recent Chrome, Firefox or Safari.",
    ),
  newer: () =>
    t(
      "Your library was saved by a newer version of the game, and was left as it is. Connect to the internet and update the game to open it.",
    ),
  damaged: () =>
    t(
      "Your library is damaged, and was left as it is. Save a copy of it. To start a new one, clear this site's data in the browser's settings.",
    ),
  unstarted: () =>
    t(
      "The game could not start. Check your connection, close other apps, and try again. Your campaigns are safe.",
    ),
};

/** @param {Fault} fault */
export function isPassing(fault) {
  return PASSING.includes(fault);
}

/** @param {Fault} fault */
export function errorFor(fault) {
  return new ApiError(fault === "crashed" ? UNREACHABLE : UNAVAILABLE, MESSAGES[fault]());
}

/**
 * Covers the page with a fault that lasts, and with what can be done about it.
 * @param {Fault} fault
 */
export function showFault(fault) {
  const isElsewhere = fault === "elsewhere";
  const title = isElsewhere ? t("Open somewhere else") : t("The game cannot open");
  const again = isElsewhere ? t("Play here") : t("Try again");
  const hasUnreadLibrary = fault === "newer" || fault === "damaged";
  const answers = h(
    "div",
    { class: "row end" },
    hasUnreadLibrary && button(t("Save a copy of the library"), guarded(saveCopy)),
    fault === "newer"
      ? button(t("Update"), guarded(update), { look: "primary" })
      : button(again, () => location.reload(), { look: "primary" }),
  );
  const box = h(
    "dialog",
    { class: "engine-fault", role: "alertdialog", "aria-label": title },
    h("div", { class: "stack" }, h("h2", {}, title), h("p", {}, MESSAGES[fault]()), answers),
  );
  box.onclose = () => box.showModal(); // Nothing behind it works.
  document.body.append(box);
  box.showModal();
}

function update() {
  return offline.updateNow();
}

async function saveCopy() {
  const store = await Store.open(siteName);
  await saveFile(new File([await store.load()], "library.sqlite"));
}
