// The operations of `duelo._app`, by name: `await api.get_campaign({ id: 7 }, signal)`.

import { isSite } from "./edition.js";
import * as http from "./http.js";
import { ROUTES } from "./routes.js";

export { ApiError, BAD_INPUT, FORBIDDEN, MISSING, STALE, UNREACHABLE } from "./errors.js";

/** @import { Operations } from "./types.js" */

/**
 * Carries a request to the operation. It rejects with an `ApiError`, or the signal's reason.
 * @typedef {(
 *   name: keyof Operations,
 *   request: Record<string, unknown>,
 *   signal?: AbortSignal,
 * ) => Promise<unknown>} Transport
 */

/**
 * @typedef {{
 *   [Name in keyof Operations]: (
 *     request: Operations[Name]["request"],
 *     signal?: AbortSignal,
 *   ) => Promise<Operations[Name]["reply"]>
 * }} Api
 */

/** @type {Promise<{send: Transport}>} */
const transport = isSite ? import("../engine/transport.js") : Promise.resolve(http);

/** @param {keyof Operations} name */
function caller(name) {
  return (/** @type {Record<string, unknown>} */ request, /** @type {AbortSignal} */ signal) =>
    transport.then(({ send }) => send(name, request, signal));
}

const names = /** @type {(keyof Operations)[]} */ (Object.keys(ROUTES));
const callers = Object.fromEntries(names.map((name) => [name, caller(name)]));

export const api = /** @type {Api} */ (/** @type {unknown} */ (callers));
