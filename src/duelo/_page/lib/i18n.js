// English templates into the player's language, from the `page*.po` catalogs.

import { apiRoot, asset, isSite } from "./edition.js";
import { SINGULAR } from "./plurals.js";
import { language } from "./settings.js";

const address = isSite ? asset(`catalog/${language}.json`) : `${apiRoot}/catalog`;

/** @type {Record<string, string>} */
const catalog = await fetch(address, { headers: { "Accept-Language": language } })
  .then((response) => (response.ok ? response.json() : {}))
  .catch(() => ({}));

const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 4 });

/** @typedef {Record<string, string | number>} Facts */

/**
 * @param {string} template
 * @param {Facts} facts
 */
function say(template, facts) {
  return (catalog[template] ?? template).replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name];
    return typeof fact === "number" ? number(fact) : fact;
  });
}

/**
 * A sentence. The template must be a string literal, or the catalogs' test cannot find it.
 * @type {(template: string, facts?: Facts) => string}
 */
export const t = (template, facts = {}) => say(template, facts);

/**
 * The sentence that agrees with `n`, which fills `{n}`.
 * @type {(one: string, other: string, n: number, facts?: Facts) => string}
 */
export const plural = (one, other, n, facts = {}) => {
  const [least, most] = SINGULAR[language === "en" ? "en" : "pt-BR"];
  return say(least <= n && n <= most ? one : other, { n, ...facts });
};

/**
 * `6.5` or `6,5`.
 * @param {number} value
 */
export function number(value) {
  return numbers.format(value);
}
