// Asks the engine what fits the hand's size: its score, or its waits.

import { engine, rulesFields } from "../lib/engine.js";
import { asApiError } from "../lib/problem.js";
import { asPlayed, codesOf, pieces, places, surplus, toRequest } from "./hand.js";
import { shownTiles } from "./situation.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { ApiError } from "../lib/problem.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Now } from "./situation.js" */

/**
 * One of these: a score, the waits, the `count` of a hand of another size, the `surplus` of tiles
 * that the set cannot supply, or an error.
 * @typedef {object} Outcome
 * @property {Api.Score} [score]
 * @property {Api.Waits["waits"]} [waits]
 * @property {Api.Explanation} [explanation] Beside a score or the waits, unless it failed to come.
 * @property {number} [count]
 * @property {string[]} [surplus]
 * @property {ApiError} [error]
 */

/**
 * Every tile in view, as the rules see it.
 * @param {Hand} hand
 * @param {Now} now
 * @param {Api.Rules} rules
 */
export const usedTiles = (hand, now, rules) => [
  ...codesOf(pieces(hand)).map((code) => asPlayed(code, rules)),
  ...shownTiles(now, rules),
];

/** @param {Hand} hand @param {Now} now @param {Api.Rules} rules */
export const isFull = (hand, now, rules) =>
  places(hand, rules) === rules.hand_size || now.flags.includes("flower_win");

/** @param {Hand} hand @param {Now} now @param {Rules} rules @returns {Promise<Outcome>} */
export async function evaluate(hand, now, rules) {
  const tooMany = surplus(usedTiles(hand, now, rules), rules);
  if (tooMany.length) return { surplus: tooMany };
  const count = places(hand, rules);
  const full = isFull(hand, now, rules);
  if (!full && count !== rules.hand_size - 1) return { count };
  const request = { ...rulesFields(rules), ...toRequest(hand, rules, !full), ...now };
  try {
    const [answer, explanation] = await Promise.all([
      full ? engine.score(request).then((score) => ({ score })) : engine.waits(request),
      engine.explain(request).catch(() => undefined),
    ]);
    return { ...answer, explanation };
  } catch (error) {
    return { error: asApiError(error) };
  }
}
