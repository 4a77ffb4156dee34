// Rules as a link. They travel after the #, which is never sent to a server or kept in its log.

import { host } from "../lib/host.js";

/** @import { Rules } from "../lib/engine.js" */

/** @param {Pick<Rules, "id" | "overrides" | "saved">} rules */
export function linkTo({ id, overrides, saved }) {
  const query = new URLSearchParams({ rules: id });
  if (Object.keys(overrides).length) query.set("options", JSON.stringify(overrides));
  if (saved) query.set("name", saved);
  return `${new URL(host.href("hand"), location.href)}#${query}`;
}

/**
 * Null if the address names no rules. Throws if the link is damaged.
 * @returns {Stored.RulesChoice | null}
 */
export function linkedRules() {
  const query = new URLSearchParams(location.hash.slice(1));
  const id = query.get("rules");
  const name = query.get("name")?.slice(0, 80);
  return id === null ? null : { id, name, options: JSON.parse(query.get("options") ?? "{}") };
}
