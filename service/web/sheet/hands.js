// The list of entries, newest first. Each opens to show how it was worked out.

import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatNumber, named, t } from "../lib/i18n.js";
import { errorText } from "../lib/problem.js";
import { breakdownView } from "../scorer/breakdown-view.js";
import { totalsText } from "../scorer/words.js";
import { scorerRules } from "./draft.js";
import { playerName, ranking, signed } from "./figures.js";
import { dealName, eventText, reasonName, windName } from "./words.js";

/** @import { IconName } from "../lib/icons.js" */

/** @typedef {{ game: Api.Game, rules: Api.GameRules }} Sheet */
/** @typedef {Record<"edit" | "delete" | "confirm" | "rescore", (position: number) => unknown>} Edits */

/** @param {NonNullable<Api.Step["problem"]>} problem */
const problemText = ({ code, detail }) => errorText({ code, message: detail });

/** @param {Api.Step} step */
export const noteNotices = (step) => step.notes.map(({ message }) => notice(message));

/** @param {Child} label @param {Child} value */
const line = (label, value) =>
  h("li.spread", {}, h("span", {}, label), h("span.number", {}, value));

/** @param {Api.Score} score */
const valueText = (score) =>
  [totalsText(score), score.limit && named("limit", score.limit)].filter(Boolean).join(" · ");

/**
 * @param {Api.Step["wins"][number]} win
 * @param {{ players: string[], before: Api.State, rules: Api.GameRules }} options
 */
function winDetail({ winner, score, counted }, { players, before, rules }) {
  const names = Object.fromEntries(before.seats.map((seat, player) => [seat, players[player]]));
  const value = h("strong", {}, counted ? valueText(score) : t("sheet.notCounted"));
  // Its own heading gives way to the winner's name.
  const [, ...items] = score.groups.length ? breakdownView(score, scorerRules(rules), names) : [];
  return h(
    ".win-detail.stack",
    {},
    h(".spread", {}, playerName(players, winner), value),
    items,
    score.notes?.map(({ message }) => h("small.muted", {}, message)),
  );
}

/** @param {Api.Step["payments"][number]} payment @param {string[]} players */
function paymentLine({ from, to, amount, reason, ledger }, players) {
  const [payer, payee] = [from, to].map((player) =>
    player === null ? t("sheet.theTable") : players[player],
  );
  const why = h("small.muted", {}, ` ${reasonName(reason)}`);
  const number = formatNumber(amount);
  return line(
    [h("bdi", {}, payer), " → ", h("bdi", {}, payee), why],
    ledger === "chips" ? t("sheet.chips", { number }) : number,
  );
}

/** @param {Api.Step} step @param {string[]} players @param {(() => void) | null} onConfirm */
function warning({ problem, entered_as: deal }, players, onConfirm) {
  if (problem) return notice(`${t("sheet.stranded")} ${problemText(problem)}`, { tone: "problem" });
  if (!deal) return null;
  const text = t("sheet.movedAbout", { wind: windName(deal.round), name: players[deal.dealer] });
  return notice(text, {
    action: onConfirm && button(t("sheet.confirm"), onConfirm, { look: "small" }),
  });
}

/** @param {Api.Step} step @param {string[]} players @param {(() => void) | null} onAccept */
function rescoring({ rescored }, players, onAccept) {
  if (!rescored) return null;
  const { problem, changes } = rescored;
  const today = problem
    ? h("p", {}, problemText(problem))
    : [playerColumns(players), h(".columns", {}, changes.map(signed))];
  const action =
    onAccept && !problem && button(t("sheet.acceptRescore"), onAccept, { look: "small" });
  return notice([t("sheet.rescoredAbout"), today], { action });
}

/** @param {Sheet} sheet @param {number} position @param {Edits | null} actions */
function body({ game, rules }, position, actions) {
  const { players } = game;
  const [step, event] = [game.steps[position], game.events[position]];
  /** @param {"edit" | "delete"} name @param {IconName} icon @param {string} look */
  const act = (name, icon, look) =>
    button(t(`sheet.${name}`), () => actions?.[name](position), {
      icon,
      look,
      key: `${name}.${position}`,
    });
  return h(
    ".hand-body",
    {},
    warning(step, players, actions && (() => actions.confirm(position))),
    rescoring(step, players, actions && (() => actions.rescore(position))),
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

/**
 * @param {Sheet} sheet
 * @param {number} position
 * @param {Set<number>} opened
 * @param {Edits | null} actions
 */
function hand({ game, rules }, position, opened, actions) {
  const step = game.steps[position];
  const flag = step.problem
    ? "notCounted"
    : step.entered_as
      ? "moved"
      : step.rescored
        ? "rescored"
        : step.notes.length > 0 && "noted";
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

/** @param {string[]} players */
const playerColumns = (players) =>
  h(
    ".columns.heading",
    {},
    players.map((_, player) => playerName(players, player)),
  );

/**
 * `opened` is the set of open positions. Without `actions` it only shows.
 * @param {Sheet} sheet
 * @param {Set<number>} opened
 * @param {Edits | null} actions
 */
export const handList = ({ game, rules }, opened, actions) =>
  h(
    ".hands",
    {},
    playerColumns(game.players),
    game.steps.map((_, position) => hand({ game, rules }, position, opened, actions)).reverse(),
  );

/** @param {Api.Game} game */
export function finalResults({ players, state }) {
  const { places, results } = state;
  if (!places || !results) return null;
  const items = state.result_items ?? [];
  const order = players.map((_, player) => player).sort((a, b) => places[a] - places[b]);
  const headings = [
    ...items.map(({ id }) => named("item", id)),
    state.table_points && t("sheet.tablePoints"),
    state.chips && t("event.chips"),
    t("sheet.result"),
  ];
  /** @param {number} player */
  const figures = (player) => [
    ...items.map(({ changes }) => h("span.muted", {}, formatNumber(changes[player]))),
    state.table_points && formatNumber(state.table_points[player]),
    state.chips && signed(state.chips[player]),
    h("strong", {}, signed(results[player])),
  ];
  const rows = order.map((player) => [
    places[player],
    playerName(players, player),
    ...figures(player),
  ]);
  return [
    ranking(headings, rows),
    state.leftovers?.some(Boolean) &&
      h(
        "ul.leftovers",
        {},
        state.leftovers.map(
          (amount, player) =>
            amount !== 0 && line(t("sheet.leftovers", { name: players[player] }), signed(amount)),
        ),
      ),
    state.onlookers &&
      h(
        "ul",
        {},
        state.onlookers.map(({ name, result }) => line(name, signed(result))),
      ),
  ];
}
