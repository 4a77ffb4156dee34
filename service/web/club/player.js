// One player's page: results over time, places, rates, best hands, and head to head.

import { problemNotice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";
import { meldTiles, tileRun } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { totalsText } from "../scorer/words.js";
import { lines } from "../sheet/chart.js";
import { ranking, signed } from "../sheet/figures.js";
import { dayText } from "./games.js";
import { rounded, rulesName } from "./standings.js";

/** @import { Desk } from "./desk.js" */
/** @typedef {Api.PlayerPage["records"][number]} PlayerRecord */

const FIRST_RATING = 1500;

/** @param {string} label @param {Child} value */
const figure = (label, value) =>
  h(".figure", {}, h("small.muted", {}, label), h("strong", {}, value));

/** @param {number} share */
const percent = (share) => `${formatNumber(rounded(100 * share, 1))}%`;

/** @param {PlayerRecord} record */
function figures({ course, places, rates }) {
  const shares = /** @type {const} */ (["win", "deal_in", "riichi", "self_draw"]);
  return h(
    ".figures",
    {},
    figure(t("club.games"), String(course.length)),
    places.map((count, at) =>
      figure(t("player.place", { number: at + 1 }), `${count} (${percent(count / course.length)})`),
    ),
    rates.hands > 0 && figure(t("player.hands"), formatNumber(rates.hands)),
    shares.map((id) => rates[id] !== null && figure(t(`player.${id}`), percent(rates[id]))),
    rates.average_win !== null &&
      figure(t("player.average_win"), formatNumber(rounded(rates.average_win, 0))),
  );
}

/** @param {PlayerRecord["best_hands"][number]} best */
function bestHand({ hand, game, day, totals, points }) {
  const tiles =
    hand &&
    h(
      ".best-tiles",
      {},
      tileRun(splitTiles(hand.concealed)),
      tileRun(splitTiles(hand.winning_tile ?? "")),
      hand.melds.map((meld) => meldTiles(meld.kind, splitTiles(meld.tiles))),
    );
  const text = [totalsText({ totals }), formatNumber(points), dayText(day)]
    .filter(Boolean)
    .join(" · ");
  return h("li", {}, h(".stack", {}, h("a", { href: `/games/${game}` }, text), tiles));
}

/** @param {Desk} desk @param {PlayerRecord} record */
function recordView(desk, record) {
  const { course, rules, best_hands, rivals } = record;
  const last = course[course.length - 1];
  /** @param {string} label @param {number[]} values @param {Child} now */
  const chart = (label, values, now) => [
    h(".spread", {}, h("h3", {}, label), h("strong", {}, now)),
    lines(
      values.map((value) => [value]),
      label,
    ),
  ];
  const rows = rivals.map(({ player, name, games, above, below, difference }, at) => [
    at + 1,
    h("a", { href: desk.href({ player }) }, h("bdi", {}, name)),
    String(games),
    `${above}–${below}`,
    signed(difference),
  ]);
  const before = desk.eventId ? [] : [FIRST_RATING];
  return h(
    ".two-columns",
    {},
    h(
      "section.card",
      {},
      h("h2", {}, rulesName(rules)),
      figures(record),
      chart(t("club.total"), [0, ...course.map(({ total }) => total)], signed(last.total)),
      chart(
        t("club.rating"),
        [...before, ...course.map(({ rating }) => rating)],
        last.rating.toFixed(0),
      ),
      h(
        ".spread.muted",
        {},
        h("small", {}, dayText(course[0].day)),
        h("small", {}, dayText(last.day)),
      ),
    ),
    h(
      "section.card",
      {},
      best_hands.length > 0 && [
        h("h2", {}, t("player.best")),
        h("ul.rows", {}, best_hands.map(bestHand)),
      ],
      h("h2", {}, t("player.rivals")),
      ranking([t("club.games"), t("player.aboveBelow"), t("player.difference")], rows),
    ),
  );
}

/** @param {Desk} desk @param {string} player @param {HTMLElement} element */
export async function showPlayer(desk, player, element) {
  try {
    const { name, records } = await desk.api.player(player);
    const views = records.map((record) => recordView(desk, record));
    fill(
      element,
      h("h2.person", { dir: "auto" }, name),
      views.length ? views : h("p.muted", {}, t("player.none")),
    );
  } catch (error) {
    fill(element, problemNotice(error));
  }
}
