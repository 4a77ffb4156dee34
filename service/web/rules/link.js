// Rules as a link. They travel after the #, which is never sent to a server or kept in its log.

export function linkTo({ id, overrides }) {
  const query = new URLSearchParams({ rules: id });
  if (Object.keys(overrides).length) query.set("options", JSON.stringify(overrides));
  return `${location.origin}/#${query}`;
}

/** `{ id, options }`, or null if the address names no rules. Throws if the link is damaged. */
export function linkedRules() {
  const query = new URLSearchParams(location.hash.slice(1));
  if (!query.has("rules")) return null;
  return { id: query.get("rules"), options: JSON.parse(query.get("options") ?? "{}") };
}
