// Who is playing: choosing, adding, renaming, merging and removing people.

import { api } from "../../lib/api.js";
import { button, choice, confirmed, dialog, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../lib/notices.js";

/** @import { Progress } from "../../lib/types.js" */
/** @typedef {(name: string) => Promise<void>} Become Makes this the browser's name, and redraws. */

/** @param {string} name */
const shownName = (name) => name || t("No name");

/**
 * @param {Progress} progress
 * @param {Become} become
 */
export function household(progress, become) {
  const { person, people, longest_name } = progress;
  const names = people.includes(person) ? people : [person, ...people];
  /** @type {[string, string][]} */
  const tiles = names.map((name) => [name, shownName(name)]);
  const add = async (/** @type {string} */ name) => {
    await become((await api.add_person({ body: { name } })).name);
  };
  const label =
    people.some(Boolean) || person ? t("Someone else") : t("Your name (or someone else's)");
  const manage = () => openPerson(progress, become);
  return [
    choice(t("Who is playing"), tiles, person, guarded(become), "tiles"),
    nameForm(label, t("Add"), { maxlength: longest_name }, add),
    people.includes(person) &&
      h("div", { class: "row" }, button(t("Rename, merge or remove"), manage, { icon: "edit" })),
  ];
}

/**
 * A field for a name, and the button that sends it. The field is emptied once it is taken.
 * @param {string} label
 * @param {string} action
 * @param {{maxlength: number, value?: string}} props
 * @param {(name: string) => Promise<void>} onName
 */
function nameForm(label, action, props, onName) {
  const send = guarded(async (/** @type {HTMLInputElement} */ input) => {
    if (!input.value.trim()) return input.focus();
    await onName(input.value);
    input.value = "";
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const input = /** @type {HTMLFormElement} */ (event.currentTarget).querySelector("input");
    if (input) send(input);
  };
  const submit = h("button", { class: "button", "data-key": action }, action);
  const name = field(label, props, () => {});
  return h("form", { class: "name-form", onsubmit }, name, submit);
}

/**
 * @param {Progress} progress
 * @param {Become} become
 */
function openPerson({ person: name, people, longest_name }, become) {
  const shown = shownName(name);

  /** @param {import("../../lib/types.js").People} reply */
  async function finish(reply) {
    box.close();
    await become(reply.name);
  }

  const rename = async (/** @type {string} */ new_name) => {
    await finish(await api.rename_person({ body: { name, new_name } }));
  };
  const merge = guarded(async (/** @type {string} */ into) => {
    const text = t("All the progress of “{name}” will go to “{into}”. This cannot be undone.", {
      name: shown,
      into,
    });
    if (!(await confirmed(t("Merge these two people?"), text, t("Merge")))) return;
    await finish(await api.merge_people({ body: { name, into } }));
  });
  const remove = guarded(async () => {
    const text = t(
      "All the progress of “{name}” will be erased: lessons, drills, journey and ranks. Campaigns stay.",
      {
        name: shown,
      },
    );
    if (!(await confirmed(t("Remove this person?"), text, t("Remove")))) return;
    await finish(await api.remove_person({ body: { name } }));
  });
  const mergers = people
    .filter((other) => other && other !== name)
    .map((into) =>
      button(t("Merge into {name}", { name: into }), () => merge(into), {
        icon: "people",
        look: "quiet",
      }),
    );
  /** @type {HTMLDialogElement} */
  const box = dialog(
    shown,
    nameForm(t("Name"), t("Rename"), { value: name, maxlength: longest_name }, rename),
    h(
      "div",
      { class: "person-menu" },
      mergers,
      button(t("Remove"), remove, { icon: "trash", look: "quiet danger" }),
    ),
  );
}
