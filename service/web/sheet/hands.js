// The list of entries, newest first. Each opens to show how it was worked out.

import { errorText } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatNumber, named, t } from "../lib/i18n.js";
import { totalsText } from "../scorer/answer-view.js";
import { breakdownView } from "../scorer/breakdown-view.js";
import { dealName, eventText, playerName, reasonName, signed, windName } from "./words.js";

const problemText = ({ code, detail }) => errorText({ code, message: detail });

export const noteNotices = (step) =>
  step.notes.map(({ code, message }) => notice(named("note", code, message)));

const line = (label, value) =>
  h("li.spread", {}, h("span", {}, label), h("span.number", {}, value));

const valueText = (score) =>
  [totalsText(score), score.limit && named("limit", score.limit)].filter(Boolean).join(" · ");

function winDetail({ winner, score, counted }, { players, before, rules }) {
  const names = Object.fromEntries(before.seats.map((seat, player) => [seat, players[player]]));
  const value = h("strong", {}, counted ? valueText(score) : t("sheet.notCounted"));
  // Its own heading gives way to the winner's name.
  const [, ...items] = score.groups.length ? breakdownView(score, rules, names) : [];
  return h(".win-detail.stack", {}, h(".spread", {}, playerName(players, winner), value), items);
}

function paymentLine({ from, to, amount, reason, ledger }, players) {
  const [payer, payee] = [from, to].map((player) => players[player] ?? t("sheet.theTable"));
  const why = h("small.muted", {}, ` ${reasonName(reason)}`);
  const number = formatNumber(amount);
  return line(
    [h("bdi", {}, payer), " → ", h("bdi", {}, payee), why],
    ledger === "chips" ? t("sheet.chips", { number }) : number,
  );
}

function warning({ problem, entered_as: deal }, players, onConfirm) {
  if (problem) return notice(`${t("sheet.stranded")} ${problemText(problem)}`, { tone: "problem" });
  if (!deal) return null;
  const text = t("sheet.movedAbout", { wind: windName(deal.round), name: players[deal.dealer] });
  return notice(text, {
    action: onConfirm && button(t("sheet.confirm"), onConfirm, { look: "small" }),
  });
}

function body({ game, rules }, position, actions) {
  const { players } = game;
  const [step, event] = [game.steps[position], game.events[position]];
  const act = (name, icon, look) =>
    button(t(`sheet.${name}`), () => actions[name](position), {
      icon,
      look,
      key: `${name}.${position}`,
    });
  return h(
    ".hand-body",
    {},
    warning(step, players, actions && (() => actions.confirm(position))),
    noteNotices(step),
    step.wins.map((win) => winDetail(win, { players, rules, before: step.before })),
    step.payments.length > 0 &&
      h(
        "ul.hand-payments",
        {},
        step.payments.map((payment) => paymentLine(payment, players)),
      ),
    event.note && h("p.muted", { dir: "auto" }, String(event.note)),
    actions &&
      h(".cluster", {}, act("edit", "edit", "small"), act("delete", "trash", "small danger")),
  );
}

function hand({ game, rules }, position, opened, actions) {
  const step = game.steps[position];
  const flag = step.problem
    ? "notCounted"
    : step.entered_as
      ? "moved"
      : step.notes.length && "noted";
  const won = step.wins.filter((win) => win.counted);
  const summary = h(
    "summary",
    { "data-key": `hand.${position}` },
    h(
      ".hand-title",
      {},
      h("strong", {}, dealName(step.before), step.before.honba > 0 && `-${step.before.honba}`),
      h("span.hand-event", {}, eventText(game.events[position], game.players)),
      flag
        ? h("span.badge.flag", {}, t(`sheet.${flag}`))
        : won.length === 1 && h("small.muted", {}, totalsText(won[0].score)),
    ),
    step.changes.some(Boolean) && h(".columns", {}, step.changes.map(signed)),
  );
  // Drawn only once opened: a long game has thousands of tiles.
  const ontoggle = () => {
    opened[element.open ? "add" : "delete"](position);
    if (element.open && element.children.length === 1)
      element.append(body({ game, rules }, position, actions));
  };
  const open = opened.has(position);
  const element = h(
    "details.logged",
    { open, ontoggle },
    summary,
    open && body({ game, rules }, position, actions),
  );
  return element;
}

export const playerColumns = (players) =>
  h(
    ".columns.heading",
    {},
    players.map((_, player) => playerName(players, player)),
  );

/** `opened` is the set of open positions. `actions` has edit, delete and confirm, or is null. */
export const handList = ({ game, rules }, opened, actions) =>
  h(
    ".hands",
    {},
    playerColumns(game.players),
    game.steps.map((_, position) => hand({ game, rules }, position, opened, actions)).reverse(),
  );

export function finalResults({ players, state }) {
  const items = state.result_items ?? [];
  const order = players
    .map((_, player) => player)
    .sort((a, b) => state.places[a] - state.places[b]);
  const headings = [
    ...items.map(({ id }) => named("item", id)),
    state.table_points && t("sheet.tablePoints"),
    state.chips && t("event.chips"),
    t("sheet.result"),
  ];
  const figures = (player) => [
    ...items.map(({ changes }) => h("span.muted", {}, formatNumber(changes[player]))),
    state.table_points && formatNumber(state.table_points[player]),
    state.chips && signed(state.chips[player]),
    h("strong", {}, signed(state.results[player])),
  ];
  const rows = order.map((player) => [
    state.places[player],
    playerName(players, player),
    ...figures(player),
  ]);
  return [
    ranking(headings, rows),
    state.onlookers &&
      h(
        "ul",
        {},
        state.onlookers.map(({ name, result }) => line(name, signed(result))),
      ),
  ];
}

/** Each row is a rank, a name, then a figure under each heading. Falsy columns are left out. */
export function ranking(headings, rows) {
  const cells = (tag, list) => list.filter(Boolean).map((cell) => h(tag, {}, cell));
  const row = ([rank, name, ...figures]) =>
    h("tr", {}, h("td", {}, rank), h("th", { scope: "row" }, name), cells("td.number", figures));
  const head = h("tr", {}, cells("th", ["#", t("event.player"), ...headings]));
  return h(
    ".scrolls",
    {},
    h("table.ranking", {}, h("thead", {}, head), h("tbody", {}, rows.map(row))),
  );
}
