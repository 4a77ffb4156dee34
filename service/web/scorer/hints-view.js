// What would change the score, and how far an unfinished hand has to go.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { only } from "../lib/objects.js";
import { tile, tileRun, withTiles } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { rearrange } from "./hand.js";
import { HAND_FIELDS } from "./situation.js";

/** @import { Context } from "./index.js" */

const SHOWN = 3;
// The answer itself, or the list of lines, says these.
const SAID_ELSEWHERE = ["wait", "wait_fails", "nearest_line"];

/**
 * In a game, the table has already said who won, how, and under which rules.
 * @param {Api.Request} change
 * @param {Context} context
 */
function canApply({ options, flags = [], ...fields }, { rules, fixed, onOptions }) {
  const offered = flags.every((flag) => rules.flags.some(({ id }) => id === flag));
  return offered && (!options || onOptions) && !Object.keys(fields).some((id) => id in fixed);
}

/** @param {Api.Request} change @param {Context} context */
function apply({ options, ...fields }, { store, setAll, rules, onOptions }) {
  if (options) return onOptions?.(options);
  if ("concealed" in fields) store.edit((draft) => rearrange(draft, fields, rules));
  setAll(only(fields, (id) => !HAND_FIELDS.includes(id)));
}

/** @param {Api.Explanation} explanation */
function distanceView({ shanten, useful, discards }) {
  if (shanten === null || shanten < 0 || (shanten === 0 && !discards.length)) return null;
  /** @param {(typeof discards)[number]} best */
  const discard = (best) =>
    h(
      "li.discard",
      {},
      tile(best.tile),
      h("small.muted", {}, t("hints.left", { count: best.left })),
      tileRun(best.useful),
    );
  const best = discards.filter((each) => each.shanten === shanten).slice(0, SHOWN);
  return [
    h("h2", {}, shanten ? t("hints.shanten", { count: shanten }) : t("hints.ready")),
    h("h3", {}, t(best.length ? "hints.discards" : "hints.useful")),
    best.length ? h("ul.stack", {}, best.map(discard)) : tileRun(useful),
  ];
}

/** @param {Api.Explanation["lines"][number]} line */
const lineView = ({ name, groups, away }) =>
  h(
    "li.card-line",
    {},
    h(".spread", {}, h("b", {}, name), h("small.muted", {}, t("hints.away", { count: away }))),
    h(".cluster", {}, groups.map(splitTiles).map(tileRun)),
  );

/** @param {Api.Explanation} explanation @param {Context} context @returns {Child[]} */
export function hintsView(explanation, context) {
  /** @param {Api.Hint} hint */
  const item = ({ code, message, change }) =>
    h(
      "li.hint",
      { "data-hint": code },
      h("p", {}, withTiles(message)),
      change &&
        canApply(change, context) &&
        button(t("hints.apply"), () => apply(change, context), { look: "small" }),
    );
  const hints = explanation.hints.filter(({ code }) => !SAID_ELSEWHERE.includes(code)).map(item);
  const lines = explanation.lines.slice(0, SHOWN);
  return [
    distanceView(explanation),
    lines.length > 0 && [h("h2", {}, t("hints.lines")), h("ul.stack", {}, lines.map(lineView))],
    hints.length > 0 && [h("h2", {}, t("hints.title")), h("ul", {}, hints.slice(0, SHOWN))],
    hints.length > SHOWN &&
      h("details.more", {}, h("summary", {}, t("situation.more")), h("ul", {}, hints.slice(SHOWN))),
  ];
}
