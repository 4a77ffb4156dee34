// What the tiles do not show. A situation holds request fields as the user last set them; those
// that the rules or the hand rule out are neither shown nor sent, but return if that changes.

import { only } from "../lib/objects.js";
import { joinTiles, splitTiles } from "../lib/tiles.js";
import { asPlayed } from "./hand.js";

/** @import { Hand } from "./hand.js" */

/**
 * The request fields in force.
 * @typedef {Api.Request & { seat: Api.Seat, self_draw: boolean, flags: string[] }} Now
 */

export const DEFAULTS = /** @type {const} */ ({ seat: "south", round: "east", self_draw: false });
export const HAND_FIELDS = ["concealed", "winning_tile", "melds", "bonus"];

/** @param {unknown} value */
const isSet = (value) =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

// Fields that mean something only in some situations.
/** @type {Record<string, (now: Now) => boolean>} */
const NEEDS = {
  discarder: (now) => !now.self_draw || now.flags.includes("robbed_flower"),
  ura_indicators: (now) => now.flags.some((flag) => flag === "riichi" || flag === "double_riichi"),
};

// Fields whose silence may be an oversight that changes the payment, each with when it could.
/** @type {Record<string, (now: Now) => boolean>} */
const WORTH_ASKING = {
  dora_indicators: () => true,
  ura_indicators: (now) => Boolean(now.dora_indicators),
  wild_tile: () => true,
  wall_break: (now) => !now.dice,
  dice: (now) => !now.wall_break,
  out: (now) => now.self_draw,
  extras: () => true,
};

/**
 * What must be answered before any verdict: of "seat", "from", "riichi" and "dealer_streak", those
 * that these rules need, and then those of them that are still open.
 * @param {Api.Request} situation
 * @param {ReturnType<typeof resolve>} resolved
 */
export function firstQuestions(situation, { now, fields, flags }) {
  /** @param {string} id */
  const offers = (id) => fields.some((field) => field.id === id);
  const knowsSeat = situation.seat === now.seat;
  const knowsPayer = now.self_draw || Boolean(now.discarder);
  const dealerInvolved = !knowsSeat || !now.discarder || [now.seat, now.discarder].includes("east");
  /** @type {[string, boolean, boolean][]} */
  const all = [
    ["seat", offers("seat"), knowsSeat],
    ["from", offers("self_draw"), knowsPayer],
    ["riichi", offers("seat") && flags.some(({ id }) => id === "riichi"), "flags" in situation],
    ["dealer_streak", offers("dealer_streak") && dealerInvolved, "dealer_streak" in situation],
  ];
  const asked = all.filter(([, needed]) => needed);
  return {
    asked: asked.map(([id]) => id),
    open: asked.flatMap(([id, , known]) => (known ? [] : id)),
  };
}

/**
 * The fields that the player has yet to fill in or to wave away. One is `answering` between the
 * first tap on a control that takes several, and Done.
 * @param {Api.Request & { answering?: string }} situation
 * @param {ReturnType<typeof resolve>} resolved
 */
export const unansweredFields = (situation, { now, fields }) =>
  fields.filter(
    ({ id }) => WORTH_ASKING[id]?.(now) && (!(id in situation) || situation.answering === id),
  );

/** @param {Api.Flag} flag @param {Hand} hand @param {boolean} selfDraw */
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

/**
 * @param {Api.Rules} rules
 * @param {Hand} hand
 * @param {boolean} selfDraw
 * @param {string[]} chosen
 */
function offeredFlags(rules, hand, selfDraw, chosen) {
  let offered = rules.flags.filter((flag) => handAllows(flag, hand, selfDraw));
  /** @param {string} id */
  const isOn = (id) => chosen.includes(id) && offered.some((flag) => flag.id === id);
  /** @param {Api.Flag} flag */
  const isBacked = (flag) => !flag.needs_any.length || flag.needs_any.some(isOn);
  while (!offered.every(isBacked)) offered = offered.filter(isBacked);
  return offered;
}

/**
 * The flags with one switched. Switching one on switches off those that it cannot go with.
 * @param {string[]} flags
 * @param {Api.Flag} flag
 * @param {boolean} on
 * @param {Api.Rules} rules
 */
export function switchFlag(flags, flag, on, rules) {
  const rivals = rules.flags
    .filter((other) => other.excludes.includes(flag.id))
    .map((other) => other.id);
  const dropped = on ? [flag.id, ...flag.excludes, ...rivals] : [flag.id];
  return [...flags.filter((id) => !dropped.includes(id)), ...(on ? [flag.id] : [])];
}

/**
 * The seats that a field may name.
 * @param {string} field
 * @param {Api.Rules} rules
 * @param {Now} now
 */
export function seatsFor(field, rules, now) {
  if (field === "seat" || field === "wall_break") return rules.seats;
  const out = field === "out" ? [] : (now.out ?? []);
  return rules.seats.filter((seat) => seat !== now.seat && !out.includes(seat));
}

/** @param {Api.Field} field @param {any} value @param {Api.Rules} rules @param {Now} now */
function fitted({ id, type }, value, rules, now) {
  /** @param {string} seat */
  const allowed = (seat) => seatsFor(id, rules, now).some((each) => each === seat);
  if (type === "seat" && typeof value === "string") return allowed(value) ? value : null;
  if (type === "seats") return value.filter(allowed);
  if (type === "others")
    return Object.fromEntries(Object.entries(value).filter(([seat]) => allowed(seat)));
  if (type === "extras") return only(value, (name) => rules.extras.some((x) => x.id === name));
  if (type === "dice") return value.length === 2 && value.every(Boolean) ? value : null;
  if (type === "tiles") return joinTiles(splitTiles(value).map((code) => asPlayed(code, rules)));
  return value;
}

/**
 * The request fields in force, and the fields and flags to offer. The user cannot change `fixed`.
 * @param {Api.Request} situation
 * @param {Api.Request} fixed
 * @param {Hand} hand
 * @param {Api.Rules} rules
 */
export function resolve(situation, fixed, hand, rules) {
  /** @type {Record<string, any>} */
  const given = { ...DEFAULTS, ...situation, ...fixed };
  if (!("round" in fixed)) given.round ??= DEFAULTS.round;
  const [own, always] = [situation.flags ?? [], fixed.flags ?? []];
  // A fixed flag gives way only to a chosen one that takes its place, as a double riichi does.
  const replaced = rules.flags.filter((flag) => flag.excludes.some((id) => own.includes(id)));
  const chosen = [...own, ...always.filter((id) => !replaced.some((flag) => flag.id === id))];
  const flags = offeredFlags(rules, hand, given.self_draw, chosen);
  /** @type {Now & Record<string, any>} */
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
    now: /** @type {Now} */ (now),
    fields: fields.filter(({ id }) => !(id in fixed)),
    flags: flags.filter(({ id }) => !always.includes(id)),
  };
}

/**
 * The tiles that lie face up beside the hand, and so use up copies.
 * @param {Now} now
 * @param {Api.Rules} rules
 */
export const shownTiles = (now, rules) =>
  Object.entries(now)
    .filter(([name]) => name !== "discards") // one of them may lie in another player's meld
    .filter(([name]) => rules.fields.some(({ id, type }) => id === name && type === "tiles"))
    .flatMap(([, text]) => splitTiles(String(text)));
