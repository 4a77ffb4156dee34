// A control for each type of request field. Each takes the field and the situation's context.

import {
  button,
  chip,
  iconButton,
  row,
  segmented,
  select,
  stepper,
  toggle,
} from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, wordsFor } from "../lib/i18n.js";
import { tile } from "../lib/tile-view.js";
import { joinTiles, splitTiles, tileName, WINDS } from "../lib/tiles.js";
import { enterWaitingHand } from "./entry-dialog.js";
import { usedTiles } from "./evaluate.js";
import { copiesLeft, fromRequest, pieces } from "./hand.js";
import { pickTile, tilesOf } from "./picker.js";
import { DEFAULTS, seatsFor } from "./situation.js";
import { seatName } from "./words.js";

/** @import { Context } from "./index.js" */

/**
 * A request's field as its control sees it. The rules say which type its `value` has.
 * @template [T=any]
 * @typedef {{ id: string, key: string, label: string, value: T,
 *   onChange: (value: T, typed?: boolean) => void }} Field
 */
/** @typedef {Api.Request & { points?: number }} Loser Their tiles, or just their points. */

/** @param {Field<string>} options @param {Context} context */
function tileList(
  { id, label, value, onChange },
  { hand, now, rules },
  most = Number.POSITIVE_INFINITY,
) {
  const codes = splitTiles(value);
  /** @param {number} at */
  const without = (at) => () => onChange(joinTiles(codes.filter((_, other) => other !== at)));
  const add = async () => {
    /** @param {string} code */
    const spare = (code) => most === 1 || copiesLeft(code, usedTiles(hand, now, rules), rules) > 0;
    const picked = await pickTile(label, tilesOf(rules), spare);
    if (picked) onChange(joinTiles([...codes, picked]));
  };
  return h(
    ".tile-list",
    { role: "group", "aria-label": label },
    codes.map((code, at) =>
      tile(code, { label: t("entry.remove", { tile: tileName(code) }), onclick: without(at) }),
    ),
    codes.length < most && iconButton("plus", t("field.add", { label }), add, { key: `${id}.add` }),
  );
}

/** @param {string} id @param {Context} context @returns {[string, string][]} */
function seatChoices(id, { rules, now, names }) {
  return seatsFor(id, rules, now).map((seat) => [seat, names[seat] ?? t(`wind.${seat}`)]);
}

/** @param {Field<number[]>} options @param {Context} context */
function dice({ label, onChange }, { situation }) {
  const faces = [0, 1].map((at) => situation.dice?.[at] ?? 0); // one face alone is not yet in force
  /** @type {[number, string][]} */
  const choices = [0, 1, 2, 3, 4, 5, 6].map((face) => [face, face ? String(face) : "–"]);
  /** @param {number} value @param {number} at */
  const die = (value, at) =>
    select({
      label: `${label} ${at + 1}`,
      choices,
      value,
      onChange: (face) => onChange(faces.map((old, other) => (other === at ? face : old))),
    });
  return h(".cluster", {}, faces.map(die));
}

/**
 * @param {string} seat
 * @param {Loser | undefined} entry
 * @param {Context} context
 * @param {(entry?: Loser, typed?: boolean) => void} onChange
 */
function loser(seat, entry, { rules, names }, onChange) {
  const name = seatName(seat, names);
  const count = pieces(fromRequest(entry)).length;
  const enter = () =>
    enterWaitingHand(
      entry,
      rules,
      (hand) => onChange(hand && { ...hand, flags: entry?.flags }),
      name,
    );
  const points = h("input.points", {
    type: "number",
    min: 0,
    inputmode: "numeric",
    placeholder: t("field.points"),
    "aria-label": `${name}: ${t("field.points")}`,
    "data-key": `others.${seat}.points`,
    value: entry?.points ?? "",
    oninput: ({ target }) =>
      onChange(target.value === "" ? undefined : { points: target.valueAsNumber }, true),
  });
  const label = count ? t("field.tileCount", { count }) : t("field.tiles");
  const tiles = button(label, enter, {
    icon: "tile",
    look: "small",
    key: `others.${seat}`,
    "aria-label": `${name}: ${label}`,
  });
  const riichi = rules.flags.find(({ id }) => id === "riichi");
  const declared =
    riichi &&
    chip({
      label: riichi.name,
      key: `others.${seat}.riichi`,
      pressed: Boolean(entry?.flags?.length),
      onChange: (on) => onChange({ ...entry, flags: on ? ["riichi"] : undefined }),
    });
  return row(name, [count ? declared : points, tiles]);
}

/** @param {Field<Record<string, Loser>>} options @param {Context} context */
function others({ id, label, value = {}, onChange }, context) {
  const rows = seatsFor(id, context.rules, context.now).map((seat) =>
    loser(seat, value[seat], context, (entry, typed) => {
      const { [seat]: _, ...rest } = value;
      value = entry ? { ...rest, [seat]: entry } : rest; // typing draws no new controls
      onChange(value, typed);
    }),
  );
  return h(".field.losers", { role: "group", "aria-label": label }, h("h3", {}, label), rows);
}

/**
 * @param {Pick<Field<Record<string, any>>, "value" | "onChange">} options
 * @param {Pick<Context, "rules" | "names">} context
 */
export function extrasControl({ value = {}, onChange }, { rules, names }) {
  /** @param {Api.Rules["extras"][number]} extra */
  const one = ({ id, name: label, description, by_seat, most }) => {
    /** @param {unknown} given */
    const set = (given) => onChange({ ...value, [id]: given });
    if (!by_seat) {
      const control =
        most === 1
          ? toggle({ label, checked: Boolean(value[id]), onChange: (on) => set(Number(on)) })
          : stepper({ label, value: value[id] ?? 0, max: most, onChange: set });
      return row(label, control, description);
    }
    /** @type {string[]} */
    const seats = value[id] ?? [];
    /** @param {Api.Seat} seat */
    const counter = (seat) => {
      const rest = seats.filter((other) => other !== seat);
      const count = seats.length - rest.length;
      const control = stepper({
        label: `${label}: ${seatName(seat, names)}`,
        value: count,
        max: most - rest.length,
        onChange: (times) => set([...rest, ...Array(times).fill(seat)]),
      });
      return row(seatName(seat, names), control);
    };
    return h(".field", {}, label, h("small.muted", {}, description), rules.seats.map(counter));
  };
  return h(".stack.extras", {}, rules.extras.map(one));
}

/** @type {Record<string, (field: Field, context: Context) => Child>} */
const CONTROLS = {
  boolean: (field) => toggle({ ...field, checked: Boolean(field.value) }),
  count: (field) => stepper({ ...field, value: field.value ?? 0 }),
  wind: (field) => segmented({ ...field, choices: WINDS.map((wind) => [wind, t(`wind.${wind}`)]) }),
  seat: (field, context) =>
    segmented({
      ...field,
      choices: seatChoices(field.id, context),
      optional: !(field.id in DEFAULTS),
    }),
  seats: (/** @type {Field<string[]>} */ { id, label, value = [], onChange }, context) => {
    /** @type {(seat: string) => (on: boolean) => void} */
    const flip = (seat) => (on) =>
      onChange(on ? [...value, seat] : value.filter((other) => other !== seat));
    const chips = seatChoices(id, context).map(([seat, name]) =>
      chip({
        label: name,
        pressed: value.includes(seat),
        onChange: flip(seat),
        key: `${id}.${seat}`,
      }),
    );
    return h(".cluster", { role: "group", "aria-label": label }, chips);
  },
  tile: (field, context) => tileList(field, context, 1),
  tiles: tileList,
  dice,
};

/** @param {Api.Field} described @param {Context} context */
export function fieldView({ id, name, type }, context) {
  /** @param {unknown} value @param {boolean} [typed] */
  const onChange = (value, typed) => context.set(id, value, typed);
  const value = /** @type {Record<string, any>} */ (context.now)[id];
  const field = { id, key: id, label: name, value, onChange };
  if (type === "others") return others(field, context);
  if (type === "extras") return extrasControl(field, context);
  return row(name, CONTROLS[type](field, context), wordsFor("hint", id));
}
