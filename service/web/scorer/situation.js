// What the tiles do not show. A situation holds request fields as the user last set them; those
// that the rules or the hand rule out are neither shown nor sent, but return if that changes.

import { joinTiles, splitTiles } from "../lib/tiles.js";
import { asPlayed } from "./hand.js";

export const DEFAULTS = { seat: "south", round: "east", self_draw: false };
export const HAND_FIELDS = ["concealed", "winning_tile", "melds", "bonus"];

const isSet = (value) =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

// Fields that mean something only in some situations.
const NEEDS = {
  discarder: (now) => !now.self_draw || now.flags.includes("robbed_flower"),
  ura_indicators: (now) => now.flags.some((flag) => flag === "riichi" || flag === "double_riichi"),
};

function handAllows(flag, hand, selfDraw) {
  const kans =
    hand.melds.filter((meld) => meld.kind.endsWith("_kan")).length +
    hand.bonus.filter((each) => flag.as_kan.includes(each.code)).length;
  return (
    (!flag.win || (flag.win === "self_draw") === selfDraw) &&
    (!flag.closed || hand.melds.every((meld) => meld.kind === "closed_kan")) &&
    (!flag.no_melds || !hand.melds.length) &&
    kans >= flag.kans
  );
}

function offeredFlags(rules, hand, selfDraw, chosen) {
  let offered = rules.flags.filter((flag) => handAllows(flag, hand, selfDraw));
  const isOn = (id) => chosen.includes(id) && offered.some((flag) => flag.id === id);
  const isBacked = (flag) => !flag.needs_any.length || flag.needs_any.some(isOn);
  while (!offered.every(isBacked)) offered = offered.filter(isBacked);
  return offered;
}

/** The flags with one switched. Switching one on switches off those that it cannot go with. */
export function switchFlag(flags, flag, on, rules) {
  const rivals = rules.flags
    .filter((other) => other.excludes.includes(flag.id))
    .map((other) => other.id);
  const dropped = on ? [flag.id, ...flag.excludes, ...rivals] : [flag.id];
  return [...flags.filter((id) => !dropped.includes(id)), ...(on ? [flag.id] : [])];
}

/** The seats that a field may name. */
export function seatsFor(field, rules, now) {
  if (field === "seat" || field === "wall_break") return rules.seats;
  const out = field === "out" ? [] : (now.out ?? []);
  return rules.seats.filter((seat) => seat !== now.seat && !out.includes(seat));
}

function fitted({ id, type }, value, rules, now) {
  const allowed = (seat) => seatsFor(id, rules, now).includes(seat);
  if (type === "seat" && typeof value === "string") return allowed(value) ? value : null;
  if (type === "seats") return value.filter(allowed);
  if (type === "others")
    return Object.fromEntries(Object.entries(value).filter(([seat]) => allowed(seat)));
  if (type === "dice") return value.length === 2 && value.every(Boolean) ? value : null;
  if (type === "tiles") return joinTiles(splitTiles(value).map((code) => asPlayed(code, rules)));
  return value;
}

/** `{ now, fields, flags }`: the request fields in force, and the fields and flags to offer. */
export function resolve(situation, fixed, hand, rules) {
  const given = { ...DEFAULTS, ...situation, ...fixed };
  const always = fixed.flags ?? [];
  const chosen = [...(situation.flags ?? []), ...always];
  const flags = offeredFlags(rules, hand, given.self_draw, chosen);
  const now = {
    seat: rules.seats.includes(given.seat) ? given.seat : DEFAULTS.seat,
    self_draw: given.self_draw,
    flags: flags.map((flag) => flag.id).filter((id) => chosen.includes(id)),
  };
  const fields = rules.fields.filter(
    ({ id }) => !HAND_FIELDS.includes(id) && id !== "flags" && (NEEDS[id]?.(now) ?? true),
  );
  // `out` narrows the seats that the other fields may name, so it goes first.
  for (const field of [...fields.filter(({ id }) => id === "out"), ...fields]) {
    const value = isSet(given[field.id]) && fitted(field, given[field.id], rules, now);
    if (isSet(value)) now[field.id] = value;
  }
  return {
    now,
    fields: fields.filter(({ id }) => !(id in fixed)),
    flags: flags.filter(({ id }) => !always.includes(id)),
  };
}

/** The tiles that lie face up beside the hand, and so use up copies. */
export const shownTiles = (now, rules) =>
  rules.fields.filter(({ type }) => type === "tiles").flatMap(({ id }) => splitTiles(now[id]));
