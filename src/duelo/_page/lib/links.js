// Giving and taking the links that hold a campaign.

import { api } from "./api.js";
import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { isSite, siteRoot } from "./edition.js";
import { t } from "./i18n.js";
import { guarded } from "./notices.js";
import { go } from "./router.js";
import { sharePanel } from "./sharing.js";

/** @import { GivenLink } from "./types.js" */

/**
 * Offers the ways to hand a link over.
 * @param {string} title
 * @param {GivenLink} link
 * @param {() => void} [onGiven]
 */
export function giveLink(title, { address, fragment, message }, onGiven) {
  const url = (address || siteRoot.href) + fragment;
  const mustPaste = !isSite && !address;
  const how = t(
    "This link names your computer, so a tap will not open it. Your friend pastes it into their own game, under “Duel a friend”.",
  );
  const panel = sharePanel(url, { text: message, onGiven });
  return dialog(title, mustPaste && h("p", { class: "caveat" }, how), panel);
}

/**
 * Shares a stored campaign, or only its position after that many turns.
 * @param {number} id
 * @param {number} [position]
 */
export function shareButton(id, position) {
  const label = position === undefined ? t("Share by link") : t("Share the position");
  const share = async () => giveLink(label, await api.share_campaign({ id, position }));
  return button(label, guarded(share), { icon: "link", look: "quiet" });
}

/** A box for a link, or for a whole message that holds one. */
export function pasteForm() {
  const box = h("textarea", { rows: 2, autocapitalize: "off", spellcheck: "false" });
  const advice = h("p", { class: "problem", role: "alert", hidden: true });

  async function open() {
    const text = box.value.trim() || (await clipboardText());
    if (text) return openText(text);
    advice.textContent = t("Copy your friend's message, and paste it in the box.");
    advice.hidden = false;
    box.focus();
  }

  return h(
    "div",
    { class: "stack" },
    h("label", { class: "field" }, h("span", {}, t("Paste the link, or the whole message")), box),
    advice,
    button(t("Open the link"), open, { icon: "link" }),
  );
}

/** The text that was pasted to reach this entry of the browser's history, if any was. */
export function pastedText() {
  const pasted = history.state?.pasted;
  return typeof pasted === "string" ? pasted : null;
}

/** @param {string} pasted */
function openText(pasted) {
  // A new address each time, since going to the present one would not open its screen again.
  go("link", `pasted-${Date.now()}`);
  history.replaceState({ pasted }, "");
}

/** It is empty if the browser, or its user, will not give it. */
async function clipboardText() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  return text?.trim() ?? "";
}
