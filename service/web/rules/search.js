import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

export const searchBox = (oninput) =>
  h("input", { type: "search", placeholder: t("search"), "aria-label": t("search"), oninput });

const fold = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** Whether every word in the box starts a word of these texts. Chinese and Japanese match anywhere. */
export function matches(box, texts) {
  const haystack = fold(` ${texts.join(" ")}`);
  return fold(box.value)
    .split(" ")
    .every((word) => new RegExp(/^[a-z]/.test(word) ? `[^a-z]${word}` : word).test(haystack));
}
