// The choices for a new duel. They are kept apart from the draft of the other screens.

import { api, ApiError, BAD_INPUT } from "../../lib/api.js";
import { myRules } from "../../lib/draft.js";
import { opponent } from "../../lib/names.js";
import { complain } from "../../lib/notices.js";
import { Planner } from "../../lib/planner.js";
import { recall, remember, settings } from "../../lib/settings.js";

/** @import { Color, Draft } from "../../lib/types.js" */

/**
 * @typedef {object} Choices
 * @property {string} way
 * @property {Color} color
 * @property {string} name
 * @property {string} friend
 * @property {boolean} help
 * @property {Draft} terms the territory and the rules
 */

const KEY = "duel";

export class DuelPlanner extends Planner {
  /**
   * A planner with its first plan. Stored choices that the game cannot read are discarded.
   * @param {AbortSignal} signal
   */
  static async begin(signal) {
    const ask = () => api.plan_campaign({ body: request() }, signal);
    const plan = await ask().catch((error) => {
      if (!(error instanceof ApiError && error.status === BAD_INPUT)) throw error;
      remember(KEY, {});
      return ask();
    });
    return new DuelPlanner(request, signal, plan);
  }

  get choices() {
    return storedChoices();
  }

  get draft() {
    return draftOf(this.choices);
  }

  /** @param {Draft} changes */
  choose(changes) {
    return this.set({ terms: { ...this.choices.terms, ...changes } });
  }

  /** @param {Partial<Choices>} changes */
  set(changes) {
    remember(KEY, { ...recall(KEY), ...changes });
    this.onChoice();
    return this.replan().catch(complain);
  }

  /** Keeps only what is worth offering for the next duel, which may be with somebody else. */
  end() {
    const { way, color, terms } = this.choices;
    remember(KEY, { way, color, terms: { size: terms.size, preset: terms.preset } });
  }
}

/** @returns {Choices} */
function storedChoices() {
  const unchosen = { way: "", color: "white", friend: "", help: false, terms: {} };
  return { ...unchosen, name: settings.name, ...recall(KEY) };
}

/**
 * @param {Choices} choices
 * @returns {Draft}
 */
function draftOf({ color, name, friend, terms }) {
  const names = { [color]: name, [opponent(color)]: friend };
  return { ...terms, players: "people", preset: terms.preset ?? "balanced", color, names };
}

function request() {
  return { draft: draftOf(storedChoices()), my_rules: myRules() };
}
