// Says in the user's language what a game's data means.

import { h } from "../lib/dom.js";
import { formatList, formatSigned, language, named, t } from "../lib/i18n.js";

export const windName = (wind) => named("wind", wind, named("round", wind));
export const kindName = (kind) => named("kind", kind);
export const reasonName = (reason) => named("why", reason);

/** "East 2" where the deal goes round, and otherwise "Hand 7". */
export const dealName = (state) =>
  state.deal_number
    ? t("sheet.deal", { wind: windName(state.round), number: state.deal_number })
    : t("sheet.hand", { number: state.hands_played + 1 });

/** One line for an event, which may not have been scored yet. */
export function eventText(event, players) {
  const names = (list) => formatList(list.map((player) => players[player]));
  if (Array.isArray(event.wins) && event.wins.length) {
    const winner = names(event.wins.map((win) => win?.winner));
    const discarder = players[event.wins[0]?.discarder];
    return t(discarder ? "sheet.wonFrom" : "sheet.selfDrew", { winner, discarder });
  }
  const name = event.reason ? reasonName(event.reason) : kindName(event.kind);
  return players[event.player] ? `${name} · ${players[event.player]}` : name;
}

export function changeText({ position, event, players: renamed }, players) {
  if (renamed) return t("sheet.renamed", { names: formatList(renamed) });
  if (position === undefined) return eventText(event, players);
  const number = position + 1;
  if (!event) return t("sheet.deleted", { number });
  return t("sheet.edited", { number, event: eventText(event, players) });
}

/** A gain or a loss, in its colour. */
export const signed = (value) =>
  h(
    "span.number",
    { class: value > 0 ? "gain" : value < 0 ? "loss" : "muted" },
    formatSigned(value),
  );

/** A name with its player's colour. <bdi> keeps a right-to-left name from turning its line. */
export const playerName = (players, player) =>
  h("span.player", { class: `player-${player}` }, h("bdi", {}, players[player]));

export const timeText = (moment) =>
  new Date(moment).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
