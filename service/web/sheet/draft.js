// An event while it is being entered. A draft never changes: each step gives a new one, and what
// is drawn and what is sent are both worked out from it.

import { only, same } from "../lib/objects.js";
import { WINDS } from "../lib/tiles.js";
import { fromRequest } from "../scorer/hand.js";
import { HAND_FIELDS, resolve } from "../scorer/situation.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { Givens } from "../scorer/index.js" */

/** @typedef {Record<string, any>} Values By the ids of the fields that the rules describe. */
/**
 * `step` is what the game makes of the event so far, once it has said.
 * @typedef {{ rules: Api.GameRules, players: string[], state: Api.State, step?: Api.Step }} Table
 */
/**
 * One player's hand within the event.
 * @typedef {object} Claim
 * @property {number} id
 * @property {Values} entry
 * @property {"hand" | "totals"} mode Which of the two gives its value.
 * @property {Api.Request} [tiles] A win as the scorer has it; missing until `entry.hand` is parsed.
 * @property {unknown} [asOpened] While the win still comes to this, `entry.hand` is sent untouched.
 * @property {Api.Request} [circumstances] A `hand` beside `totals`: extras, and the API's flags.
 */
/**
 * @typedef {object} Draft
 * @property {Api.EventField[]} fields Of this kind of event.
 * @property {Values} facts The event, less its claims.
 * @property {Claim[]} claims
 * @property {number} shown The id of the claim in view.
 * @property {number | null} [discarder] As last said: null is a self-draw.
 * @property {boolean} asksRiichi Once for the whole table, and so not in each hand.
 */

const RIICHI = ["riichi", "double_riichi"];

/** @param {Api.Request} [hand] */
const hasTiles = (hand = {}) =>
  Object.entries(hand).some(([id, value]) => value && (id === "hand" || HAND_FIELDS.includes(id)));

/**
 * The field that holds the claims: the winners, or the ready players.
 * @param {Pick<Draft, "fields">} draft
 */
export const listedField = ({ fields }) => fields.find(({ type }) => type === "entries");

/** @param {Pick<Draft, "fields">} draft */
export const isWin = (draft) => listedField(draft)?.id === "wins";

/**
 * A game's own rules, as the scorer asks the engine for them.
 * @param {Api.GameRules} rules
 * @returns {Rules}
 */
export const scorerRules = ({ request, ...rules }) => ({
  ...rules,
  id: request.rules,
  overrides: request.options ?? {},
});

/** @param {number} id @param {Values} entry @param {Claim["mode"]} usual @returns {Claim} */
const newClaim = (id, entry, usual) => ({
  id,
  entry,
  mode: entry.totals ? "totals" : entry.hand ? "hand" : usual,
  tiles: hasTiles(entry.hand) ? undefined : (entry.hand ?? {}),
  circumstances: entry.totals && entry.hand,
});

/** @param {Values} event @param {Api.GameRules} rules @param {Claim["mode"]} usual @returns {Draft} */
export function startDraft(event, rules, usual) {
  const fields = rules.game.events.find(({ kind }) => kind === event.kind)?.fields ?? [];
  const listed = listedField({ fields })?.id;
  /** @type {Values[]} */
  const entries = (listed && event[listed]) ?? (isWin({ fields }) ? [{}] : []);
  const [first = {}] = entries;
  // An app may give the flag without the deposit. That must survive an edit.
  const isUnpaid = (/** @type {Values} */ win) =>
    win.hand?.flags?.some((/** @type {string} */ flag) => flag.endsWith("riichi")) &&
    !event.riichi?.includes(win.winner);
  return {
    fields,
    facts: only(event, (id) => id !== listed),
    claims: entries.map((entry, id) => newClaim(id, entry, usual)),
    shown: 0,
    discarder: first.hand || first.totals ? (first.discarder ?? null) : first.discarder,
    asksRiichi: fields.some(({ id }) => id === "riichi") && !entries.some(isUnpaid),
  };
}

/**
 * Whoever declares riichi is ready too, where the event asks that. Unticking takes both back.
 * @param {Draft} draft
 * @param {string} id
 * @param {any} value
 * @returns {Draft}
 */
export function withFact(draft, id, value) {
  const facts = { ...draft.facts, [id]: value };
  if (id === "reason" && [value, draft.facts.reason].includes("four_riichi"))
    facts.riichi = value === "four_riichi" ? [...WINDS.keys()] : [];
  if (id === "riichi" && draft.fields.some((field) => field.id === "ready")) {
    const before = draft.facts.riichi ?? [];
    const declaring = [...value].filter((player) => !before.includes(player));
    /** @param {number} player */
    const stays = (player) => value.includes(player) || !before.includes(player);
    facts.ready = [...new Set([...(facts.ready ?? []).filter(stays), ...declaring])].sort();
  }
  return { ...draft, facts };
}

/** @param {Draft} draft @param {number} id @param {(claim: Claim) => Partial<Claim>} change */
export const withClaim = (draft, id, change) => ({
  ...draft,
  claims: draft.claims.map((claim) => (claim.id === id ? { ...claim, ...change(claim) } : claim)),
});

/** @param {Draft} draft @param {number} id @param {Values} values */
export const withEntry = (draft, id, values) =>
  withClaim(draft, id, ({ entry }) => ({ entry: { ...entry, ...values } }));

/** @param {Draft} draft @param {Claim["mode"]} usual @returns {Draft} */
export function withNewClaim(draft, usual) {
  const id = Math.max(-1, ...draft.claims.map((claim) => claim.id)) + 1;
  return { ...draft, claims: [...draft.claims, newClaim(id, {}, usual)], shown: id };
}

/** @param {Draft} draft @returns {Draft} */
export function withoutShownClaim(draft) {
  const claims = draft.claims.filter(({ id }) => id !== draft.shown);
  return { ...draft, claims, shown: claims[0]?.id };
}

/**
 * Who may have dealt in: not a winner, nor a player who is out. Null is a self-draw.
 * @param {Draft} draft
 * @param {Table} table
 */
export function possibleDiscarders({ claims }, { players, state }) {
  const barred = [...claims.map(({ entry }) => entry.winner), ...(state.out ?? [])];
  const others = [...players.keys()].filter((at) => state.seats[at] && !barred.includes(at));
  return claims.length === 1 ? [null, ...others] : others;
}

/**
 * Undefined until somebody gives an answer that fits.
 * @param {Draft} draft
 * @param {Table} table
 */
export const discarderOf = (draft, table) =>
  possibleDiscarders(draft, table).find((player) => player === draft.discarder);

/**
 * What the game knows about a win, so that the scorer need not ask.
 * @param {Draft} draft
 * @param {Claim} claim
 * @param {Table} table
 * @returns {Givens}
 */
export function givens(draft, { entry }, table) {
  const { rules, players, state } = table;
  const { riichi = [] } = draft.facts;
  const declared = riichi.includes(entry.winner);
  const discarder = discarderOf(draft, table);
  const hidden = draft.asksRiichi && !declared ? RIICHI : [];
  return {
    rules: { ...scorerRules(rules), flags: rules.flags.filter(({ id }) => !hidden.includes(id)) },
    fixed: {
      seat: state.seats[entry.winner] ?? "south",
      round: WINDS.find((wind) => wind === state.round),
      self_draw: discarder === null,
      discarder: state.seats[discarder ?? -1] ?? undefined,
      liable: state.seats[entry.liable] ?? undefined,
      honba: state.honba,
      riichi_sticks: state.riichi_sticks + riichi.length,
      dealer_streak: state.dealer_streak,
      out: state.out?.flatMap((player) => state.seats[player] ?? []),
      flags: declared ? ["riichi"] : [],
    },
    names: Object.fromEntries(players.map((name, player) => [state.seats[player], name])),
    inGame: { win: table.step?.wins.find(({ winner }) => winner === entry.winner) },
  };
}

/**
 * Worked out here, not taken from the score, so that a hand can be entered offline.
 * @param {Api.Request} tiles
 * @param {Givens} givens
 */
function winOf(tiles, { rules, fixed }) {
  const { now } = resolve(tiles, fixed, fromRequest(tiles), rules);
  const own = only(now, (id) => (id === "flags" ? now.flags.length : !(id in fixed)));
  const hand = { ...only(tiles, (id) => HAND_FIELDS.includes(id)), ...own };
  return { hand, selfDraw: fixed.self_draw };
}

/**
 * What a stored win's claim gains once its hand has been `parsed`.
 * @param {Draft} start The draft before any change.
 * @param {Claim} claim
 * @param {Api.Request} parsed
 * @param {Table} table
 */
export function opened(start, claim, parsed, table) {
  const tiles = { ...only(claim.entry.hand, (id) => id !== "hand"), ...parsed };
  return { tiles, asOpened: winOf(tiles, givens(start, claim, table)) };
}

/** @param {Draft} draft @param {Claim} claim @param {Table} table */
function handOf(draft, claim, table) {
  if (!isWin(draft) || !claim.tiles) return claim.entry.hand;
  const win = winOf(claim.tiles, givens(draft, claim, table));
  if (same(win, claim.asOpened)) return claim.entry.hand;
  return hasTiles(win.hand) ? win.hand : undefined;
}

/**
 * The event to send, or null while something is missing.
 * @param {Draft} draft
 * @param {Table} table
 * @returns {Api.Event | null}
 */
export function toEvent(draft, table) {
  const listed = listedField(draft);
  const discarder = isWin(draft) ? discarderOf(draft, table) : null;
  /** @type {Values[]} */
  const entries = draft.claims.map((claim) => ({
    ...claim.entry,
    discarder,
    ...(claim.mode === "hand"
      ? { hand: handOf(draft, claim, table), totals: undefined }
      : { hand: claim.circumstances }),
  }));
  const event = { ...draft.facts, ...(listed && { [listed.id]: entries }) };
  /** @param {Values} values @param {Api.EventField[]} fields */
  const lacks = (values, fields = []) =>
    fields.some(({ id, required }) => required && values[id] === undefined);
  const unfinished = entries.some(
    (entry, at) => lacks(entry, listed?.fields ?? []) || !entry[draft.claims[at].mode],
  );
  if (discarder === undefined || unfinished || lacks(event, draft.fields)) return null;
  /** @param {unknown} item */
  const isEmpty = (item) => item === null || (Array.isArray(item) && !item.length);
  return JSON.parse(JSON.stringify(event, (_, item) => (isEmpty(item) ? undefined : item)));
}
