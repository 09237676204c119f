// A chapter's lessons and puzzles, an exercise at a time. The address ends in its number.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";
import { heading } from "../learn/bench.js";
import { Bookmark } from "../learn/bookmark.js";
import { Player } from "../learn/exercise.js";
import { finish } from "../learn/syllabus.js";
import { stepAddress } from "./chapter.js";

/** @import { JourneyChapter, JourneyExercise } from "../../lib/types.js" */
/** @import { Headway, Setting } from "../learn/exercise.js" */

const TURNS = { white: t("You play White."), black: t("You play Black.") };

/**
 * @param {HTMLElement} root
 * @param {JourneyChapter} chapter
 * @param {import("../../lib/router.js").Visit} visit
 */
export async function ideaStep(root, chapter, { args: [wanted], signal }) {
  const exercises = await api.get_chapter_exercises({ number: chapter.number }, signal);
  const duel = stepAddress(chapter, "duel");
  /** @type {Bookmark<Headway>} */
  const bookmark = new Bookmark(signal);

  /** @param {number} number from 1 */
  async function open(number) {
    const current = exercises[number - 1];
    const { kind, id, title, exercise, is_last } = current;
    const advance = guarded(() => {
      bookmark.keep(null, `${stepAddress(chapter, "idea")}/${number + 1}`);
      return open(number + 1);
    });

    /** @type {Setting["ending"]} */
    async function ending(shown, receipt) {
      if (is_last && !(shown && kind === "puzzle")) await finish(kind, id, receipt);
      return number < exercises.length
        ? button(t("Continue"), advance, { look: "primary" })
        : button(t("To the duel"), duel, { look: "primary" });
    }

    const player = new Player(exercise, {
      judge: (answers) => judge(current, answers, signal),
      ending,
      bookmark,
      note: kind === "puzzle" && [" ", h("b", {}, TURNS[exercise.frame.to_move])],
    });
    const place = t("{done} of {all}", { done: number, all: exercises.length });
    const head = heading(title, stepAddress(chapter, "scene"), place);
    head.append(button(t("Skip to the duel"), duel, { icon: "skip", look: "bare" }));
    fill(root, head, player.bench.element);
    if (number > 1) player.bench.brief.querySelector("p")?.focus();
    await player.start();
  }

  root.classList.add("practising");
  await open(exercises[Number(wanted) - 1] ? Number(wanted) : 1);
}

/**
 * @param {JourneyExercise} exercise
 * @param {string[]} answers
 * @param {AbortSignal} signal
 */
function judge({ kind, id, step }, answers, signal) {
  if (kind === "puzzle") return api.try_puzzle({ id, body: { answers } }, signal);
  return api.try_step({ id, number: step, body: { answers } }, signal);
}
