// The answer: who pays whom, or why nobody does.

import { button, problemNotice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { formatNumber, formatSigned, named, t } from "../lib/i18n.js";
import { tile, tileRun, withTiles } from "../lib/tile-view.js";
import { tileName } from "../lib/tiles.js";
import { codesOf, inSet, looseFours, makeMeld, piece, setWinning } from "./hand.js";
import { countText, paymentLines, seatName, totalsText } from "./words.js";

/** @import { Outcome } from "./evaluate.js" */
/** @import { Piece } from "./hand.js" */
/** @import { Context, InGame } from "./index.js" */
/** @import { Names } from "./words.js" */

/** @param {string} title @param {Record<string, number>} amounts @param {Names} names */
function ledger(title, amounts, names, format = formatSigned) {
  /** @param {[string, number]} entry */
  const entry = ([seat, amount]) =>
    h("div", {}, h("dt", {}, seatName(seat, names)), h("dd.number", {}, format(amount)));
  return h(".ledger", {}, h("h3", {}, title), h("dl", {}, Object.entries(amounts).map(entry)));
}

/** @param {Api.Score} score */
const worthView = (score) =>
  h(
    "p.worth",
    {},
    score.limit && [h("span.limit", {}, named("limit", score.limit)), " "],
    totalsText(score),
  );

/** @param {Api.Score} alone @param {InGame} inGame @param {Names} names */
function gameWinView(alone, { win }, names) {
  if (win?.counted) return winView(win.score, names);
  const verdict = win ? h("p.verdict", {}, t("answer.notPaid")) : h("p", {}, t("answer.unsettled"));
  return [verdict, worthView(alone)];
}

/** @param {Api.Score} score @param {Names} names */
function winView(score, names) {
  const lines = paymentLines(score.payments, names);
  /** @param {(typeof lines)[number]} payment */
  const line = ({ who, amount, count }) =>
    h(
      "li",
      {},
      h("span.who", {}, who),
      " ",
      h("span.amount.number", {}, amount, count > 1 && [" ", h("small", {}, t("answer.each"))]),
    );
  const manyPayees = new Set(score.payments.map((payment) => payment.to)).size > 1;
  return [
    lines.length
      ? h("ul.payments", { class: lines.length > 1 && "several" }, lines.map(line))
      : h("p.verdict", {}, t("answer.nothing")),
    score.deposits > 0 &&
      h("p", {}, t("answer.deposits", { amount: formatNumber(score.deposits) })),
    worthView(score),
    manyPayees && score.changes && ledger(t("answer.net"), score.changes, names),
    score.chips &&
      Object.values(score.chips).some(Boolean) &&
      ledger(t("answer.chips"), score.chips, names),
  ];
}

/** @param {NonNullable<Api.Score["reason"]>} reason */
function lossView({ message }) {
  return [h("p.verdict", {}, t("answer.noWin")), h("p", {}, withTiles(message))];
}

/**
 * A hand that has its winning tile and is still short lacks some other tile.
 * @param {Api.Waits["waits"]} waits
 * @param {Context} context
 */
function waitsView(waits, { hand, store }) {
  /** @param {string} code */
  const onWait = (code) =>
    store.edit((draft) =>
      draft.winning ? draft.concealed.push(piece(code)) : setWinning(draft, piece(code)),
    );
  /** @param {(typeof waits)[number]} found */
  const wait = ({ tile: code, score }) => {
    const worth = score.wins ? formatNumber(score.points) : t("answer.noWin");
    const why = score.reason ? named("short", score.reason.code, "") : totalsText(score);
    const text = hand.winning
      ? h("span", {}, t("tile.toHand"))
      : h("span", {}, h("b.number", {}, worth), " ", h("small", {}, why));
    return h("li", {}, h("button.wait", { onclick: () => onWait(code) }, tile(code), text));
  };
  if (!waits.length)
    return [h("p.verdict", {}, t("answer.notReady")), h("p", {}, t("answer.noWaits"))];
  return [
    h("p.verdict", {}, t("answer.short")),
    h("p", {}, t(hand.winning ? "answer.missing" : "answer.waits")),
    h("ul.waits", {}, waits.map(wait)),
  ];
}

/** @param {number} count @param {Context} context */
function countView(count, { hand, rules, store }) {
  const kinds = rules.meld_kinds.filter((kind) => kind === "closed_kan" || kind === "open_kan");
  const fours = count > rules.hand_size && kinds.length ? looseFours(hand) : [];
  /** @param {Piece[]} four */
  const offer = (four) => {
    const ids = four.map(({ id }) => id);
    /** @param {Api.MeldKind} kind */
    const mark = (kind) =>
      button(named("meld", kind), () => store.edit((draft) => makeMeld(draft, kind, ids)), {
        look: "small",
      });
    return h(".cluster", {}, tileRun(codesOf(four)), kinds.map(mark));
  };
  return [
    h("p.verdict", {}, countText(count, rules)),
    h("p", {}, fours.length ? t("answer.kan") : t("answer.size", { size: rules.hand_size, count })),
    fours.map(offer),
  ];
}

/**
 * @param {Outcome} outcome
 * @param {Context} context
 * @param {() => void} onRetry
 */
export function answerView(outcome, context, onRetry) {
  const { score, waits, count, surplus, error } = outcome;
  const { rules, names, inGame } = context;
  if (score?.reason) return lossView(score.reason);
  if (score) return inGame ? gameWinView(score, inGame, names) : winView(score, names);
  if (waits) return waitsView(waits, context);
  if (count !== undefined) return countView(count, context);
  /** @param {string} code */
  const lacking = (code) => {
    const copies = inSet(rules, code)?.copies;
    return h(
      "p",
      {},
      t(copies ? "answer.surplus" : "answer.foreign", { tile: tileName(code), copies }),
    );
  };
  const retry = error && error.status !== 422 && button(t("retry"), onRetry, { look: "small" });
  return [
    h("p.verdict", {}, t("answer.cannot")),
    error ? problemNotice(error, retry) : surplus?.map(lacking),
  ];
}
