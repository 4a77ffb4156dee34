// The felt: each player's score facing their seat, and the round in the middle.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatNumber, formatSigned, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { WINDS } from "../lib/tiles.js";
import { playerName } from "./figures.js";
import { currentDealName, windName } from "./words.js";

/**
 * @typedef {object} Felt
 * @property {number} turns
 * @property {number} ahead Entries that wait on this device, and are not in the scores.
 * @property {() => void} onTurn
 * @property {false | ((player: number) => void)} onWin
 */

const GLYPHS = { east: "東", south: "南", west: "西", north: "北" };
const REMARKS = /** @type {const} */ (["out", "barred", "yakitori"]);
const COUNTERS = /** @type {const} */ (["honba", "riichi_sticks", "dealer_streak"]);
const SIDES = ["bottom", "right", "top", "left"]; // play goes anticlockwise

/** @param {Api.State} state @param {number} player */
function remarks(state, player) {
  const listed = REMARKS.filter((key) => state[key]?.includes(player));
  const chips = state.chips?.[player];
  return [
    !state.finished && state.dealer === player && t("sheet.dealer"),
    ...listed.map((key) => t(`sheet.${key}`)),
    chips && t("sheet.chips", { number: formatSigned(chips) }),
  ].filter(Boolean);
}

/** @param {Api.Game} game @param {number} player @param {Pick<Felt, "turns" | "onWin">} felt */
function seat({ players, state }, player, { turns, onWin }) {
  const wind = state.seats[player];
  if (!wind) {
    const score = h("span.seat-score.number", {}, formatNumber(state.scores[player]));
    return h(".sitting-out", {}, t("seat.out"), playerName(players, player), score);
  }
  // Of five, whoever comes in takes the chair of the dealer who goes out.
  const first =
    players.length > 4
      ? -state.dealer - players.length * WINDS.indexOf(/** @type {Api.Seat} */ (state.round))
      : WINDS.indexOf(state.seats[0] ?? "east");
  const chairs = Math.min(players.length, 4);
  const side = SIDES[(((((WINDS.indexOf(wind) - first) % chairs) + chairs) % chairs) + turns) % 4];
  const marked = state.finished ? state.places?.[player] === 1 : state.dealer === player;
  const mayWin = onWin && !state.out?.includes(player) && !state.barred?.includes(player);
  const mark = state.finished
    ? h("span.seat-mark", {}, t("sheet.place", { number: state.places?.[player] }))
    : h("span.seat-mark", { role: "img", "aria-label": windName(wind) }, GLYPHS[wind]);
  return h(
    mayWin ? "button.seat" : ".seat",
    {
      class: [side, marked && "marked"],
      "data-key": `seat.${player}`,
      onclick: mayWin ? () => onWin(player) : null,
      title: mayWin ? t("sheet.wins", { name: players[player] }) : null,
    },
    h("span.seat-name", {}, mark, playerName(players, player)),
    h("span.seat-score.number", {}, formatNumber(state.scores[player])),
    h("span.seat-remarks", {}, remarks(state, player).join(" · ")),
  );
}

/** @param {Api.Game} game @param {Api.Rules} rules @param {number} ahead */
function middle({ state }, rules, ahead) {
  /** @param {(typeof COUNTERS)[number]} name @param {number} value */
  const counter = (name, value) =>
    h("span.counter", {}, h("span.stick", { class: name }), t(`sheet.${name}`, { count: value }));
  const counters = COUNTERS.filter(
    (name) => state[name] || rules.fields.some(({ id }) => id === name),
  );
  const pot = state.pot > 0 && !state.riichi_sticks;
  return h(
    ".middle",
    { "aria-live": "polite" },
    h("h1", {}, state.finished ? t("sheet.finished") : currentDealName(state, ahead)),
    ahead > 0 && h(".counters", {}, h("span.counter", {}, t("sheet.ahead", { count: ahead }))),
    !state.finished &&
      ahead <= 0 &&
      h(
        ".counters",
        {},
        counters.map((name) => counter(name, state[name] ?? 0)),
        pot && h("span.counter", {}, t("sheet.pot", { number: formatNumber(state.pot) })),
      ),
  );
}

/**
 * `turns` is how far the picture is turned to match the chairs. Without `onWin` it only shows.
 * @param {Api.Game} game
 * @param {Api.Rules} rules
 * @param {Felt} options
 */
export function felt(game, rules, { turns, ahead, onTurn, onWin }) {
  const turn = iconButton("rotate", t("sheet.turn"), onTurn);
  turn.classList.add("turn");
  return h(
    "section.felt",
    {},
    middle(game, rules, ahead),
    game.players.map((_, player) => seat(game, player, { turns, onWin })),
    turn,
    !onWin && !game.state.finished && h(".watching", {}, icon("lock"), t("sheet.readOnly")),
  );
}
