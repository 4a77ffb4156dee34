// Why the hand is worth what it is: its patterns and fu. Touching one lights up its tiles.

import { h } from "../lib/dom.js";
import { formatNumber, humanize, named, t } from "../lib/i18n.js";
import { splitTiles, tileRun } from "../lib/tiles.js";
import { seatName, totalsText, withUnit } from "./answer-view.js";

function fuName(id) {
  const [, exposure, rank, size] =
    id.match(/^(open|concealed)_(simple|major)_(triplet|kan)$/) ?? [];
  return exposure ? t(`fu.${rank}`, { set: t(`fu.${exposure}_${size}`) }) : named("fu", id);
}

function itemised(breakdown, rules) {
  const groups = breakdown.groups.map((group) => tileRun(splitTiles(group.tiles)));
  const strip = h(".groups", {}, groups);
  strip.style.setProperty("--count", Math.max(14, strip.querySelectorAll(".tile").length));
  strip.style.setProperty("--gaps", groups.length - 1);
  let pressed = null;
  const light = (line, lit) => {
    pressed?.setAttribute("aria-pressed", false);
    pressed = pressed === line ? null : line;
    pressed?.setAttribute("aria-pressed", true);
    for (const [at, group] of groups.entries()) {
      group.classList.toggle("lit", Boolean(pressed) && lit.includes(at));
      group.classList.toggle("unlit", Boolean(pressed) && !lit.includes(at));
    }
  };
  // What comes from the situation, such as riichi, has no tiles to light.
  const item = (lit, text, value) => {
    const parts = [h("span.item-text", {}, text), " ", h("span.item-value.number", {}, value)];
    const onclick = ({ currentTarget }) => light(currentTarget, lit);
    return h(
      "li",
      {},
      lit.length
        ? h("button.item", { "aria-pressed": false, onclick }, parts)
        : h(".item", {}, parts),
    );
  };
  const known = [...rules.patterns, ...(rules.optional_patterns ?? [])];
  const pattern = ({ id, name, native_name: native, value, unit, groups: lit }) => {
    const meaning = known.find((other) => other.id === id)?.meaning;
    const title = h("b", {}, name === id ? humanize(id) : name);
    const text = [
      title,
      !name.includes(native) && [" ", h("span.native", {}, native)],
      " ",
      h("small", {}, meaning),
    ];
    return item(lit, text, withUnit(value, unit));
  };
  const fu = ({ id, value, group }) =>
    item(group === null ? [] : [group], fuName(id), formatNumber(value));
  const fuTotal = breakdown.fu_items.reduce((sum, { value }) => sum + value, 0);
  return [
    groups.length > 0 && strip,
    h("ul.items.patterns", {}, breakdown.patterns.map(pattern)),
    fuTotal > 0 &&
      h(
        ".fu",
        {},
        h("h3.spread", {}, t("fu.title"), h("span", {}, withUnit(fuTotal, "fu"))),
        h("ul.items", {}, breakdown.fu_items.map(fu)),
      ),
  ];
}

export const hasBreakdown = (score) =>
  Boolean(score && (score.patterns.length || score.groups.length));

export function breakdownView(score, rules, names) {
  const loser = ([seat, own]) =>
    h(
      "details.more",
      {},
      h("summary", {}, seatName(seat, names), h("span.badge", {}, withUnit(own.points, "points"))),
      itemised(own, rules),
    );
  return [
    h(".spread", {}, h("h2", {}, t("breakdown.title")), h("small.muted", {}, totalsText(score))),
    itemised(score, rules),
    Object.entries(score.others ?? {}).map(loser),
  ];
}
