// The rules editor. The server checks each edit, and only settings that it accepts are saved.

import { api } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { myRules, saveMyRules } from "../../lib/draft.js";
import { saveFile } from "../../lib/files.js";
import { plural, t } from "../../lib/i18n.js";
import { guarded, toast } from "../../lib/notices.js";
import { control } from "../../lib/patch.js";
import { go } from "../../lib/router.js";
import { GROUPS } from "./keys.js";
import { Row } from "./row.js";
import { legend } from "./source.js";

/** @import { CheckedRules, Defaults, Rules } from "../../lib/types.js" */
/** @typedef {Record<string, unknown>} Typed settings by their keys, sound or not */

/** @type {Record<string, [string, string]>} */
const PRESETS = {
  book: [t("As printed"), t("White moves first and also gets the komi.")],
  balanced: [t("Balanced"), t("The komi goes to the side that moves second.")],
  go: [
    t("Ordinary Go"),
    t("Black moves first, White gets the komi, and the stones never run out."),
  ],
};

// Well over a rules file's limit and under a request's, so a huge file is refused for what it is.
const ENOUGH_BYTES = 128 << 10;

export class Editor {
  /** @type {Map<keyof Rules, Row>} */
  #rows = new Map();
  /** @type {Typed} */
  #draft = {};
  /** @type {Promise<CheckedRules> | undefined} */
  #latest;
  #presets = h("div", { class: "presets", role: "group", "aria-label": t("Presets") });
  #status = h("p", { role: "status" });
  #actions = h("div");
  #fileError = h("p", { class: "problem", role: "alert" });
  #defaults;

  /** @param {Defaults} defaults */
  constructor(defaults) {
    this.#defaults = defaults;
    const groups = GROUPS.map(({ title, settings }) => {
      const rows = settings.map((setting) => {
        const row = new Row(setting, defaults, (value) => {
          this.#draft = { ...this.#draft, [setting.key]: value };
          this.#save();
        });
        this.#rows.set(setting.key, row);
        return row.element;
      });
      return h("section", { class: "panel" }, h("h2", {}, title), rows);
    });
    this.element = h("div", { class: "stack" }, this.#head(), groups, this.#foot());
  }

  /** Shows the settings that were saved last. */
  async open() {
    this.#show(this.#saved());
    const checked = await this.#ask();
    this.#judge(checked);
    this.#tellOutcome(checked, myRules() === null || this.#store(checked));
  }

  /** @returns {Typed} */
  #saved() {
    const saved = myRules();
    const keys = [...this.#rows.keys()];
    return Object.fromEntries(keys.map((key) => [key, saved?.[key] ?? this.#defaults.rules[key]]));
  }

  #head() {
    const picker = h("input", { type: "file", hidden: true });
    picker.onchange = guarded(async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#read(file);
      picker.value = "";
    });
    const save = this.#ifSound(async (rules) =>
      saveFile(await api.export_rules({ body: { rules: { ...rules } } })),
    );
    const reset = guarded(() =>
      this.#replace({ ...this.#defaults.rules }, t("Every setting is reset.")),
    );
    return h(
      "section",
      { class: "panel stack" },
      legend(),
      this.#presets,
      h(
        "div",
        { class: "row tools" },
        button(t("Open a rules file"), () => picker.click(), { icon: "upload" }),
        button(t("Save as a file"), save, { icon: "download" }),
        button(
          t("Printable aid"),
          this.#ifSound(() => go("aid", "custom")),
          { icon: "print" },
        ),
        button(t("Reset everything"), reset, { icon: "undo" }),
        picker,
      ),
      this.#fileError,
    );
  }

  #foot() {
    return h("div", { class: "panel foot" }, this.#status, this.#actions);
  }

  /** @param {File} file */
  async #read(file) {
    try {
      const { rules } = await api.import_rules({ body: file.slice(0, ENOUGH_BYTES) });
      await this.#replace({ ...rules }, t("The rules of {file} are loaded.", { file: file.name }));
    } catch (error) {
      const cause = messageOf(error);
      this.#fileError.textContent = t("{cause} Your settings are as they were.", { cause });
    }
  }

  /**
   * Replaces every setting, and offers the old ones back.
   * @param {Typed} rules
   * @param {string} news
   */
  async #replace(rules, news) {
    const before = this.#draft;
    await this.#load(rules);
    toast(news, { label: t("Undo"), run: () => this.#load(before) });
  }

  /** @param {Typed} rules */
  async #load(rules) {
    this.#show(rules);
    await this.#save();
  }

  /** @param {Typed} rules */
  #show(rules) {
    this.#draft = rules;
    this.#fileError.textContent = "";
    for (const [key, row] of this.#rows) row.show(rules[key]);
  }

  #ask() {
    return api.check_rules({ body: { rules: this.#draft } });
  }

  /**
   * Has the draft checked, saves it if it is sound, and tells the player how that went. It does
   * neither if a later edit has overtaken it, and gives null if the game did not answer.
   */
  async #save() {
    const asked = this.#ask();
    this.#latest = asked;
    try {
      const checked = await asked;
      if (asked !== this.#latest) return checked;
      this.#judge(checked);
      this.#tellOutcome(checked, this.#store(checked));
      return checked;
    } catch (error) {
      if (asked === this.#latest) this.#tellFailure(messageOf(error));
      return null;
    }
  }

  /**
   * Whether the settings were sound, and the browser kept them.
   * @param {CheckedRules} checked
   */
  #store({ rules, problems }) {
    if (Object.keys(problems).length) return false;
    return saveMyRules(rules, differences(rules, this.#saved()));
  }

  /** @param {CheckedRules} checked */
  #judge({ rules, problems }) {
    for (const [key, row] of this.#rows) row.judge(rules[key], problems[key]);
    const isSound = !Object.keys(problems).length;
    const tiles = Object.entries(this.#defaults.presets).map(([name, changed]) => {
      const preset = { ...this.#defaults.rules, ...changed };
      const [title, about] = PRESETS[name];
      const news = t("The preset “{title}” is loaded.", { title });
      const props = {
        class: "button",
        "data-key": name,
        "aria-pressed": isSound && !differences(rules, preset).length,
        onclick: guarded(() => this.#replace(preset, news)),
      };
      return control(name, h("button", props, h("b", {}, title), h("small", {}, about)));
    });
    fill(this.#presets, tiles);
  }

  /**
   * @param {CheckedRules} checked
   * @param {boolean} stored
   */
  #tellOutcome({ rules, problems }, stored) {
    const faults = Object.keys(problems).length;
    const changes = differences(rules, { ...this.#defaults.rules }).length;
    this.#status.classList.toggle("problem", faults > 0 || !stored);
    this.#status.textContent = outcome(faults, changes, stored);
    const play = this.#ifSound(() => go("new", "custom"));
    fill(this.#actions, button(t("Play by these rules"), play, { icon: "play", look: "primary" }));
  }

  /** @param {string} cause */
  #tellFailure(cause) {
    this.#status.classList.add("problem");
    this.#status.textContent = t("Not saved. {cause}", { cause });
    fill(
      this.#actions,
      button(t("Save again"), () => this.#save(), { look: "primary" }),
    );
  }

  /**
   * A handler that acts on the settings, or else leads to the first that is wrong.
   * @param {(rules: Rules) => unknown} act
   */
  #ifSound(act) {
    return guarded(async () => {
      const checked = await this.#save();
      if (!checked) return;
      const wrong = [...this.#rows].find(([key]) => key in checked.problems);
      await (wrong ? wrong[1].focus() : act(checked.rules));
    });
  }
}

/**
 * The keys of the settings that differ.
 * @param {Rules} rules
 * @param {Typed} others
 */
function differences(rules, others) {
  return Object.entries(rules)
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(others[key]))
    .map(([key]) => key);
}

/**
 * @param {number} faults
 * @param {number} changes
 * @param {boolean} stored
 */
function outcome(faults, changes, stored) {
  if (faults) return plural("Not saved: fix {n} setting.", "Not saved: fix {n} settings.", faults);
  if (!stored) return t("Not saved: this browser's storage is full or blocked.");
  if (changes) return plural("{n} change, saved.", "{n} changes, saved.", changes);
  return t("No changes.");
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
