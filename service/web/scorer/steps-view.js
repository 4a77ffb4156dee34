// From the hand's value to each payment, step by step.

import { h } from "../lib/dom.js";
import { formatNumber, formatSigned, t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { paymentLines } from "./words.js";

/** @import { Names } from "./words.js" */

const LOOKED_UP = ["ladder", "table", "bystander"];

/** @param {Api.Explanation["payments"][number]["steps"][number]} step @param {number} at */
function stepView({ code, message, adds, times, amount }, at) {
  const change = times === null ? formatSigned(adds) : `× ${formatNumber(times)}`;
  return h(
    "tr",
    {},
    h("td", {}, message),
    h("td.number.muted", {}, at > 0 && !LOOKED_UP.includes(code) && change),
    h("td.number", {}, formatNumber(amount)),
  );
}

/** @param {Api.Explanation} explanation @param {Names} names */
export function stepsView({ workings, payments }, names) {
  /** @type {(one: (typeof payments)[number]) => (other: typeof one) => boolean} */
  const like = (one) => (other) => one.to === other.to && same(one.steps, other.steps);
  const distinct = payments.filter((one, at) => payments.findIndex(like(one)) === at);
  /** @param {(typeof payments)[number]} one */
  const table = (one) =>
    h(
      "table.steps",
      {},
      h("caption", {}, paymentLines(payments.filter(like(one)), names)[0].who),
      h("tbody", {}, one.steps.map(stepView)),
    );
  return (
    payments.length > 0 &&
    h(
      ".fu.stack",
      {},
      h("h3", {}, t("steps.title")),
      workings.length > 0 && h("p.workings", {}, workings.join(" ")),
      distinct.map(table),
    )
  );
}
