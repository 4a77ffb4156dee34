// The situation's controls: what most hands need in view, the rest folded away.

import { chip, row, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { payerControl } from "./ask-view.js";
import { fieldView } from "./fields.js";
import { switchFlag } from "./situation.js";

/** @import { Context } from "./index.js" */

const BEFORE_FLAGS = ["self_draw", "seat", "discarder", "round"];
const COUNTERS = /** @type {const} */ (["honba", "riichi_sticks", "dealer_streak"]);
const AFTER_FLAGS = [
  "dora_indicators",
  "ura_indicators",
  "wild_tile",
  "dealer_streak",
  "out",
  "extras",
  "others",
];

/** @param {Context} context @param {{ unfolded: boolean, onFold(open: boolean): void }} options */
export function situationView(context, { unfolded, onFold }) {
  const { fields, flags, now, rules, situation } = context;
  /** @param {string[]} ids */
  const inView = (ids) => ids.flatMap((id) => fields.filter((field) => field.id === id));
  /** @param {Api.Field[]} some */
  const draw = (some) => some.map((field) => fieldView(field, context));
  /** @param {Api.Flag} flag */
  const control = (flag) => ({
    label: flag.name,
    key: `flag.${flag.id}`,
    onChange: (/** @type {boolean} */ on) =>
      context.set("flags", switchFlag(situation.flags ?? [], flag, on, rules)),
  });
  /** @param {Api.Flag} flag */
  const isOn = (flag) => now.flags.includes(flag.id);
  const chips = flags
    .filter((flag) => flag.common)
    .map((flag) => chip({ ...control(flag), pressed: isOn(flag), title: flag.description }));
  const rareFlags = flags.filter((flag) => !flag.common);
  const rareFields = fields.filter(({ id }) => ![...BEFORE_FLAGS, ...AFTER_FLAGS].includes(id));
  const inForce = rareFlags.filter(isOn).length + rareFields.filter(({ id }) => id in now).length;
  const folded = h(
    "details.more",
    { open: unfolded, ontoggle: ({ target }) => onFold(target.open) },
    h(
      "summary",
      { "data-key": "more" },
      t("situation.more"),
      inForce > 0 && h("span.badge", {}, t("situation.set", { count: inForce })),
    ),
    h(
      ".stack",
      {},
      draw(rareFields),
      rareFlags.map((flag) =>
        row(flag.name, toggle({ ...control(flag), checked: isOn(flag) }), flag.description),
      ),
    ),
  );
  return [
    h("h2", {}, t("situation.title")),
    draw(inView(["seat"])),
    inView(["self_draw"]).length > 0 && payerControl(context),
    draw(inView(now.flags.includes("robbed_flower") ? ["discarder", "round"] : ["round"])),
    chips.length > 0 && h(".cluster", {}, chips),
    draw(inView(AFTER_FLAGS)),
    rareFlags.length + rareFields.length > 0 && folded,
  ];
}

/**
 * What the answer took for granted, since the controls themselves may be out of view.
 * @param {Context} context
 * @param {() => void} onclick
 */
export function premises({ now, fields, rules }, onclick) {
  /** @param {string} id */
  const offers = (id) => fields.some((field) => field.id === id);
  const parts = [
    offers("seat") && t("situation.seat", { wind: t(`wind.${now.seat}`) }),
    offers("self_draw") && t(`field.self_draw.${now.self_draw}`),
    offers("round") && now.round && t("situation.round", { wind: t(`wind.${now.round}`) }),
    ...rules.flags.filter(({ id }) => now.flags.includes(id)).map(({ name }) => name),
    ...COUNTERS.filter((id) => offers(id) && (now[id] || id === "honba")).map((id) =>
      t(`sheet.${id}`, { count: now[id] ?? 0 }),
    ),
  ];
  const text = h("span", {}, parts.filter(Boolean).join(" · "));
  return h("button.premises", { onclick }, text, " ", h("b", {}, t("situation.change")));
}
