// What can be done with the whole study: pictures, files, and a new campaign from its position.

import { api } from "../../lib/api.js";
import { button, dialog } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { players } from "../../lib/entries.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";
import { pictureButton } from "../../lib/pictures.js";
import { exportButtons } from "../../lib/records.js";
import { go } from "../../lib/router.js";
import { settings } from "../../lib/settings.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function openMenu(session) {
  const { id, address, view } = session;
  const end = { id, node: view.line.at(-1) };
  const play = guarded(() => playFromHere(session));
  const buttons = [
    pictureButton(t("Picture of this position"), address),
    pictureButton(t("Picture with every move numbered"), { ...end, numbered: "game" }),
    view.branch && pictureButton(t("Picture of this variation"), { ...end, numbered: "variation" }),
    exportButtons(id),
    button(t("Play from here"), play, { icon: "play", look: "quiet" }),
  ];
  const menu = h("div", { class: "menu", onclick: () => box.close() }, buttons);
  /** @type {HTMLDialogElement} */
  const box = dialog(view.campaign.title || players(view.campaign), menu);
}

/**
 * Starts a new campaign from the position that is shown.
 * @param {Session} session
 */
export async function playFromHere(session) {
  const body = { person: settings.name };
  const campaign = await api.play_from_study({ ...session.address, body });
  go("play", campaign.id);
}
