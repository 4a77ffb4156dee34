// The forms of a tournament: its field, its seating, extra time, absences and a cut.

import { chip } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { choicesOf, fieldOf, linesOf, openForm, openStep } from "./form.js";

/** @import { Desk } from "./desk.js" */
/** @import { Field, Values } from "./form.js" */

/** @param {Desk} desk @param {Api.Tournament} tournament */
export function openEntrants(desk, tournament) {
  /** @type {Values[]} */
  const entrants = tournament.entrants.map((entrant) => ({ ...entrant }));
  const entered = new Set(entrants.map(({ name }) => name));
  const others = desk.page.members.filter(({ name, guest }) => !guest && !entered.has(name));
  const [picked, chips] = [new Set(), h(".cluster.roster-picker")];
  function draw() {
    /** @param {Api.Member} member */
    const one = ({ name }) => {
      const onChange = () => {
        if (!picked.delete(name)) picked.add(name);
        draw();
      };
      return chip({ label: name, pressed: picked.has(name), onChange });
    };
    fill(chips, others.map(one));
  }
  draw();
  /** @type {Field[]} */
  const columns = [
    { id: "team" },
    { id: "out", type: "checkbox" },
    { id: "stand_in", type: "checkbox" },
  ];
  /** @param {Values} entrant */
  const row = (entrant) =>
    h(
      ".entrant",
      { role: "group", "aria-label": entrant.name },
      h("strong", {}, entrant.name),
      columns.map((field) => fieldOf(field, entrant)),
    );
  /** @type {Values} */
  const typed = {};
  const body = [
    chips,
    fieldOf({ id: "names", label: t("round.moreNames"), type: "lines" }, typed),
    entrants.map(row),
  ];
  openForm(t("round.entrants"), body, (key) => {
    const more = linesOf(typed.names).map((line) => line.split(/\s*[\t;]\s*/));
    const all = [
      ...entrants,
      ...[...picked].map((name) => ({ name })),
      ...more.map(([name, team]) => ({ name, team: team || undefined })),
    ];
    return desk.take(
      { kind: "entrants", event: String(desk.eventId), entrants: /** @type {any} */ (all) },
      key,
    );
  });
}

/** @param {Desk} desk @param {Api.Tournament} tournament */
export function openSeating(desk, { rounds }) {
  const ahead = rounds.filter(({ started }) => !started);
  const drawn = ahead[0]?.tables.map(({ players }) => players.join("; ")).join("\n");
  /** @type {Values} */
  const values = { rounds: ahead.length || (rounds.length ? 1 : 4), tables: drawn };
  const method = fieldOf(
    { id: "method", choices: choicesOf("method", ["draw", "swiss", "ranked", "by_hand"]) },
    values,
  );
  const rest = h("div");
  const draw = () =>
    fill(
      rest,
      values.method === "draw" && fieldOf({ id: "rounds", type: "number", required: true }, values),
      values.method === "by_hand" &&
        fieldOf({ id: "tables", type: "lines", required: true }, values),
    );
  method.addEventListener("change", draw);
  draw();
  openForm(t("round.seat"), [h("p.muted", {}, t("round.seatAbout")), method, rest], (key) => {
    const tables = linesOf(values.tables).map((line) => line.split(/\s*[\t;]\s*/));
    const more = values.method === "by_hand" ? { tables } : { rounds: values.rounds };
    return desk.take(
      { kind: "seat", event: String(desk.eventId), method: values.method, ...more },
      key,
    );
  });
}

/** @param {Desk} desk @param {Api.Round} round */
export const openExtraTime = (desk, round) =>
  openStep(
    desk,
    t("round.extra"),
    { kind: "extra_time", event: desk.eventId, round: round.number },
    [
      { id: "table", label: t("round.extraTable"), type: "number" },
      { id: "minutes", label: t("round.extraMinutes"), type: "number", required: true },
    ],
  );

/** @param {Desk} desk @param {Api.Round} round */
export function openAbsences(desk, round) {
  const [absent, chips] = [new Set(round.absent), h(".cluster")];
  /** @param {string} name */
  const one = (name) => {
    /** @param {boolean} on */
    async function onChange(on) {
      const step = { event: String(desk.eventId), round: round.number, name, absent: on };
      if ("revision" in (await desk.act({ kind: "absent", ...step })))
        absent[on ? "add" : "delete"](name);
      draw();
    }
    return chip({ label: name, pressed: absent.has(name), onChange });
  };
  const draw = () =>
    fill(
      chips,
      round.tables
        .flatMap(({ players }) => players)
        .sort()
        .map(one),
    );
  draw();
  openDialog({ title: t("round.absent"), body: [h("p.muted", {}, t("round.absentAbout")), chips] });
}

/** @param {Desk} desk */
export const openCut = (desk) =>
  openStep(desk, t("round.cut"), { kind: "cut", event: desk.eventId, players: 4 }, [
    { id: "players", type: "number", required: true },
    { id: "carry", choices: choicesOf("carry", ["keep", "halve", "clear"]) },
  ]);
