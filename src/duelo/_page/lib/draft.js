// The campaign that is being set up, which several screens share. The draft holds only what the
// player chose, so no default can overwrite a choice. `Planner` has the game work out the rest.

import { recall, remember } from "./settings.js";

/** @import { Draft, DraftPosition, Rules } from "./types.js" */

/** @returns {Draft} */
export function storedDraft() {
  return recall("draft") ?? draftOfLastChoices();
}

/** The choices of the last campaign that was begun before there were drafts. */
function draftOfLastChoices() {
  const last = recall("choices");
  if (!last) return {};
  const { players, color, names, levels, size, preset } = last;
  const level = levels?.[color === "white" ? "black" : "white"];
  return { players, color, names: players === "people" ? names : {}, level, levels, size, preset };
}

/**
 * Adds choices to the draft. One that is `undefined` goes back to its default.
 * @param {Draft} changes
 */
export function addChoices(changes) {
  remember("draft", { ...storedDraft(), ...changes });
}

/**
 * The changes that take those choices out of the draft.
 * @param {string[]} keys
 * @returns {Draft}
 */
export function unchosen(keys) {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/**
 * Ends the draft of a campaign that was begun, and keeps what is worth offering again. The rest
 * stays with this entry of the browser's history, for `resumeDraft`.
 */
export function endDraft() {
  const begun = storedDraft();
  const { players, color, names, level, levels, grade, grades, dice, size, preset } = begun;
  history.replaceState({ ...history.state, begun: { ...begun, name: undefined } }, "");
  remember("draft", { players, color, names, level, levels, grade, grades, dice, size, preset });
}

export function discardDraft() {
  remember("draft", {});
}

/** Brings back the choices of the campaign that was begun here, if the player has come back. */
export function resumeDraft() {
  const { begun, ...rest } = history.state ?? {};
  if (!begun) return;
  remember("draft", { ...begun, ...storedDraft() });
  history.replaceState(rest, "");
}

/**
 * Whether the player has just followed this address. It is false after a reload or a step back,
 * when what the address asks for would overwrite later choices.
 */
export function takeAddress() {
  if (history.state?.taken) return false;
  history.replaceState({ ...history.state, taken: true }, "");
  return true;
}

/**
 * The settings that the rules editor last saved, if it has saved any.
 * @returns {Partial<Rules> | null}
 */
export function myRules() {
  const saved = recall("rules");
  return saved?.constructor === Object ? saved : null;
}

/**
 * Saves the rules editor's settings, and says whether the browser kept them. Where they apply to
 * the draft, those that were `edited` take the place of earlier choices.
 * @param {Rules} rules
 * @param {string[]} edited
 */
export function saveMyRules(rules, edited) {
  const { preset } = storedDraft();
  if (edited.length && (!preset || preset === "custom")) addChoices(unchosen(edited));
  return remember("rules", rules);
}

/**
 * The position that the position editor last held.
 * @returns {DraftPosition}
 */
export function storedPosition() {
  const { size, setup } = recall("position") ?? {};
  return { size, ...setup };
}

/** @param {DraftPosition} position */
export function storePosition({ size, ...setup }) {
  remember("position", { size, setup });
}

/** Moves into the draft the rules that a position held before there were drafts. */
export function adoptRulesOfPosition() {
  const { size, komi, custom } = recall("position") ?? {};
  if (!komi) return;
  addChoices({ size, ...komi, ...(custom && { preset: "custom" }) });
  storePosition(storedPosition());
}
