// The answer: who pays whom, or why nobody does.

import { errorText } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import {
  formatList,
  formatNumber,
  formatSigned,
  hasString,
  humanize,
  language,
  named,
  t,
} from "../lib/i18n.js";
import { tile, tileName } from "../lib/tiles.js";
import { inSet } from "./hand.js";

export const seatName = (seat, names = {}) => names[seat] ?? named("seat", seat);

export function withUnit(count, unit) {
  const amount = formatNumber(count);
  return hasString(`unit.${unit}`)
    ? t(`unit.${unit}`, { count, amount })
    : `${amount} ${humanize(unit).toLowerCase()}`;
}

/** "3 han · 30 fu" */
export function totalsText({ totals, points }) {
  const parts = Object.entries(totals).map(([unit, count]) => withUnit(count, unit));
  return parts.join(" · ") || withUnit(points, "points");
}

/** Those who pay one player the same amount share a line. */
function paymentLines(payments, names) {
  const lines = new Map();
  for (const { from, to, amount } of payments) {
    const key = `${to} ${amount}`;
    lines.set(key, { to, amount, payers: [...(lines.get(key)?.payers ?? []), from] });
  }
  return [...lines.values()].map(({ to, amount, payers }) => {
    const count = payers.length;
    const unnamed = payers.filter((seat) => seat === "other").length;
    const everyone = unnamed > 0 && payers.includes("discarder");
    const listed = payers.filter((seat) => seat !== "other").map((seat) => seatName(seat, names));
    const from = everyone
      ? t("answer.all")
      : formatList([...listed, ...(unnamed ? [t("answer.others", { count: unnamed })] : [])]);
    return {
      who: t("answer.pays", { count, from, to: seatName(to, names) }),
      amount: formatNumber(amount),
      count,
    };
  });
}

function ledger(title, amounts, names, format = formatSigned) {
  const entry = ([seat, amount]) =>
    h("div", {}, h("dt", {}, seatName(seat, names)), h("dd.number", {}, format(amount)));
  return h(".ledger", {}, h("h3", {}, title), h("dl", {}, Object.entries(amounts).map(entry)));
}

function winView(score, names) {
  const lines = paymentLines(score.payments, names);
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
    h(
      "p.worth",
      {},
      score.limit && [h("span.limit", {}, named("limit", score.limit)), " "],
      totalsText(score),
    ),
    manyPayees && score.changes && ledger(t("answer.net"), score.changes, names),
    Object.values(score.chips ?? {}).some(Boolean) && ledger(t("answer.chips"), score.chips, names),
  ];
}

function lossView({ reason: { code, message } }) {
  const inEnglish = language() === "en";
  const own = named("reason", code, null);
  const hint = named("advice", code, null);
  // Without advice, only the server's message has the figures or the exact cause.
  const needsServer = inEnglish || !own || !hint;
  return [
    h("p.verdict", {}, t("answer.noWin")),
    !inEnglish && own && h("p", {}, own),
    needsServer && h("p", { lang: "en" }, message),
    hint && h("p", {}, hint),
  ];
}

function waitsView(waits, onWait) {
  const wait = ({ tile: code, score }) => {
    const worth = score.wins ? formatNumber(score.points) : t("answer.noWin");
    const why = score.wins ? totalsText(score) : named("short", score.reason.code, "");
    return h(
      "li",
      {},
      h(
        "button.wait",
        { onclick: () => onWait(code) },
        tile(code),
        h("span", {}, h("b.number", {}, worth), " ", h("small", {}, why)),
      ),
    );
  };
  return [
    h("p.verdict", {}, t("answer.short")),
    h("p", {}, t(waits.length ? "answer.waits" : "answer.noWaits")),
    waits.length > 0 && h("ul.waits", {}, waits.map(wait)),
  ];
}

function countText(count, rules) {
  const gap = rules.hand_size - count;
  return t(gap > 0 ? "answer.tooFew" : "answer.tooMany", { count: Math.abs(gap) });
}

/** One line, for where the whole answer does not fit. */
export function summaryOf(outcome, rules, names) {
  const { score, waits, count } = outcome;
  if (waits) return t("answer.short");
  if (count !== undefined) return countText(count, rules);
  if (!score) return t("answer.cannot");
  if (!score.wins) return t("answer.noWin");
  const lines = paymentLines(score.payments, names);
  if (lines.length === 1) return `${lines[0].who} ${lines[0].amount}`;
  return lines.length === 2
    ? lines.map((line) => line.amount).join(" / ")
    : withUnit(score.points, "points");
}

export function answerView(outcome, { rules, names, onWait, onRetry }) {
  const { score, waits, count, surplus, error } = outcome;
  if (score) return score.wins ? winView(score, names) : lossView(score);
  if (waits) return waitsView(waits, onWait);
  if (count !== undefined) {
    return [
      h("p.verdict", {}, countText(count, rules)),
      h("p", {}, t("answer.size", { size: rules.hand_size, count })),
    ];
  }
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
    error ? notice(errorText(error), { tone: "problem", action: retry }) : surplus.map(lacking),
  ];
}
