// The games and club events that this device has opened. No server lists them.

import { device } from "../lib/storage.js";

/** `kind` is "games" or "clubs". By id, each has its `token`, if any, and what the lobby shows. */
export const known = (kind) => device.get(kind, {});

export const tokenOf = (kind, id) => known(kind)[id]?.token;

export const bearer = (kind, id) => ({ Authorization: `Bearer ${tokenOf(kind, id)}` });

export function remember(kind, id, facts) {
  const all = known(kind);
  device.set(kind, { ...all, [id]: { ...all[id], ...facts } });
}

export function forget(kind, id) {
  const { [id]: _, ...rest } = known(kind);
  device.set(kind, rest);
}

export function rememberGame({ id, token, players, rules_name, created_at, state }) {
  const facts = { title: players.join(" · "), rules_name, created_at, finished: state.finished };
  remember("games", id, { ...facts, ...(token && { token }) });
}

export function rememberClub({ id, token, name, created_at, games }) {
  remember("clubs", id, { title: name, created_at, ...(token && { token }) });
  for (const game of games) if (game.token) rememberGame(game);
}

/** Moves a link's token out of the address bar, so that a copied address is read-only. */
export function takeToken(kind, id) {
  const token = location.hash.match(/^#token=([\w-]+)$/)?.[1];
  if (!token) return;
  if (!tokenOf(kind, id)) remember(kind, id, { token });
  history.replaceState(null, "", location.pathname);
}
