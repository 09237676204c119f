// Handing an address to somebody else: by the share sheet, the clipboard or a QR code.

import { api } from "./api.js";
import { button } from "./controls.js";
import { fill, h, svg } from "./dom.js";
import { t } from "./i18n.js";

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/**
 * The ways to hand an address over. `text` goes before it in a message, and `onGiven` hears when
 * the address may have left this device.
 * @param {string} url
 * @param {{text?: string, onGiven?: () => void}} [options]
 */
export function sharePanel(url, { text = "", onGiven = () => {} } = {}) {
  const said = h("p", { class: "muted", role: "status" });
  const picture = h("div", { hidden: true });
  const address = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": t("The link"),
    onfocus: () => address.select(),
    oncopy: () => onGiven(),
  });

  async function share() {
    try {
      await navigator.share({ text, url });
      onGiven();
    } catch (error) {
      const wasClosed = error instanceof DOMException && error.name === "AbortError";
      if (!wasClosed) await copy();
    }
  }

  async function copy() {
    const copied = await copyField(address);
    fill(said, copied ? t("Copied. Paste it in a message.") : t("Copy the link from this box."));
    if (copied) onGiven();
  }

  function showCode() {
    picture.hidden = false;
    fill(picture, qrCode(url, onGiven));
  }

  const hasSheet = "share" in navigator;
  return h(
    "div",
    { class: "stack sharing" },
    hasSheet && button(t("Share the link"), share, { icon: "send", look: "primary" }),
    h(
      "div",
      { class: "pair" },
      button(t("Copy the link"), copy, { icon: "link", look: hasSheet ? "" : "primary" }),
      button(t("QR code"), showCode, { icon: "qr" }),
    ),
    picture,
    address,
    said,
  );
}

/**
 * An element that comes to show the QR code of an address, or why there is none.
 * @param {string} url
 * @param {() => void} [onShown]
 */
export function qrCode(url, onShown) {
  const holder = h("div", { class: "qr-code" });
  api.make_qr_code({ body: { text: url } }).then(
    ({ rows }) => {
      fill(holder, drawing(rows));
      onShown?.();
    },
    (error) => fill(holder, h("p", { class: "problem", role: "alert" }, error.message)),
  );
  return holder;
}

/** @param {string[]} rows */
function drawing(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const props = { viewBox, role: "img", "aria-label": t("The link as a QR code") };
  return svg("svg", props, svg("path", { d: runs.join("") }));
}

/**
 * Puts a field's text on the clipboard, and says whether the browser allowed that.
 * @param {HTMLInputElement} field
 */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no `navigator.clipboard`.
    field.focus();
    return document.execCommand("copy");
  }
}
