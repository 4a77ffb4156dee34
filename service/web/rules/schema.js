// The little of JSON Schema that options use.

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [format]
 * @property {Schema[]} [anyOf]
 * @property {any[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema} [propertyNames]
 * @property {Schema} [additionalProperties]
 */

/** @param {unknown} value */
const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** @param {Schema} schema @param {any} value @returns {boolean} */
export function accepts(schema, value) {
  if (schema.anyOf) return schema.anyOf.some((branch) => accepts(branch, value));
  if (schema.enum) return schema.enum.includes(value);
  if (typeOf(value) !== schema.type?.replace("integer", "number")) return false;
  const { items, properties } = schema;
  if (items) return [...value].every((item) => accepts(items, item));
  if (!properties) return true;
  return Object.entries(value).every(
    ([key, item]) => key in properties && accepts(properties[key], item),
  );
}

/**
 * A first value for a control that has just appeared.
 * @param {Schema} schema
 * @returns {unknown}
 */
export function blank(schema) {
  if (schema.anyOf) return blank(schema.anyOf[0]);
  if (schema.enum) return schema.enum[0];
  const { properties, required = [], type = "null" } = schema;
  if (properties) return Object.fromEntries(required.map((key) => [key, blank(properties[key])]));
  if (schema.format === "tile") return "1m";
  if (schema.format === "flag") return "first_turn";
  if (schema.minimum !== undefined)
    return Math.max(schema.minimum, Math.min(1, schema.maximum ?? 1));
  return { boolean: false, string: "", array: [], object: {}, null: null }[type];
}

/**
 * Every value that a schema allows, or null if they cannot be listed.
 * @param {Schema} schema
 */
export function literals(schema) {
  return schema.enum ?? { boolean: [true, false], null: [null] }[schema.type ?? ""] ?? null;
}
