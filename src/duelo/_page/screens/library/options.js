// What can be done with one campaign of the library.

import { api } from "../../lib/api.js";
import { button, dialog, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { players } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";
import { shareButton } from "../../lib/links.js";
import { guarded, toast } from "../../lib/notices.js";
import { exportButtons } from "../../lib/records.js";
import { chooseEncoding } from "./encoding.js";

/**
 * @param {import("../../lib/types.js").Entry} entry
 * @param {number} longestTitle
 * @param {() => Promise<void>} reload
 */
export function openOptions(entry, longestTitle, reload) {
  const { id } = entry;
  let { title } = entry;

  /** @param {import("../../lib/types.js").Changes} body */
  async function change(body) {
    await api.change_campaign({ id, body });
    box.close();
    await reload();
  }

  const rename = guarded(() => change({ title }));
  const remove = guarded(async () => {
    await change({ deleted: true });
    const run = guarded(() => change({ deleted: false }));
    toast(t("The campaign is in the bin."), { label: t("Undo"), run });
  });
  const recode = guarded(() => {
    box.close();
    return chooseEncoding([id], reload);
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    rename();
  };
  const titleField = field(t("Title"), { value: title, maxlength: longestTitle }, (typed) => {
    title = typed;
  });
  const look = "quiet";
  /** @type {HTMLDialogElement} */
  const box = dialog(
    players(entry),
    h("form", { class: "rename", onsubmit }, titleField, button(t("Rename"), rename)),
    h(
      "div",
      { class: "menu" },
      button(t("Replay"), `#/play/${id}/0`, { icon: "first", look }),
      button(t("Review"), `#/review/${id}`, { icon: "chart", look }),
      button(t("Study"), `#/study/${id}`, { icon: "branch", look }),
      shareButton(id),
      exportButtons(id),
      entry.encoding && button(t("Choose the encoding"), recode, { icon: "edit", look }),
      button(t("Delete"), remove, { icon: "trash", look: "quiet danger" }),
    ),
  );
}
