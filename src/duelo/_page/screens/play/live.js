// A live duel: an undo by consent.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";

/** @type {import("./ways.js").Way} */
export const liveWay = {
  adapt: (_, mode) => mode,
  undoButton: (game) => {
    const ask = () =>
      game.session.change((id, revision, signal) =>
        api.negotiate_undo({ id, body: { revision, step: "ask" } }, signal),
      );
    return button(t("Undo"), ask, { icon: "undo" });
  },
  menu: () => null,
};
