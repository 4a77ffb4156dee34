import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

export const searchBox = (oninput) =>
  h("input", { type: "search", placeholder: t("search"), "aria-label": t("search"), oninput });

const fold = (text) => text.normalize("NFKC").toLowerCase().replaceAll("_", " ");

/** Whether every word in the box is somewhere in these texts. */
export function matches(box, texts) {
  const haystack = fold(texts.join(" "));
  return fold(box.value)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
