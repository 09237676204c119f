// The host's dialog: the link to play the other seat, and the link to watch.

import { api } from "../../lib/api.js";
import { button, choice, confirmed, dialog } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { isGuest, isSite } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { COLORS, opponent } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { sharePanel } from "../../lib/sharing.js";

/** @import { Color, Invitations, Invited } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */

/** @typedef {Invited["purpose"]} Purpose */

/**
 * The entry under More, where there is a server.
 * @param {Game} game
 */
export function inviteButton(game) {
  if (isSite || isGuest) return null;
  const label = hasSeat(game) ? t("Invite a friend") : t("Invite to watch");
  return button(label, () => openInvitations(game), { icon: "people", look: "quiet" });
}

export const openInvitations = guarded(async (/** @type {Game} */ game) => {
  const links = await api.list_invitations({ id: game.campaign.id });
  const form = new InvitationForm(game, links);
  dialog(t("Invitations"), form.element);
});

/**
 * Whether the campaign has a seat for a guest.
 * @param {Game} game
 */
function hasSeat({ campaign: { duel, phase }, people }) {
  return duel ? duel.way === "live" : people.length === 2 && phase !== "finished";
}

class InvitationForm {
  element = h("div", { class: "stack" });
  /** @type {Purpose} */
  #purpose;
  #game;
  #links;

  /**
   * @param {Game} game
   * @param {Invitations} links
   */
  constructor(game, links) {
    this.#game = game;
    this.#links = links;
    this.#purpose = hasSeat(game) ? "play" : "watch";
    this.#draw();
  }

  #draw() {
    /** @type {[Purpose, string][]} */
    const purposes = [
      ["play", t("To play")],
      ["watch", t("To watch")],
    ];
    const choose = (/** @type {Purpose} */ purpose) => {
      this.#purpose = purpose;
      this.#draw();
    };
    const local = t(
      "Only this computer can open these links. For a friend on your network, start the game again with “serve --lan” after its command. For one elsewhere, see --public-url.",
    );
    const url = this.#links[this.#purpose];
    fill(
      this.element,
      hasSeat(this.#game) && choice(t("Link"), purposes, this.#purpose, choose),
      this.#links.is_local && h("p", { class: "problem" }, local),
      h("p", {}, this.#about()),
      url ? this.#standing(url) : this.#makeButtons(),
    );
  }

  #about() {
    const { seat } = this.#game;
    if (this.#purpose === "watch") {
      return t("Whoever has this link can watch this campaign, and do nothing else.");
    }
    if (!seat) return t("Which side will your friend play, from their own device?");
    const name = this.#game.nameOf(opponent(seat));
    return t("Whoever has this link plays as {name}, and sees nothing else of yours.", { name });
  }

  /** @param {string} url */
  #standing(url) {
    const toPlay = this.#purpose === "play";
    const text = toPlay ? t("Come and duel me:") : t("Come and watch this duel:");
    return [
      sharePanel(url, { text }),
      button(t("Withdraw the link"), () => this.#withdraw(), { icon: "trash", look: "quiet" }),
    ];
  }

  #makeButtons() {
    const make = button(t("Make a link"), () => this.#make(), { icon: "link", look: "primary" });
    if (this.#purpose === "watch") return make;
    if (this.#game.seat) return [make, button(t("Play both sides here"), () => this.#end())];
    return COLORS.map((color) =>
      button(this.#game.nameOf(color), () => this.#make(opponent(color)), { key: color }),
    );
  }

  #make = guarded((/** @type {Color | void} */ host) => {
    const body = { purpose: this.#purpose, host: host ?? undefined };
    return this.#show(api.invite({ id: this.#game.campaign.id, body }));
  });

  #withdraw = guarded(async () => {
    const text = t("Whoever has it is shut out at once. The campaign stays as it is.");
    if (!(await confirmed(t("Withdraw the link?"), text, t("Withdraw")))) return;
    const { id } = this.#game.campaign;
    await this.#show(api.withdraw_invitation({ id, purpose: this.#purpose }));
  });

  #end = guarded(async () => {
    await this.#game.session.change((id, _, signal) => api.end_live_duel({ id }, signal));
    this.element.closest("dialog")?.close();
  });

  /** @param {Promise<Invitations>} asking */
  async #show(asking) {
    this.#links = await asking;
    await this.#game.session.refresh();
    this.#draw();
  }
}
