// An American card: typed or opened from a file, with a key and each line drawn as tiles.

import { fileButton } from "../lib/controls.js";
import { fill, h, readFile } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { examplesOf, exampleView } from "./patterns.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { Slot } from "./controls.js" */

const KEY = {
  "id | 25 | X | FF 222a 444b 6666c DDa": "line",
  "X  C": "exposure",
  "1–9 + a b c": "suits",
  "F  N E W S": "honours",
  "R G 0  Da": "dragons",
  "| shift=any": "shift",
};

/**
 * Returns the control, and what to call with the rules once a card has been accepted.
 * @param {Slot} slot
 * @returns {[Child, (rules: Rules) => void]}
 */
export function cardControl({ label, key, value, onChange, rules }) {
  /** @type {HTMLTextAreaElement} */
  const text = h("textarea.mono", {
    value,
    rows: 8,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": label,
    "data-key": key,
    onchange: () => onChange(text.value, true),
  });
  /** @param {File} file */
  const open = async (file) => {
    text.value = await readFile(file);
    onChange(text.value, true);
  };
  const legend = Object.entries(KEY).map(([example, id]) => [
    h("dt.mono", {}, example),
    h("dd", {}, named("card", id)),
  ]);
  const preview = h(".stack.card-preview");
  /** @param {Rules} accepted */
  async function show(accepted) {
    const { examples } = await examplesOf(accepted).catch(() => ({ examples: [] }));
    const lines = accepted.patterns.filter(({ unit }) => unit === "points");
    /** @param {Api.Pattern} line */
    const drawn = ({ id, name, value }) => {
      const example = examples.find(({ pattern }) => pattern === id);
      return h(
        "div",
        {},
        h(".spread", {}, h("b", {}, name), value),
        example && exampleView(example, accepted),
      );
    };
    fill(preview, lines.map(drawn));
  }
  show(rules);
  const element = h(
    ".stack",
    {},
    text,
    fileButton(t("card.open"), open, { look: "small" }),
    h("details", {}, h("summary", {}, t("card.key")), h("dl.card-key", {}, legend)),
    h("details", {}, h("summary", {}, t("card.preview")), preview),
  );
  return [element, show];
}
