// The review, as a panel of the study board: the graph, the mistake made here, and the summary.

import { ApiError, api } from "../../lib/api.js";
import { button, toggle } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { COLORS, COLOR_NAMES } from "../../lib/names.js";
import { guarded } from "../../lib/notices.js";
import { playFromHere } from "../study/menu.js";
import { restate, standing } from "../study/words.js";
import { Graph } from "./graph.js";
import { account, marksOf, mistakeList, nameOf, phaseTable } from "./mistakes.js";
import { Replay } from "./replay.js";
import { Trial } from "./trial.js";

/** @import { Scene } from "../../board/board.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Mistake, Review } from "../../lib/types.js" */
/** @import { Desk } from "../study/desk.js" */

export class ReviewPanel {
  element = h("div", { class: "review stack" });
  #moment = h("small", {});
  #verdict = h("p", { class: "verdict", role: "status" });
  #actions = h("div", { class: "row" });
  /** @type {{review: Required<Review>, graph: Graph} | null} */
  #ready = null;
  #isAsking = false;
  #showsMap = false;
  /** Whether the better move is hidden, for the player to find. */
  #isRetrying = false;
  /** @type {Replay | null} */
  #replay = null;
  #node = "";
  #trial;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    const { id } = desk.session;
    this.#desk = desk;
    this.#trial = new Trial(desk);
    // A review that is never told to stop gives up by itself, so a failure here does not matter.
    const cancel = () => this.#isAsking && api.cancel_review({ id }).catch(() => null);
    desk.signal.addEventListener("abort", cancel);
  }

  wants() {
    return { territory: this.#showsMap };
  }

  /** @returns {Partial<Scene>} */
  draw() {
    const { view } = this.#desk.session;
    if (this.#ready?.review.campaign.moves !== view.campaign.moves) this.#ready = null;
    if (!this.#ready) {
      if (!this.#isAsking) this.#load();
      return {};
    }
    if (view.place.name !== this.#node) {
      this.#node = view.place.name;
      this.#isRetrying = false;
      this.#replay = null;
    }
    this.#ready.graph.show(view.turns);
    fill(this.#moment, this.#momentWords(this.#ready.review));
    const ownership = this.#showsMap ? this.#desk.analyst.analysis?.ownership : null;
    const said = this.#verdict.textContent;
    const scene = this.#drawVerdict(this.#ready.review);
    const isAnswer = this.#replay || this.#isRetrying || !view.place.played;
    if (isAnswer && said !== this.#verdict.textContent) this.#reveal();
    return { ownership, ...scene };
  }

  /**
   * Shows the review's progress until it is ready.
   * @returns {Promise<void>}
   */
  async #load() {
    const { session, signal } = this.#desk;
    const bar = h("progress", { value: 0 });
    this.#isAsking = true;
    fill(this.element, h("label", { class: "stack" }, t("Going over every move…"), bar));
    let review = null;
    try {
      while (!review?.leads) {
        review = await api.ask_review({ id: session.id }, signal);
        bar.value = review.progress;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      const problem = h("p", { class: "problem", role: "alert" }, error.message);
      return fill(
        this.element,
        problem,
        button(t("Try again"), () => this.#load()),
      );
    }
    await this.#open(/** @type {Required<Review>} */ (review));
  }

  /** @param {Required<Review>} review */
  async #open(review) {
    const { session } = this.#desk;
    const { campaign, leads, mistakes, phases } = review;
    const people = COLORS.filter((color) => !campaign[`${color}_level`]);
    const side = people.length === 1 ? people[0] : (mistakes[0]?.color ?? "white");
    const worst = mistakes.find(({ color }) => color === side);
    const seek = (/** @type {number} */ turns) => {
      session.goToTurn(turns);
      this.#desk.scrollBack();
    };
    const borders = phases.slice(1).map(({ first }) => first - 1);
    const graph = new Graph(leads, mistakes, borders, seek);
    if (session.isPlaced) await session.refresh();
    else await session.goToTurn(worst ? worst.turn - 1 : campaign.moves);
    fill(
      this.element,
      graph.element,
      this.#moment,
      this.#verdict,
      this.#actions,
      mistakeList(campaign, mistakes, side, ({ turn }) => seek(turn - 1)),
      phaseTable(phases),
      this.#extras(),
    );
    this.#ready = { review, graph };
    this.#isAsking = false;
    this.#desk.draw();
  }

  #extras() {
    const { id } = this.#desk.session;
    const save = guarded(async () => saveFile(await api.export_review({ id })));
    const showMap = (/** @type {boolean} */ on) => {
      this.#showsMap = on;
      this.#desk.draw();
    };
    return [
      toggle(t("Territory map"), this.#showsMap, showMap),
      button(t("Save the review"), save, { icon: "download" }),
    ];
  }

  /** @param {Required<Review>} review */
  #momentWords({ leads }) {
    const { place, turns } = this.#desk.session.view;
    if (!place.played) return t("A variation after move {n}", { n: turns });
    const isLast = turns === leads.length - 1;
    const moment = isLast ? t("Last position") : t("Before move {n}", { n: turns + 1 });
    return [h("b", {}, moment), ` · ${standing(leads[turns])}`];
  }

  /**
   * @param {Required<Review>} review
   * @returns {Partial<Scene>}
   */
  #drawVerdict({ campaign, mistakes }) {
    const { view, isAtTurn } = this.#desk.session;
    if (this.#replay) return this.#drawReplay(this.#replay);
    if (!view.place.played) return this.#drawTrial();
    if (this.#isRetrying) return this.#drawRetry();
    const mistake = isAtTurn ? mistakes.find(({ turn }) => turn === view.turns + 1) : undefined;
    this.#say(mistake && [`${nameOf(campaign, mistake.color)}: `, account(mistake)]);
    fill(
      this.#actions,
      button(t("Try it again"), () => this.#retry(true), { look: "primary" }),
      mistake && this.#lineButtons(mistake),
      this.#playButton(),
    );
    return { marks: mistake && marksOf(mistake, true) };
  }

  #drawRetry() {
    const color = this.#desk.session.view.frame.to_move;
    this.#say(t("Choose a move for {color}.", { color: COLOR_NAMES[color] }));
    fill(
      this.#actions,
      button(t("Pass"), () => this.#desk.play("pass"), { icon: "pass" }),
      button(t("Cancel"), () => this.#retry(false), { look: "quiet" }),
    );
    return {};
  }

  /** @returns {Partial<Scene>} */
  #drawTrial() {
    const { session } = this.#desk;
    const { words, cost } = this.#trial.verdict();
    const mistake = cost && !cost.good ? cost : null;
    if (cost) this.#say(words, cost.good ? "good" : "bad");
    else this.#say(words);
    const another = async () => {
      await session.leaveVariation();
      this.#retry(true);
    };
    fill(
      this.#actions,
      button(t("Try another"), another, { look: "primary" }),
      mistake && this.#lineButtons(mistake),
      this.#playButton(),
    );
    return { marks: mistake ? marksOf(mistake, false) : [] };
  }

  /** @param {Replay} replay */
  #drawReplay(replay) {
    const { session } = this.#desk;
    const close = () => {
      this.#replay = null;
      this.#desk.draw();
    };
    const keep = async () => {
      await session.leaveVariation();
      await this.#desk.keepLine(replay.moves);
      close();
    };
    this.#say(replay.words());
    fill(
      this.#actions,
      button(t("Back to the position"), close, { icon: "undo", look: "primary" }),
      button(t("Keep this line"), keep),
    );
    return replay.scene();
  }

  /** @param {Mistake} mistake */
  #lineButtons(mistake) {
    const show = (/** @type {Replay} */ replay) => {
      this.#replay = replay;
      replay.play(
        () => this.#desk.draw(),
        () => this.#replay === replay && this.element.isConnected,
      );
    };
    return [
      mistake.frames.length > 0 && button(t("What follows"), () => show(Replay.after(mistake))),
      mistake.better_frames.length > 0 &&
        button(t("The better line"), () => show(Replay.insteadOf(mistake))),
    ];
  }

  /** Brings the verdict into view, with its buttons if there is room. */
  #reveal() {
    for (const part of [this.#actions, this.#verdict]) part.scrollIntoView({ block: "nearest" });
  }

  #playButton() {
    const play = guarded(() => playFromHere(this.#desk.session));
    return button(t("Play from here"), play);
  }

  /** @param {boolean} isRetrying */
  #retry(isRetrying) {
    this.#isRetrying = isRetrying;
    this.#desk.draw();
    if (isRetrying) this.#desk.focusBoard();
  }

  /**
   * @param {Child} words
   * @param {"good" | "bad" | ""} [tone]
   */
  #say(words, tone = "") {
    restate(this.#verdict, words);
    this.#verdict.dataset.tone = tone;
  }
}
