// The patterns of the rules in force: what each means, and a hand that earns it.

import { problemNotice, searchBox } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { engine, patternsOf, rulesFields } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { tileRun } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { withUnit } from "../scorer/words.js";
import { matches } from "./search.js";

/** @import { Rules } from "../lib/engine.js" */

/** @type {WeakMap<Rules, Promise<Api.Examples>>} */
const asked = new WeakMap();

/** @param {Rules} rules */
export function examplesOf(rules) {
  const answer = asked.get(rules) ?? engine.examples(rulesFields(rules));
  asked.set(rules, answer);
  answer.catch(() => asked.delete(rules));
  return answer;
}

/** @param {Api.Examples["examples"][number]} example @param {Api.Rules} rules */
export function exampleView({ pattern, request, score }, rules) {
  const lit = score.patterns.filter(({ id }) => id === pattern).flatMap(({ groups }) => groups);
  /** @param {(typeof score.groups)[number]} group @param {number} at */
  const run = ({ tiles }, at) =>
    h(
      "span",
      { class: lit.length > 0 && !lit.includes(at) && "unlit" },
      tileRun(splitTiles(tiles)),
    );
  const shown = ["bonus", "dora_indicators", "ura_indicators"].filter((id) => request[id]);
  const how = [
    request.self_draw && rules.family !== "american" && t("field.self_draw.true"),
    request.seat &&
      t("situation.seat", { wind: t(`wind.${/** @type {Api.Seat} */ (request.seat)}`) }),
    ...Object.entries(rules.condition_flags).map(
      ([id, name]) => [request.flags].flat().includes(id) && name,
    ),
  ];
  return h(
    ".example",
    {},
    h(".cluster", {}, score.groups.map(run)),
    shown.map((id) =>
      h(
        ".cluster",
        {},
        h("small.muted", {}, rules.fields.find((field) => field.id === id)?.name),
        tileRun(splitTiles(String(request[id]))),
      ),
    ),
    h("small.muted", {}, how.filter(Boolean).join(" · ")),
  );
}

/** @param {Rules} rules @param {string} id */
function loadedExample(rules, id) {
  const place = h("div", {}, h(".spinner"));
  examplesOf(rules).then(
    ({ examples }) => {
      const found = examples.find(({ pattern }) => pattern === id);
      fill(
        place,
        found ? exampleView(found, rules) : h("small.muted", {}, t("patterns.noExample")),
      );
    },
    (error) => fill(place, problemNotice(error)),
  );
  return place;
}

/** @param {Api.Pattern} pattern */
function worthOf({ value, open_value, closed_only, unit }) {
  const differs = open_value !== null && open_value !== value;
  const open = differs && t("patterns.open", { value: withUnit(open_value, unit) });
  return [withUnit(value, unit), closed_only ? t("patterns.closed") : open]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Rules} rules @param {string} id */
export function openPattern(rules, id) {
  const pattern = patternsOf(rules).find((each) => each.id === id);
  if (!pattern) return;
  const body = [h("p", {}, pattern.meaning), h("p.muted", {}, worthOf(pattern))];
  openDialog({ title: pattern.name, body: [body, loadedExample(rules, id)] });
}

/** @param {Rules} rules */
export function openPatterns(rules) {
  const [list, search] = [h("div"), searchBox(() => draw())];
  /** @param {Api.Pattern} pattern */
  const entry = (pattern) => {
    const { id, name, native_name: native, meaning } = pattern;
    const text = h(
      "span.item-text",
      {},
      h("b", {}, name),
      !name.includes(native) && [" ", h("span.native", {}, native)],
      " ",
      h("small", {}, meaning),
      h("small", {}, worthOf(pattern)),
    );
    /** @type {Listener<HTMLDetailsElement>} */
    const ontoggle = ({ target }) => target.children[1] ?? target.append(loadedExample(rules, id));
    return h("details.pattern", { ontoggle }, h("summary.item", {}, text));
  };
  function draw() {
    const found = rules.patterns.filter(({ id, name, native_name, meaning }) =>
      matches(search.value, [id, name, native_name, meaning]),
    );
    fill(list, found.length ? found.map(entry) : h("p.muted", {}, t("rules.nothing")));
  }
  draw();
  openDialog({ title: t("patterns.title"), body: [search, list], size: "tall" });
}
