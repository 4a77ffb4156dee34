// The little of JSON Schema that options use.

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

export function accepts(schema, value) {
  if (schema.anyOf) return schema.anyOf.some((branch) => accepts(branch, value));
  if (schema.enum) return schema.enum.includes(value);
  if (typeOf(value) !== schema.type.replace("integer", "number")) return false;
  if (schema.items) return value.every((item) => accepts(schema.items, item));
  if (!schema.properties) return true;
  return Object.entries(value).every(
    ([key, item]) => key in schema.properties && accepts(schema.properties[key], item),
  );
}

/** A first value for a control that has just appeared. */
export function blank(schema) {
  if (schema.anyOf) return blank(schema.anyOf[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.properties)
    return Object.fromEntries(schema.required.map((key) => [key, blank(schema.properties[key])]));
  if (schema.format === "tile") return "1m";
  if (schema.minimum !== undefined) return Math.max(schema.minimum, 0);
  return { boolean: false, string: "", array: [], object: {}, null: null }[schema.type];
}

/** Every value that a schema allows, or null if they cannot be listed. */
export function literals(schema) {
  return schema.enum ?? { boolean: [true, false], null: [null] }[schema.type] ?? null;
}

export function same(one, other) {
  if (typeOf(one) !== typeOf(other)) return false;
  if (typeof one !== "object" || one === null) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => same(one[key], other[key]));
}
