// The games and club events that this device has opened. No server lists them.

import { engine } from "../lib/engine.js";
import { asApiError } from "../lib/problem.js";
import { device } from "../lib/storage.js";
import { promptly } from "./follow.js";

/** @import { Kind } from "../lib/server.js" */

/**
 * By id.
 * @param {Kind} kind
 */
export const known = (kind) => device.get(kind) ?? {};

/** @param {Kind} kind @param {string} id */
export const tokenOf = (kind, id) => known(kind)[id]?.token;

/** @param {Stored.Known | undefined} club */
export const isStaff = (club) => Boolean(club?.token && club.role && club.role !== "tablet");

/**
 * What this device writes to a game with: its club's link if that is staff's, else the game's own,
 * else a tablet's link that fits its table.
 * @param {string} id
 */
export function accessTo(id) {
  const game = known("games")[id] ?? {};
  const club = known("clubs")[game.club ?? ""];
  const fits = !(club?.table && game.table && club.table !== game.table);
  const byClub = isStaff(club) || (!game.token && fits && club?.token);
  /** @type {[Kind, string]} */
  const owner = byClub ? ["clubs", String(game.club)] : ["games", id];
  return { owner, token: tokenOf(...owner), isStaff: isStaff(club) };
}

/** @param {Kind} kind @param {string} id @param {Stored.Known} facts */
export function remember(kind, id, facts) {
  const all = known(kind);
  device.set(kind, { ...all, [id]: { ...all[id], ...facts } });
}

/** @param {Kind} kind @param {string} id */
export function forget(kind, id) {
  const { [id]: _, ...rest } = known(kind);
  device.set(kind, rest);
}

/** @param {Api.Club["games"][number] & Pick<Stored.Known, "club" | "table">} game */
export function rememberGame({ id, token, players, rules_name, created_at, state, club, table }) {
  const facts = { title: players.join(" · "), rules_name, created_at, finished: state.finished };
  remember("games", id, { ...facts, club, table, ...(token && { token }) });
}

/** @param {Api.Club & { token?: string }} club */
export function rememberClub({ id, token, name, created_at, games }) {
  remember("clubs", id, { title: name, created_at, ...(token && { token }) });
  for (const game of games) if (game.token) rememberGame(game);
}

/**
 * Moves a link's token out of the address bar, so that a copied address is read-only.
 * Resolves to false if it is not the right one, as when the link was cut short.
 * @param {Kind} kind
 * @param {string} id
 */
export async function takeToken(kind, id) {
  if (!location.hash.startsWith("#t")) return true;
  const token = location.hash.match(/^#token=([\w-]+)/)?.[1];
  const refusal = token
    ? await promptly(engine.checkToken(kind, id, token)).then(() => null, asApiError)
    : null;
  const isWrong = !token || refusal?.code === "wrong_token";
  // Unchecked, it displaces no other, and it stays in the address for a reload to check.
  if (!isWrong && !(refusal && tokenOf(kind, id))) remember(kind, id, { token });
  if (isWrong || !refusal) history.replaceState(null, "", location.pathname + location.search);
  return !isWrong;
}
