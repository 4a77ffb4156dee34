// Why the hand is worth what it is: its patterns and fu. Touching one lights up its tiles.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { patternsOf } from "../lib/engine.js";
import { formatNumber, humanize, named, t, wordsFor } from "../lib/i18n.js";
import { tileRun } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { openPattern } from "../rules/patterns.js";
import { seatName, totalsText, withUnit } from "./words.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { Names } from "./words.js" */

/** @param {string} id */
function fuName(id) {
  const [, exposure, rank, size] =
    id.match(/^(open|concealed)_(simple|major)_(triplet|kan)$/) ?? [];
  return wordsFor("fu", rank, { set: wordsFor("fu", `${exposure}_${size}`) }) ?? named("fu", id);
}

/** @param {Api.Breakdown} breakdown @param {Rules} rules */
function itemised(breakdown, rules) {
  const groups = breakdown.groups.map((group) => tileRun(splitTiles(group.tiles)));
  const strip = h(".groups", {}, groups);
  strip.style.setProperty("--count", String(Math.max(14, strip.querySelectorAll(".tile").length)));
  strip.style.setProperty("--gaps", String(groups.length - 1));
  /** @type {Element | null} */
  let pressed = null;
  /** @param {Element} line @param {number[]} lit */
  const light = (line, lit) => {
    pressed?.setAttribute("aria-pressed", "false");
    pressed = pressed === line ? null : line;
    pressed?.setAttribute("aria-pressed", "true");
    for (const [at, group] of groups.entries()) {
      group.classList.toggle("lit", Boolean(pressed) && lit.includes(at));
      group.classList.toggle("unlit", Boolean(pressed) && !lit.includes(at));
    }
  };
  // What comes from the situation, such as riichi, has no tiles to light.
  /** @param {number[]} lit @param {Child} text @param {string} value @param {Child} [more] */
  const item = (lit, text, value, more) => {
    const parts = [h("span.item-text", {}, text), " ", h("span.item-value.number", {}, value)];
    /** @type {Listener<Element>} */
    const onclick = ({ currentTarget }) => light(currentTarget, lit);
    return h(
      "li",
      {},
      lit.length
        ? h("button.item", { "aria-pressed": false, onclick }, parts)
        : h(".item", {}, parts),
      more,
    );
  };
  const known = patternsOf(rules);
  /** @param {Api.Breakdown["patterns"][number]} scored */
  const pattern = ({ id, name, native_name: native, value, unit, groups: lit }) => {
    const meaning = known.find((other) => other.id === id)?.meaning;
    const title = h("b", {}, name === id ? humanize(id) : name);
    const text = [
      title,
      !name.includes(native) && [" ", h("span.native", {}, native)],
      " ",
      h("small", {}, meaning),
    ];
    const about = iconButton("info", t("patterns.about", { name }), () => openPattern(rules, id));
    return item(lit, text, withUnit(value, unit), known.some((other) => other.id === id) && about);
  };
  /** @param {Api.Breakdown["fu_items"][number]} counted */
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

/** @param {Api.Score} [score] */
export const hasBreakdown = (score) =>
  Boolean(score && (score.patterns.length || score.groups.length));

/** @param {Api.Score} score @param {Rules} rules @param {Names} names */
export function breakdownView(score, rules, names) {
  /** @param {[string, Api.Breakdown]} entry */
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
