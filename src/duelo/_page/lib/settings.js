// What this browser remembers. It works, forgetfully, where storage is blocked.

import { isSite, siteName } from "./edition.js";

/** @type {Map<string, string>} What local storage refused, kept for as long as the page lasts. */
const refused = new Map();

/**
 * Sites in different folders of one origin share the settings, and nothing else.
 * @param {string} key
 */
function storageKey(key) {
  const isApart = isSite && siteName !== "/" && key !== "settings";
  return isApart ? `duelo${siteName}.${key}` : `duelo.${key}`;
}

/**
 * The JSON value under the key in local storage.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(refused.get(key) ?? localStorage.getItem(storageKey(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, and says whether it will outlast the page.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(storageKey(key), text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  sound: true,
  danger: true,
  remarks: true,
  /** How fast the Oráculo's turn is shown: `slow`, `normal`, `fast` or `instant`. */
  pace: "normal",
  /** The side of the real board at which the player sits, in table mode. */
  seat: "S",
  name: "",
};

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...recall("settings") };

/**
 * Changes settings, and fires `settings` on the window.
 * @param {Partial<typeof DEFAULTS>} changes
 */
export function configure(changes) {
  remember("settings", Object.assign(settings, changes));
  applyTheme();
  dispatchEvent(new Event("settings"));
}

const tongues = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const browserLanguage =
  tongues.find((tag) => tag === "pt" || tag === "en") === "pt" ? "pt-BR" : "en";

/** It is fixed for the life of the page: the switch reloads. */
export const language = ["pt-BR", "en"].includes(settings.language)
  ? settings.language
  : browserLanguage;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const darkness = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const system = darkness.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? system : settings.theme;
}

document.documentElement.lang = language;
darkness.addEventListener("change", applyTheme);
applyTheme();
