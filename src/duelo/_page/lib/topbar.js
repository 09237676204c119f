// The bar above every screen, with the menu and the settings.

import { button, choice, dialog, toggle } from "./controls.js";
import { h } from "./dom.js";
import { asset, isGuest } from "./edition.js";
import { t } from "./i18n.js";
import { configure, language, settings } from "./settings.js";

/** @type {{address: string, label: string, icon: import("./icons.js").IconName}[]} */
const PLACES = [
  { address: "#/journey", label: t("The Consagração"), icon: "map" },
  { address: "#/new", label: t("New campaign"), icon: "plus" },
  { address: "#/library", label: t("Library"), icon: "shelf" },
  { address: "#/learn", label: t("Learn"), icon: "book" },
  { address: "#/progress", label: t("Progress"), icon: "chart" },
  { address: "#/new/table", label: t("Table mode"), icon: "table" },
  { address: "#/position", label: t("Set up a position"), icon: "grid" },
  { address: "#/cards", label: t("Cards and set-up"), icon: "cards" },
  { address: "#/aid", label: t("Printable aid"), icon: "print" },
  { address: "#/rules", label: t("Rules"), icon: "sliders" },
];
const ALWAYS_SHOWN = 5;

/** @param {() => Node} [extra] makes a last part for the menu */
export function topBar(extra) {
  const emblem = h("img", { src: asset("art/nautilus.svg"), alt: "", width: 30, height: 30 });
  const links = PLACES.slice(0, ALWAYS_SHOWN).map(({ address, label }) =>
    button(label, address, { look: "quiet" }),
  );
  return h(
    "header",
    { class: "topbar" },
    h("a", { class: "brand", href: isGuest ? null : "#/" }, emblem, "Duelo Sob Águas"),
    !isGuest && h("nav", { "aria-label": t("Shortcuts") }, links),
    button(t("Menu and settings"), () => openMenu(extra?.()), { icon: "menu", look: "bare quiet" }),
  );
}

/** @param {Node} [extra] */
function openMenu(extra) {
  const links = PLACES.map(({ address, label, icon }) =>
    button(label, address, { icon, look: "quiet" }),
  );
  dialog(
    t("Menu and settings"),
    !isGuest && h("nav", { class: "menu", "aria-label": t("Screens") }, links),
    choice(
      t("Language"),
      [
        ["pt-BR", h("span", { lang: "pt-BR" }, "Português")],
        ["en", h("span", { lang: "en" }, "English")],
      ],
      language,
      changeLanguage,
    ),
    choice(
      t("Theme"),
      [
        ["auto", t("Automatic")],
        ["light", t("Light")],
        ["dark", t("Dark")],
      ],
      settings.theme,
      (theme) => configure({ theme }),
    ),
    paceChoice(),
    toggle(t("Sound"), settings.sound, (sound) => configure({ sound })),
    toggle(t("Mark stones in danger"), settings.danger, (danger) => configure({ danger })),
    toggle(t("Let the characters speak"), settings.remarks, (remarks) => configure({ remarks })),
    extra,
  );
}

/** @param {string} chosen */
function changeLanguage(chosen) {
  configure({ language: chosen });
  location.reload();
}

export function paceChoice() {
  return choice(
    t("The Oráculo's pace"),
    [
      ["slow", t("Slow")],
      ["normal", t("Normal")],
      ["fast", t("Fast")],
      ["instant", t("Instant")],
    ],
    settings.pace,
    (pace) => configure({ pace }),
  );
}
