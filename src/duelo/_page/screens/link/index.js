// Opening a link: `#/link/<what it holds>`, or a text that was pasted. Most lead straight to their
// campaign, and `questions.js` has what the others ask first.

import { api, ApiError, BAD_INPUT } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { isSite } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { pastedText, pasteForm } from "../../lib/links.js";
import { guarded, toast } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";
import { preview } from "./preview.js";
import { questionFor } from "./questions.js";

/** @import { Arrival } from "../../lib/types.js" */
/** @import { Answer } from "./questions.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/router.js").Visit} visit
 */
export default async function openLink(root, { signal }) {
  const pasted = pastedText();
  const text = pasted ?? location.href;

  /** @param {Answer} answer */
  async function open(answer) {
    show(await api.open_link({ body: { text, name: settings.name, ...answer } }, signal));
  }

  /** @param {Arrival} arrival */
  function show(arrival) {
    const question = questionFor(arrival, guarded(open));
    if (!question) {
      if (arrival.says) toast(arrival.says);
      // Back must not open the link again.
      return location.replace(`#/play/${arrival.campaign}`);
    }
    const mayBeInstalled = isSite && !pasted && arrival.outcome === "invited";
    const heading = h("h1", { tabindex: -1 }, question.title);
    const words = [question.content, mayBeInstalled && forTheInstalledGame(text)];
    fill(root, heading, preview(arrival), h("section", { class: "panel stack" }, words));
    heading.focus({ preventScroll: true });
  }

  fill(root, waiting(text));
  try {
    await open({});
  } catch (error) {
    if (!(error instanceof ApiError && error.status === BAD_INPUT)) throw error;
    fill(root, refusal(error.message));
  }
}

/** @param {string} text */
function waiting(text) {
  const first = t(
    "On a first visit the game has to download. Keep this page open: the link will open by itself.",
  );
  const advice = [h("p", {}, first), text === location.href && forTheInstalledGame(text)];
  return h(
    "section",
    { class: "panel stack alone waiting" },
    h("h1", {}, t("Opening the link…")),
    h("div", { class: "stack first-visit" }, advice),
  );
}

/** @param {string} cause */
function refusal(cause) {
  return h(
    "section",
    { class: "panel stack alone" },
    h("h1", {}, t("This link does not open")),
    h("p", { class: "problem", role: "alert" }, cause),
    h("p", {}, t("Nothing in your library was changed.")),
    pasteForm(),
    button(t("Back to the start"), "#/", { look: "quiet" }),
  );
}

/**
 * An iPhone, or a messenger with a browser of its own, opens links apart from the installed game.
 * @param {string} url
 */
function forTheInstalledGame(url) {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const copy = guarded(async () => {
    await navigator.clipboard.writeText(url);
    toast(t("Copied. Paste it under “Duel a friend”."));
  });
  const why = t(
    "Do you play in the installed game, or in another browser? Your duels are kept there, so paste the link there.",
  );
  return h(
    "aside",
    { class: "row spread" },
    h("small", {}, why),
    "clipboard" in navigator && button(t("Copy the link"), copy, { icon: "link", look: "quiet" }),
  );
}
