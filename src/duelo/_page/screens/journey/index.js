// `#/journey` is the map, and `#/journey/<chapter>` a chapter at the step that is due. Below that
// are `scene`, `idea/<exercise>`, `duel`, `after/<campaign>`, `ceremony` and `ending`.

import { api } from "../../lib/api.js";
import { settings } from "../../lib/settings.js";
import { afterStep } from "./after.js";
import { ceremonyStep, endingStep, sceneStep } from "./chapter.js";
import { drawPrologue } from "./choices.js";
import { duelStep } from "./duel.js";
import { ideaStep } from "./idea.js";
import { drawMap } from "./map.js";

/** @import { Visit } from "../../lib/router.js" */
/** @import { Journey, JourneyChapter } from "../../lib/types.js" */

/** @typedef {(root: HTMLElement, chapter: JourneyChapter, visit: Visit) => unknown} Step */

/** @type {Record<JourneyChapter["steps"][number], Step>} */
const STEPS = {
  scene: sceneStep,
  idea: ideaStep,
  duel: duelStep,
  ceremony: ceremonyStep,
  ending: endingStep,
};

/**
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export default async function journey(root, { args: [number, wanted, ...args], signal }) {
  if (!number) return overview(root, signal);
  if (wanted === "after") return afterStep(root, Number(args[0]) || 0, signal);
  const request = { number: Number(number) || 0, person: settings.name };
  const chapter = await api.get_chapter(request, signal);
  const step = chapter.steps.find((name) => name === wanted) ?? chapter.opens_at;
  await STEPS[step](root, chapter, { args, signal });
}

/**
 * The prologue until a character is chosen, and then the map.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function overview(root, signal) {
  /** @param {Journey} journey */
  function arrive(journey) {
    if (!journey.begun) return drawPrologue(root, journey, arrive);
    redraw(journey);
    root.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  /** @param {Journey} journey */
  function redraw(journey) {
    drawMap(root, journey, redraw);
  }

  arrive(await api.get_journey({ person: settings.name }, signal));
}
