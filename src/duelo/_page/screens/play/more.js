// The less common things to do in a campaign.

import { api } from "../../lib/api.js";
import { button, dialog, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { isGuest } from "../../lib/edition.js";
import { t } from "../../lib/i18n.js";
import { shareButton } from "../../lib/links.js";
import { opponent } from "../../lib/names.js";
import { complain } from "../../lib/notices.js";
import { pictureButton } from "../../lib/pictures.js";
import { exportButtons } from "../../lib/records.js";
import { paceChoice } from "../../lib/topbar.js";
import { askEstimate, askHint, resign, undo } from "./commands.js";
import { openTurns } from "./history.js";
import { inviteButton } from "./inviting.js";
import { chapterButton } from "./journey.js";
import { poolsButton } from "./sides.js";

/** @import { Color, Duel, Options } from "../../lib/types.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function moreButton(game) {
  return button(t("More"), () => openMore(game), { icon: "more" });
}

/**
 * @param {Game} game
 * @param {string} [look]
 */
export function helpButtons(game, look) {
  if (!game.helped) return [];
  const disabled = game.campaign.needs_thought;
  return [
    button(t("Hint"), () => askHint(game), {
      icon: "hint",
      look,
      disabled: disabled || game.waiting,
    }),
    button(t("Estimate"), () => askEstimate(game), { icon: "estimate", look, disabled }),
  ];
}

/** @param {Game} game */
function openMore(game) {
  const { title, phase, duel } = game.campaign;
  const entries = isGuest ? guestButtons(game) : menuButtons(game);
  const menu = h("div", { class: "menu", onclick: () => box.close() }, entries);
  const switches =
    duel && game.seat
      ? helpSwitch(game, duel, game.seat)
      : [game.people.length < 2 && paceChoice(), optionSwitches(game)];
  /** @type {HTMLDialogElement} */
  const box = dialog(title || t("This campaign"), menu, phase !== "finished" && switches);
}

/**
 * @param {Game} game
 * @param {Duel} duel
 * @param {Color} seat
 */
function helpSwitch(game, { allowing_help }, seat) {
  const name = game.nameOf(opponent(seat));
  const note = allowing_help.includes(opponent(seat))
    ? t("{name} allows them. They are on while you both do.", { name })
    : t("They are on only if {name} allows them too.", { name });
  const holder = h("div");
  const save = async (/** @type {boolean} */ allow) => {
    await game.session
      .change((id, _, signal) => api.allow_help({ id, body: { allow } }, signal))
      .catch(complain);
    draw();
  };
  const draw = () => {
    const on = Boolean(game.campaign.duel?.allowing_help.includes(seat));
    fill(holder, toggle(t("Allow hints and analysis"), on, save, note));
  };
  draw();
  return holder;
}

/** @param {Game} game */
function menuButtons(game) {
  const { id, options, phase, can_undo, frame } = game.campaign;
  const look = "quiet";
  const open = phase !== "finished";
  const editable = options.table && open;
  const resignable = open && game.people.length > 0;
  const undoable = phase !== "playing" && can_undo && !game.seat;
  const studiable = game.helped || !open;
  return [
    game.way?.menu(game),
    chapterButton(game),
    button(t("Past moves"), () => openTurns(game), { icon: "history", look }),
    button(t("Replay"), () => game.past.open(0), { icon: "first", look }),
    poolsButton(game),
    options.table && phase === "playing" && helpButtons(game, look),
    editable && button(t("Edit the board"), `#/position/${id}`, { icon: "grid", look }),
    undoable && button(t("Undo"), () => undo(game), { icon: "undo", look }),
    resignable && button(t("Resign"), () => resign(game), { icon: "flag", look }),
    studiable && button(t("Study"), `#/study/${id}/${frame.number}`, { icon: "branch", look }),
    pictureButton(t("Picture of this position"), { id }),
    game.helped && [shareButton(id), shareButton(id, frame.number)],
    inviteButton(game),
    exportButtons(id),
  ];
}

/**
 * All that a guest is offered, who reaches nothing beyond the duel.
 * @param {Game} game
 */
function guestButtons(game) {
  const look = "quiet";
  const open = game.campaign.phase !== "finished";
  return [
    button(t("Past moves"), () => openTurns(game), { icon: "history", look }),
    button(t("Replay"), () => game.past.open(0), { icon: "first", look }),
    poolsButton(game),
    open && button(t("Resign"), () => resign(game), { icon: "flag", look }),
  ];
}

/**
 * The switches are drawn again after each save, so they show what is stored.
 * @param {Game} game
 */
function optionSwitches(game) {
  const switches = h("div", { class: "stack" });
  let saving = 0;

  /**
   * @param {keyof Options} option
   * @param {string} label
   * @param {string} note
   */
  function optionSwitch(option, label, note) {
    const save = async (/** @type {boolean} */ on) => {
      saving += 1;
      await game.setOptions({ [option]: on });
      saving -= 1;
      if (!saving) draw();
    };
    return toggle(label, game.campaign.options[option], save, note);
  }

  function draw() {
    const hasDice = Object.values(game.campaign.frame.sides).some((side) => side.pool);
    const coachNote = t("Offers to take back a costly move, and says why.");
    const diceNote = t("A box holds sixteen, so the pool keeps to sixteen from here on.");
    fill(
      switches,
      game.people.length > 0 && optionSwitch("coach", t("Coach"), coachNote),
      optionSwitch("table", t("Table mode"), t("Beside your real board.")),
      hasDice && optionSwitch("real_dice", t("Real dice"), diceNote),
    );
  }

  draw();
  return switches;
}
