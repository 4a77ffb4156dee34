// A tournament's rounds, for its staff, for the printer and for the projector.

import { button, notice } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formatList, t } from "../lib/i18n.js";
import { WINDS } from "../lib/tiles.js";
import { gameCard } from "./games.js";
import { undoButton } from "./office.js";
import { openAbsences, openCut, openEntrants, openExtraTime, openSeating } from "./seating.js";
import { table as standingsTable, teamTable } from "./standings.js";

/** @import { Key } from "../lib/i18n.js" */
/** @import { Desk } from "./desk.js" */

const SEATS = /** @type {const} */ ([...WINDS, "out"]);

/** @param {Key} key @param {() => unknown} onclick */
const small = (key, onclick, look = "") => button(t(key), onclick, { look: `small ${look}`, key });

/** @param {Api.Round} round */
function seatingTable({ tables }) {
  const winds = SEATS.slice(0, tables[0].players.length).map((seat) =>
    h("th", {}, t(`seat.${seat}`)),
  );
  const rows = tables.map(({ number, players }) =>
    h(
      "tr",
      {},
      h("th", {}, number),
      players.map((name) => h("td", {}, h("bdi", {}, name))),
    ),
  );
  const head = h("thead", {}, h("tr", {}, h("th", {}, "#"), winds));
  return h(".scrolls.seated", {}, h("table.seating", {}, head, h("tbody", {}, rows)));
}

/** @param {Desk} desk @param {Api.Round} round */
function tableCards(desk, { tables }) {
  const cards = tables.map(({ number, game, extra_minutes }) => {
    const found = desk.page.games.find(({ id }) => id === game);
    const extra = extra_minutes ? ` · ${t("round.plus", { count: extra_minutes })}` : "";
    return found && gameCard(desk, found, t("round.table", { table: number }) + extra);
  });
  return h("ul.club-games", {}, cards);
}

/** @param {Api.Round} round */
const remarks = ({ byes, absent, cut }) => [
  byes.length > 0 && h("p.muted", {}, t("round.byes", { names: formatList(byes) })),
  absent.length > 0 && h("p.muted", {}, `${t("round.absent")}: ${formatList(absent)}`),
  cut && h("p.muted", {}, `${t("round.cut")}: ${t(`carry.${cut}`)}`),
];

/** @param {Desk} desk @param {Api.Round} round @param {number} started How many have. */
function roundView(desk, round, started) {
  const which = { event: String(desk.eventId), round: round.number };
  /** @param {"run" | "pause" | "reset"} to */
  const clock = (to) => small(`clock.${to}`, () => desk.act({ kind: "clock", ...which, to }));
  const begin = () => desk.take({ kind: "start_round", ...which });
  const isPlaying = desk.page.games.some(({ results, removed }) => !results && !removed);
  const start = () =>
    isPlaying
      ? confirmThen(t("round.start"), t("round.stillPlaying"), begin, t("round.start"))
      : desk.act({ kind: "start_round", ...which });
  const unseat = () =>
    confirmThen(t("round.unseat"), t("round.unseatAbout"), () =>
      desk.take({ kind: "unseat", ...which }),
    );
  const controls = [
    desk.isOrganiser && round.number === started + 1 && small("round.start", start, "primary"),
    desk.isStaff &&
      round.number === started && [
        clock("run"),
        clock("pause"),
        clock("reset"),
        small("round.extra", () => openExtraTime(desk, round)),
      ],
    desk.isStaff &&
      round.number <= started + 1 &&
      small("round.absent", () => openAbsences(desk, round)),
    desk.isOrganiser && small("round.unseat", unseat, "quiet"),
  ];
  return h(
    "section.round",
    {
      class: round.started && "started",
      "aria-label": t("round.number", { number: round.number }),
    },
    h(
      ".spread",
      {},
      h("h2", {}, t("round.number", { number: round.number })),
      h(".cluster.controls", {}, controls),
    ),
    seatingTable(round),
    round.started && tableCards(desk, round),
    remarks(round),
  );
}

/** @param {Desk} desk @param {Api.Tournament} tournament @param {HTMLElement} clock */
export function roundsView(desk, tournament, clock) {
  const { rounds, entrants, repeats } = tournament;
  const started = rounds.filter((round) => round.started).length;
  const field = entrants.filter(({ out }) => !out).length;
  // What is being played, then what is to come, then what is over.
  const ordered = [
    ...rounds.slice(Math.max(started - 1, 0)),
    ...rounds.slice(0, Math.max(started - 1, 0)).reverse(),
  ];
  const tools = [
    desk.isOrganiser && [
      small("round.entrants", () => openEntrants(desk, tournament), field ? "" : "primary"),
      field > 0 &&
        small("round.seat", () => openSeating(desk, tournament), rounds.length ? "" : "primary"),
      started > 0 && small("round.cut", () => openCut(desk)),
    ],
    rounds.length > 0 && small("round.print", () => print()),
    h("a.button.small", { href: desk.href({ view: "projector" }) }, t("view.projector")),
    desk.isOrganiser && undoButton(desk),
  ];
  return h(
    ".stack",
    {},
    h(".cluster.controls", {}, tools),
    h("p.muted.controls", {}, t("round.summary", { players: field, repeats })),
    clock,
    !rounds.length && notice(t("round.none")),
    ordered.map((round) => roundView(desk, round, started)),
  );
}

/** @param {Desk} desk @param {Api.Tournament} tournament @param {HTMLElement} clock */
export function projectorView(desk, { rounds }, clock) {
  const { games, rankings } = desk.page;
  const next = rounds.find(({ started }) => !started);
  const current = rounds.filter(({ started }) => started).at(-1);
  const isBreak = next && games.every(({ results, removed }) => results || removed);
  const round = isBreak ? next : current;
  return h(
    ".projected",
    {},
    h(
      ".stack",
      {},
      h("h1", { dir: "auto" }, desk.event?.name),
      isBreak
        ? [h("h2", {}, t("round.number", { number: next.number })), seatingTable(next)]
        : current && [clock, tableCards(desk, current)],
      round && remarks(round),
    ),
    h(
      "section.card",
      {},
      standingsTable(desk, rankings[0].standings, true),
      teamTable(rankings[0].teams),
    ),
  );
}
