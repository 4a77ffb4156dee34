// A control for any option, made from its JSON Schema. Nested values get nested controls.

import { button, chip, iconButton, select, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { patternsOf } from "../lib/engine.js";
import { formatList, formatNumber, named, t } from "../lib/i18n.js";
import { tile, tileRun } from "../lib/tile-view.js";
import { joinTiles, splitTiles, tileName } from "../lib/tiles.js";
import { picker, pickTile } from "../scorer/picker.js";
import { accepts, blank, literals } from "./schema.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { Schema } from "./schema.js" */

/**
 * One value and its control. `onChange(value, true)` says that the control already shows the value,
 * so it need not be drawn anew while the user is typing.
 * @typedef {object} Slot
 * @property {string} label
 * @property {string} key
 * @property {any} value Of the type that its schema gives.
 * @property {(value: any, shown?: boolean) => void} onChange
 * @property {Rules} rules Those in force, for their names.
 */

/** @param {string} suit @param {number} count */
const series = (suit, count) => Array.from({ length: count }, (_, at) => `${at + 1}${suit}`);
const TILES = [
  ...["m", "p", "s"].flatMap((suit) => series(suit, 9)),
  ...series("z", 7),
  ...series("f", 8),
  ...["0m", "0p", "0s", "r3m", "r3p", "r3s", "r7p", "r7s"],
];
const BONUS_TILES = [...series("a", 4), "1h", ...series("k", 4), ...series("q", 4)];
const LONG_TEXT = 40;

/**
 * A value in words.
 * @param {unknown} value
 * @param {Api.Rules} rules
 * @returns {string}
 */
export function valueText(value, rules) {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean" || value === null) return t(`value.${value}`);
  if (typeof value === "string") {
    if (TILES.includes(value)) return tileName(value);
    const pattern = patternsOf(rules).find(({ id }) => id === value);
    return rules.labels[value] ?? pattern?.name ?? value;
  }
  /** @param {unknown} item */
  const say = (item) => valueText(item, rules);
  const parts = Array.isArray(value)
    ? value.map(say)
    : Object.entries(value ?? {}).map(([key, item]) => `${say(key)}: ${say(item)}`);
  return formatList(parts) || t("value.none");
}

/**
 * The slot of one item inside an array or object.
 * @param {Slot} slot
 * @param {string | number} at
 * @param {string | number} label
 * @returns {Slot}
 */
export function inner(slot, at, label) {
  /** @param {unknown} item @param {boolean} [shown] */
  const onChange = (item, shown) => {
    slot.value = Object.assign(Array.isArray(slot.value) ? [...slot.value] : { ...slot.value }, {
      [at]: item,
    });
    slot.onChange(slot.value, shown);
  };
  return {
    ...slot,
    label: `${slot.label}: ${label}`,
    key: `${slot.key}.${at}`,
    value: slot.value[at],
    onChange,
  };
}

/** @param {Slot} slot @param {string | number} at */
export function without(slot, at) {
  const { value } = slot;
  if (Array.isArray(value)) return value.filter((_, other) => other !== at);
  return Object.fromEntries(Object.entries(value).filter(([key]) => key !== at));
}

/** @param {Slot} slot @param {string | number} at @param {string | number} label */
export const remover = (slot, at, label) =>
  iconButton("close", `${t("remove")}: ${label}`, () => slot.onChange(without(slot, at)), {
    key: `${slot.key}.${at}.remove`,
  });

/** @param {unknown[]} values @param {Slot} slot */
const choose = (values, slot) =>
  select({ ...slot, choices: values.map((value) => [value, valueText(value, slot.rules)]) });

/** @param {Schema} schema @param {Slot} slot */
function number(schema, { label, key, value, onChange }) {
  const limits = {
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
  };
  /** @type {Listener<HTMLInputElement>} */
  const onchange = ({ target }) => target.reportValidity() && onChange(target.valueAsNumber, true);
  return h("input", {
    type: "number",
    required: true,
    ...limits,
    value,
    "aria-label": label,
    "data-key": key,
    onchange,
  });
}

/** @param {Slot} slot */
function text({ label, key, value, onChange }) {
  /** @type {Attributes<HTMLInputElement | HTMLTextAreaElement>} */
  const attributes = {
    value,
    "aria-label": label,
    "data-key": key,
    spellcheck: "false",
    autocapitalize: "off",
    onchange: ({ target }) => onChange(target.value, true),
  };
  return value.length > LONG_TEXT
    ? h("textarea", { ...attributes, rows: 3 })
    : h("input", { ...attributes, dir: "auto" });
}

/**
 * Any number of tiles, as notation.
 * @param {Slot} slot
 */
function tileText({ label, key, value, onChange }) {
  const codes = splitTiles(value);
  const add = () => {
    const shown = h(".cluster.choices");
    const draw = () =>
      fill(shown, codes.length ? tileRun(codes) : h("p.muted", {}, t("own.tapTiles")));
    /** @param {string} code */
    const onPick = (code) => codes.push(code) && draw();
    /** @type {import("../lib/dialog.js").Dialog} */
    const dialog = openDialog({
      title: label,
      body: [picker([...TILES, ...BONUS_TILES], { onPick }), shown],
      footer: button(t("done"), () => dialog.close(), { look: "primary" }),
    });
    draw();
    dialog.closed.then(() => onChange(joinTiles(codes)));
  };
  /** @param {string} code @param {number} at */
  const drop = (code, at) =>
    tile(code, {
      label: `${t("remove")}: ${tileName(code)}`,
      onclick: () => onChange(joinTiles(codes.filter((_, other) => other !== at))),
    });
  const options = { icon: /** @type {const} */ ("plus"), look: "small", key: `${key}.add` };
  return h(".cluster", {}, codes.map(drop), button(t("field.tiles"), add, options));
}

/**
 * A list that adds whatever is picked from it.
 * @param {Slot} slot
 * @param {string[]} ids
 * @param {(id: string) => void} onChange
 */
export function adder({ label, key, rules }, ids, onChange, text = t("add")) {
  /** @type {[string, string][]} */
  const choices = [
    ["", `${text}…`],
    ...ids.map((id) => /** @type {[string, string]} */ ([id, valueText(id, rules)])),
  ];
  return (
    ids.length > 0 &&
    select({ label: `${text}: ${label}`, key: `${key}.add`, value: "", choices, onChange })
  );
}

/** @param {Api.Rules} rules */
export const patternIds = (rules) => patternsOf(rules).map(({ id }) => id);

/** @param {Slot} slot */
function patternList(slot) {
  /** @param {string} id @param {number} at */
  const entry = (id, at) =>
    h(
      ".entry",
      {},
      h("span", {}, valueText(id, slot.rules)),
      remover(slot, at, valueText(id, slot.rules)),
    );
  const spare = patternIds(slot.rules).filter((id) => !slot.value.includes(id));
  return h(
    ".nested",
    {},
    slot.value.map(entry),
    adder(slot, spare, (id) => slot.onChange([...slot.value, id])),
  );
}

/** @param {Slot} slot */
function tileChoice({ label, key, value, onChange }) {
  return tile(value, {
    key,
    onclick: () => pickTile(label, TILES).then((code) => code && onChange(code)),
  });
}

/**
 * Words join one list; a number or a structure is a further entry, with its control beside it.
 * @param {Schema} schema
 * @param {Slot} slot
 * @returns {Child}
 */
function union({ anyOf = [] }, slot) {
  const branch = anyOf.find((each) => accepts(each, slot.value));
  const open = anyOf.filter((each) => !literals(each));
  const choices = [...anyOf.flatMap((each) => literals(each) ?? []), ...open];
  /** @param {unknown} word */
  const say = (word) => valueText(word, slot.rules);
  /** @param {any} choice */
  const name = (choice) =>
    open.includes(choice)
      ? (choice.properties?.kind?.enum?.map(say).join(" / ") ?? named("value", choice.type))
      : valueText(choice, slot.rules);
  const isOpen = branch && open.includes(branch);
  /** @param {any} choice */
  const onChange = (choice) => slot.onChange(open.includes(choice) ? blank(choice) : choice);
  const chooser = select({
    ...slot,
    key: `${slot.key}.as`,
    choices: choices.map((choice) => [choice, name(choice)]),
    value: isOpen ? branch : slot.value,
    onChange,
  });
  return h(
    ".cluster",
    {},
    chooser,
    isOpen &&
      control(branch, { ...slot, label: `${slot.label}: ${named("value", branch.type ?? "")}` }),
  );
}

/** @param {Schema} schema @param {Slot} slot @returns {Child} */
function list({ items = {} }, slot) {
  const { value, key, label } = slot;
  /** @param {unknown} item */
  const add = (item) => slot.onChange([...slot.value, item]);
  if (items.format === "pattern") return patternList(slot);
  if (items.format === "tile") {
    /** @param {string} code @param {number} at */
    const drop = (code, at) =>
      tile(code, {
        label: `${t("remove")}: ${tileName(code)}`,
        onclick: () => slot.onChange(without(slot, at)),
      });
    const pick = () => pickTile(label, TILES).then((code) => code && add(code));
    return h(
      ".cluster",
      {},
      value.map(drop),
      button(t("add"), pick, { icon: "plus", look: "small", key: `${key}.add` }),
    );
  }
  if (items.enum && new Set(value).size === value.length) {
    /** @type {(item: unknown) => (on: boolean) => void} */
    const flip = (item) => (on) =>
      on ? add(item) : slot.onChange(without(slot, value.indexOf(item)));
    const chips = items.enum.map((item) =>
      chip({
        label: valueText(item, slot.rules),
        pressed: value.includes(item),
        onChange: flip(item),
        key: `${key}.${item}`,
      }),
    );
    return h(".cluster", {}, chips);
  }
  /** @param {unknown} _ @param {number} at */
  const entry = (_, at) =>
    h(".entry", {}, control(items, inner(slot, at, at + 1)), remover(slot, at, at + 1));
  return h(
    ".cluster",
    {},
    value.map(entry),
    button(t("add"), () => add(blank(items)), { icon: "plus", look: "small", key: `${key}.add` }),
  );
}

/**
 * The keys that it has, and a list of those that it could have.
 * @param {Schema} schema
 * @param {Slot} slot
 * @returns {Child}
 */
export function record({ properties = {}, required = [] }, slot, adding = t("add")) {
  /** @param {string} name */
  const part = (name) => {
    const label = valueText(name, slot.rules);
    const input = control(properties[name], inner(slot, name, label));
    const remove = !required.includes(name) && remover(slot, name, label);
    return h(".entry", {}, h("span", {}, label), input, remove);
  };
  /** @param {string} name */
  const add = (name) => {
    const first = properties[name].type === "boolean" || blank(properties[name]);
    slot.onChange({ ...slot.value, [name]: first });
  };
  const names = Object.keys(properties);
  const spare = names.filter((name) => slot.value[name] === undefined);
  const held = names.filter((name) => !spare.includes(name));
  return h(".nested", {}, held.map(part), adder(slot, spare, add, adding));
}

/** @param {Schema} schema @param {Slot} slot @returns {Child} */
function mapping({ propertyNames, additionalProperties: items = {} }, slot) {
  /** @param {string} key */
  const name = (key) => valueText(key, slot.rules);
  /** @param {string} key */
  const entry = (key) =>
    h(
      ".entry",
      {},
      h("span", {}, name(key)),
      control(items, inner(slot, key, name(key))),
      remover(slot, key, name(key)),
    );
  /** @type {string[]} */
  const known = propertyNames?.enum ?? patternIds(slot.rules);
  /** @param {string} key */
  const add = (key) => {
    const usual = patternsOf(slot.rules).find(({ id }) => id === key)?.value;
    slot.onChange({ [key]: accepts(items, usual) ? usual : blank(items), ...slot.value });
  };
  const spare = known.filter((key) => !(key in slot.value));
  return h(".nested", {}, adder(slot, spare, add), Object.keys(slot.value).map(entry));
}

/** @param {Schema} schema @param {Slot} slot @returns {Child} */
export function control(schema, slot) {
  if (schema.anyOf) return union(schema, slot);
  if (schema.enum) return choose(schema.enum, slot);
  if (schema.type === "boolean") return toggle({ ...slot, checked: slot.value });
  if (schema.format === "tile") return tileChoice(slot);
  if (schema.format === "tiles") return tileText(slot);
  if (schema.format === "flag")
    return select({ ...slot, choices: Object.entries(slot.rules.condition_flags) });
  if (schema.type === "string") return text(slot);
  if (schema.type === "array") return list(schema, slot);
  if (schema.type === "object")
    return schema.properties ? record(schema, slot) : mapping(schema, slot);
  return number(schema, slot);
}
