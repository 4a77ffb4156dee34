// JSON Schemas as nested lists of fields, and as examples.

import { fill, h } from "../lib/dom.js";

const FEW = 8;
export const FORM = "multipart/form-data";

/** Of a body's media types, the one to show: `[type, { schema }]`. */
export const mainContent = (content = {}) =>
  FORM in content ? [FORM, content[FORM]] : Object.entries(content)[0];

/** A description, with `code` set as code. */
export const prose = (text = "") =>
  text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));

const nameOf = (schema) => schema.$ref?.split("/").at(-1);
const resolved = (schema, spec) => (schema.$ref ? spec.components.schemas[nameOf(schema)] : schema);
const branches = (schema) => schema.anyOf ?? schema.oneOf;
const values = (schema) =>
  typeof schema.additionalProperties === "object" && schema.additionalProperties;

function typeText(schema) {
  if (branches(schema)) return branches(schema).map(typeText).join(" | ");
  if (schema.enum?.length <= FEW || "const" in schema)
    return (schema.enum ?? [schema.const]).map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `list of ${typeText(schema.items)}`;
  if (values(schema)) return `map to ${typeText(values(schema))}`;
  return nameOf(schema) ?? (schema.format === "binary" ? "file" : (schema.type ?? "any"));
}

/** The objects and long lists of choices that a schema holds. */
function contents(schema, spec) {
  const own = resolved(schema, spec);
  if (own.properties || own.enum?.length > FEW) return [own];
  return (branches(own) ?? [own.items || values(own)])
    .filter(Boolean)
    .flatMap((part) => contents(part, spec));
}

export function fieldsView(schema, spec) {
  const field = (name, part, required) => {
    const line = h(
      "div",
      {},
      h("b.mono", {}, name),
      " ",
      h("span.type", {}, typeText(part), required && ", required"),
      h("p", {}, prose(part.description)),
    );
    if (!contents(part, spec).length) return h("li", {}, line);
    const inside = h("div"); // drawn on demand, since a schema may hold itself
    return h(
      "li",
      {},
      h(
        "details",
        { ontoggle: () => fill(inside, fieldsView(part, spec)) },
        h("summary", {}, line),
        inside,
      ),
    );
  };
  return contents(schema, spec).map(({ properties, required = [], enum: choices }) =>
    choices
      ? h("p.type", {}, choices.join(", "))
      : h(
          "ul.fields",
          {},
          Object.entries(properties).map(([name, part]) =>
            field(name, part, required.includes(name)),
          ),
        ),
  );
}

export function example(schema, spec) {
  const own = resolved(schema, spec);
  const given = own.examples?.[0] ?? own.default ?? own.const ?? own.enum?.[0];
  if (given !== undefined) return given;
  if (branches(own)) return example(branches(own)[0], spec);
  if (own.properties)
    return Object.fromEntries(
      (own.required ?? []).map((name) => [name, example(own.properties[name], spec)]),
    );
  return { string: "", integer: 0, number: 0, boolean: false, array: [] }[own.type] ?? {};
}
