// Figures and names, as every part of the sheet draws them.

import { h } from "../lib/dom.js";
import { formatSigned, t } from "../lib/i18n.js";

/**
 * A gain or a loss, in its colour.
 * @param {number} value
 */
export const signed = (value) =>
  h(
    "span.number",
    { class: value > 0 ? "gain" : value < 0 ? "loss" : "muted" },
    formatSigned(value),
  );

/**
 * A name with its player's colour. <bdi> keeps a right-to-left name from turning its line.
 * @param {string[]} players
 * @param {number} player
 */
export const playerName = (players, player) =>
  h("span.player", { class: `player-${player}` }, h("bdi", {}, players[player]));

/**
 * Each row is a rank, a name, then a figure under each heading. Falsy columns are left out.
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function ranking(headings, rows, who = t("event.player")) {
  /** @param {string} tag @param {Child[]} list */
  const cells = (tag, list) => list.filter(Boolean).map((cell) => h(tag, {}, cell));
  /** @param {Child[]} cells */
  const row = ([rank, name, ...figures]) =>
    h("tr", {}, h("td", {}, rank), h("th", { scope: "row" }, name), cells("td.number", figures));
  const head = h("tr", {}, cells("th", ["#", who, ...headings]));
  return h(
    ".scrolls",
    {},
    h("table.ranking", {}, h("thead", {}, head), h("tbody", {}, rows.map(row))),
  );
}
