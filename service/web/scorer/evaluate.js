// Asks the server what fits the hand's size: its score, or its waits.

import { api } from "../lib/api.js";
import { asPlayed, codesOf, pieces, places, surplus, toRequest } from "./hand.js";
import { shownTiles } from "./situation.js";

export const rulesFields = ({ id, overrides = {} }) => ({
  rules: id,
  ...(Object.keys(overrides).length && { options: overrides }),
});

/** Every tile in view, as the rules see it. */
export const usedTiles = (hand, now, rules) => [
  ...codesOf(pieces(hand)).map((code) => asPlayed(code, rules)),
  ...shownTiles(now, rules),
];

/** One of `{ score, request }`, `{ waits }`, `{ count }`, `{ surplus }` and `{ error }`. */
export async function evaluate(hand, now, rules) {
  const tooMany = surplus(usedTiles(hand, now, rules), rules);
  if (tooMany.length) return { surplus: tooMany };
  const count = places(hand, rules);
  const build = (waiting) => ({
    ...rulesFields(rules),
    ...toRequest(hand, rules, waiting),
    ...now,
  });
  try {
    if (count === rules.hand_size || now.flags.includes("flower_win")) {
      const request = build(false);
      return { request, score: await api("/v1/score", { body: request }) };
    }
    return count === rules.hand_size - 1
      ? await api("/v1/waits", { body: build(true) })
      : { count };
  } catch (error) {
    return { error };
  }
}
