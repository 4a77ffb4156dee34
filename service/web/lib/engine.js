// The one seam between the page and whatever scores, reads photos and keeps games.

import { host } from "./host.js";
import { learnNames } from "./problem.js";

/**
 * Every method takes plain data, which a worker can be sent, and resolves to the JSON that its
 * route gives or rejects with an `ApiError`. It answers in the page's `language()`.
 * @typedef {typeof host.engine} Engine
 */
/**
 * A preset, with house options applied. `saved` is the name under which a player keeps them.
 * @typedef {Api.Rules & { overrides: Api.Options, saved?: string }} Rules
 */

export const { engine } = host;

/**
 * @param {string} id
 * @param {Api.Options | null} [options]
 * @param {string} [saved]
 * @returns {Promise<Rules>}
 */
export async function loadRules(id, options, saved) {
  const overrides = options ?? {};
  const rules = await engine.rules(id, overrides);
  learnNames(rules);
  return { ...rules, overrides, saved };
}

/** @param {Rules} rules @returns {Stored.RulesChoice} */
export const choiceOf = ({ id, overrides, saved }) => ({ id, options: overrides, name: saved });

/**
 * The fields of a request that ask for these rules.
 * @param {Rules} rules
 */
export const rulesFields = ({ id, overrides }) => ({
  rules: id,
  ...(Object.keys(overrides).length > 0 && { options: overrides }),
});

/**
 * Those in force, and those that an option can switch on.
 * @param {Api.Rules} rules
 */
export const patternsOf = (rules) => [...rules.patterns, ...(rules.optional_patterns ?? [])];
