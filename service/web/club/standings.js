// An event's standings: a table for each set of rules, and its teams.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatList, formatNumber, humanize, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { ranking, signed } from "../sheet/figures.js";
import { downloadButton } from "../sheet/share.js";
import { openPenalty, penaltyList } from "./events.js";

/** @import { Desk } from "./desk.js" */
/** @typedef {Api.Ranking["standings"][number]} Row */

/** @param {number | null | undefined} value */
export const rounded = (value, digits = 2) => Number((value ?? 0).toFixed(digits));

/** @param {Api.Ranking["rules"]} rules */
export const rulesName = ({ name, changed }) =>
  changed.length ? `${name} (${formatList(changed.map(humanize))})` : name;

/** What decides comes first, so that a phone shows it. @param {Desk} desk @param {Row[]} rows */
export function table(desk, rows, brief = false) {
  /** @param {keyof Row} key */
  const has = (key) => rows.some((row) => row[key]);
  const by = desk.event?.by ?? "sum";
  /** @type {[unknown, string, (row: Row) => Child][]} */
  const columns = [
    [
      by.startsWith("best"),
      t("club.bestRun"),
      (row) => h("strong", {}, row.rank ? signed(row.best_run ?? 0) : "–"),
    ],
    [by === "average", t("club.average"), (row) => h("strong", {}, signed(rounded(row.average)))],
    [
      has("table_points"),
      t("form.table_points"),
      (row) => h("strong", {}, formatNumber(rounded(row.table_points))),
    ],
    [true, t("club.total"), (row) => h(by === "sum" ? "strong" : "span", {}, signed(row.total))],
    [true, t("club.games"), (row) => String(row.games)],
    [!brief, t("club.places"), (row) => h("span.muted.place-counts", {}, row.places.join(" · "))],
    [!brief && has("penalties"), t("penalty.title"), (row) => signed(row.penalties)],
    [!brief && has("chips"), t("event.chips"), (row) => signed(row.chips)],
    [
      !brief && has("rating"),
      t("club.rating"),
      (row) => (row.rating ? row.rating.toFixed(0) : "–"),
    ],
  ];
  const shown = columns.filter(([wanted]) => wanted);
  /** @param {Row} row */
  const cells = (row) => [
    row.rank ?? "–",
    h("a", { href: desk.href({ player: row.player }) }, h("bdi", {}, row.name)),
    ...shown.map(([, , cell]) => cell(row)),
  ];
  return ranking(
    shown.map(([, heading]) => heading),
    rows.map(cells),
  );
}

/** @param {Api.Ranking["teams"]} teams */
export function teamTable(teams) {
  const hasPoints = teams.some((team) => team.table_points);
  const rows = teams.map(({ rank, name, total, table_points }) => [
    rank,
    h("bdi", {}, name),
    hasPoints && formatNumber(rounded(table_points)),
    signed(total),
  ]);
  const headings = [hasPoints && t("form.table_points"), t("club.total")];
  return (
    teams.length > 0 && [h("h3", {}, t("club.teams")), ranking(headings, rows, t("form.team"))]
  );
}

/** @param {Desk} desk */
export function standingsCard(desk) {
  const { api, event, page } = desk;
  const tables = page.rankings.filter(({ standings }) => standings.length);
  const minimum = event?.minimum_games;
  return h(
    "section.card",
    {},
    h("h2", {}, t("club.standings")),
    !tables.length && h(".empty", {}, icon("star"), h("p", {}, t("club.empty"))),
    tables.length > 1 && h("p.muted", {}, t("club.apart")),
    tables.map(({ rules, standings, teams }) => [
      tables.length > 1 && h("h3", {}, rulesName(rules)),
      table(desk, standings),
      teamTable(teams),
    ]),
    Boolean(minimum) && h("small.muted", {}, t("club.minimum", { count: minimum })),
    penaltyList(desk),
    h(
      ".cluster",
      {},
      desk.isStaff &&
        desk.names.length > 0 &&
        button(t("penalty.add"), () => openPenalty(desk), { look: "small", key: "penalty" }),
      downloadButton(t("export.csv"), () => api.file("export.csv"), "csv"),
      event?.type === "tournament" &&
        downloadButton(t("export.ema"), () => api.file("ema.xlsx"), "ema"),
    ),
  );
}
