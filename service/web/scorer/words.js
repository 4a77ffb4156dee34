// Says in the user's language what a score means.

import { formatList, formatNumber, humanize, named, t, wordsFor } from "../lib/i18n.js";

/** @import { Outcome } from "./evaluate.js" */

/** @typedef {Record<string, string>} Names A player's name for each seat, where there are any. */

/** @param {string} seat @param {Names} names */
export const seatName = (seat, names = {}) => names[seat] ?? named("seat", seat);

/** @param {number} count @param {string} unit */
export function withUnit(count, unit) {
  const amount = formatNumber(count);
  return wordsFor("unit", unit, { count, amount }) ?? `${amount} ${humanize(unit).toLowerCase()}`;
}

/**
 * "3 han · 30 fu"
 * @param {{ totals: Record<string, number>, points?: number }} value
 */
export function totalsText({ totals, points }) {
  const parts = Object.entries(totals).map(([unit, count]) => withUnit(count, unit));
  return parts.join(" · ") || withUnit(points ?? 0, "points");
}

/**
 * Those who pay one player the same amount share a line.
 * @param {Api.Score["payments"]} payments
 * @param {Names} names
 */
export function paymentLines(payments, names) {
  /** @type {Map<string, { to: string, amount: number, payers: string[] }>} */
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

/** @param {{ amount: string, count: number }} line */
const amountText = ({ amount, count }) => (count > 1 ? `${amount} ${t("answer.each")}` : amount);

/** @param {number} count @param {Api.Rules} rules */
export function countText(count, rules) {
  const gap = rules.hand_size - count;
  return t(gap > 0 ? "answer.tooFew" : "answer.tooMany", { count: Math.abs(gap) });
}

/**
 * One line, for where the whole answer does not fit.
 * @param {Outcome} outcome
 * @param {Api.Rules} rules
 * @param {Names} names
 */
export function summaryOf(outcome, rules, names) {
  const { score, waits, count } = outcome;
  if (waits) return t(waits.length ? "answer.short" : "answer.notReady");
  if (count !== undefined) return countText(count, rules);
  if (!score) return t("answer.cannot");
  if (!score.wins) return t("answer.noWin");
  const lines = paymentLines(score.payments, names);
  if (lines.length === 1) return `${lines[0].who} ${amountText(lines[0])}`;
  return lines.length === 2 ? lines.map(amountText).join(" / ") : withUnit(score.points, "points");
}
