// The payout table, edited as a table.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { only } from "../lib/objects.js";
import { control, inner, record, remover } from "./controls.js";

/** @import { Slot } from "./controls.js" */
/** @import { Schema } from "./schema.js" */

/** @param {Schema} schema @param {Slot} slot */
export function payoutControl({ properties = {} }, slot) {
  const [amount] = properties.each_more.anyOf ?? [];
  const rows = inner(slot, "table", t("payout.table"));
  rows.value ??= {};
  const { onChange } = rows;
  rows.onChange = (table, shown) =>
    Object.keys(table).length
      ? onChange(table, shown)
      : slot.onChange(only(slot.value, (key) => key !== "table"));
  /** @param {string} total */
  const line = (total) => {
    /** @type {Listener<HTMLInputElement>} */
    const onchange = ({ target }) => {
      target.setCustomValidity(target.value in rows.value ? t("payout.twice") : "");
      const rest = only(rows.value, (key) => key !== total);
      if (target.reportValidity())
        rows.onChange({ ...rest, [target.valueAsNumber]: rows.value[total] });
    };
    const limits = { type: "number", min: 0, required: true };
    const from = h("input", { ...limits, value: total, "aria-label": t("payout.from"), onchange });
    const pays = inner(rows, total, total);
    const cell = control(typeof pays.value === "number" ? amount : properties.shares, pays);
    return h(
      "tr",
      {},
      [from, cell, remover(rows, total, total)].map((part) => h("td", {}, part)),
    );
  };
  const totals = Object.keys(rows.value);
  const add = () => {
    const last = totals.at(-1);
    const before = rows.value[last ?? ""];
    const next = typeof before === "number" ? 2 * before : (before ?? 1);
    rows.onChange({ ...rows.value, [last === undefined ? 0 : Number(last) + 1]: next });
  };
  const heads = [t("payout.from"), t("payout.pays"), ""].map((text) => h("th", {}, text));
  return h(
    ".stack",
    {},
    totals.length > 0 && h("table.payout", {}, h("tr", {}, heads), totals.map(line)),
    button(t("payout.addRow"), add, { icon: "plus", look: "small", key: "payout.row" }),
    record({ properties: /** @type {any} */ (only(properties, (key) => key !== "table")) }, slot),
  );
}
