// Keeps a screen's plan, which is the whole campaign, in step with the draft.

import { api, ApiError, BAD_INPUT } from "./api.js";
import {
  addChoices,
  discardDraft,
  myRules,
  storedDraft,
  storedPosition,
  unchosen,
} from "./draft.js";
import { t } from "./i18n.js";
import { complain, toast } from "./notices.js";
import { settings } from "./settings.js";

/** @import { Draft, PlanRequest, Plan } from "./types.js" */
/** @typedef {Plan["preset"]} Preset */

/**
 * The request for the plan of the stored draft.
 * @param {Draft} [fixed] what a screen assumes, whatever the draft says
 * @returns {PlanRequest}
 */
export function draftRequest(fixed = {}) {
  const draft = { name: settings.name, ...storedDraft(), ...fixed };
  return { draft, my_rules: myRules(), position: storedPosition() };
}

/** The request of a screen that is for looking things up, and shows no position. */
export function referenceRequest() {
  return { ...draftRequest({ from_position: false }), for_reference: true };
}

export class Planner {
  /** Called at each choice, before its plan has come. */
  onChoice = () => {};
  /** Called when there is a new plan. */
  onPlan = () => {};
  /** @type {Promise<Plan> | undefined} */
  #latest;
  #request;
  #signal;

  /**
   * A planner with its first plan. A stored draft that the game cannot read is discarded, since
   * it would bar every screen that could mend it.
   * @param {() => PlanRequest} request
   * @param {AbortSignal} signal
   */
  static async open(request, signal) {
    const ask = () => api.plan_campaign({ body: request() }, signal);
    const plan = await ask().catch((error) => {
      if (!(error instanceof ApiError && error.status === BAD_INPUT)) throw error;
      discardDraft();
      toast(t("Your earlier choices could not be read, so these are the defaults."));
      return ask();
    });
    return new Planner(request, signal, plan);
  }

  /**
   * @param {() => PlanRequest} request
   * @param {AbortSignal} signal
   * @param {Plan} plan
   */
  constructor(request, signal, plan) {
    this.#request = request;
    this.#signal = signal;
    this.plan = plan;
  }

  get draft() {
    return storedDraft();
  }

  get rules() {
    return this.plan.rules;
  }

  // A control shows a choice at once, while its plan is still on the way.

  get size() {
    return this.draft.size ?? this.rules.size;
  }

  get level() {
    return this.draft.level ?? this.plan.level;
  }

  get grade() {
    return this.draft.grade ?? this.plan.grade;
  }

  get handicap() {
    return Math.min(this.draft.handicap ?? this.rules.handicap, this.plan.most_handicap);
  }

  get preset() {
    const offered = this.plan.presets.find(({ name }) => name === this.draft.preset);
    return offered?.name ?? this.plan.preset;
  }

  /**
   * Adds choices to the draft. One that is `undefined` goes back to its default.
   * @param {Draft} changes
   */
  choose(changes) {
    addChoices(changes);
    this.onChoice();
    return this.replan().catch(complain);
  }

  /** @param {Preset} preset */
  choosePreset(preset) {
    const offer = this.plan.presets.find(({ name }) => name === preset);
    return offer && this.choose({ ...unchosen(offer.settles), preset });
  }

  /**
   * Follows the size in an address, if it is one. It becomes a choice only if it changes the plan.
   * @param {string | undefined} asked
   */
  async followSize(asked) {
    const size = Number(asked);
    if (this.plan.sizes.includes(size) && size !== this.size) await this.choose({ size });
  }

  /** The plan of the draft as it stands. */
  async replan() {
    const asked = api.plan_campaign({ body: this.#request() }, this.#signal);
    this.#latest = asked;
    const plan = await asked;
    if (asked === this.#latest) {
      this.plan = plan;
      this.onPlan();
    }
    return plan;
  }

  /** The campaign to start. It throws the first problem, if a choice was refused. */
  async soundCampaign() {
    const { campaign, problems } = await this.replan();
    const [problem] = Object.values(problems);
    if (problem) throw new Error(problem);
    return campaign;
  }
}
