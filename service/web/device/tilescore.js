// tilescore for other pages of the same origin. Each function resolves to the JSON that its route
// gives, or rejects with an error that has the problem's `code` and `detail`.

import { ask } from "./messenger.js";

/** @typedef {{ language?: string }} How */

/** @param {string} name */
const call =
  (name) =>
  (/** @type {Api.Request} */ request, /** @type {How} */ { language = "en" } = {}) =>
    ask(name, request, { language });

export const score = call("score");
export const waits = call("waits");
export const explain = call("explain");

/**
 * `tileSet` is the text of a file from `tilescore teach`.
 * @param {Blob} photo
 * @param {Api.Request} [request]
 * @param {How & { tileSet?: string }} [how]
 */
export const readPhoto = (photo, request = {}, { language = "en", tileSet } = {}) =>
  ask("read_photo", request, { photo: new Blob([photo]), tileSet, language });
