// Small pieces that the pages share: waiting, and being offline.

import { notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { errorText } from "../lib/problem.js";

/** @import { ApiError } from "../lib/problem.js" */

/** @param {ApiError | null} error */
export const connection = (error) =>
  error && notice(error.passing && !host.isDevice ? t("sheet.offline") : errorText(error));

/** @param {ApiError | null} error */
export function placeholder(error) {
  if (!error) return h(".empty", {}, h(".spinner"));
  return h(
    ".empty",
    {},
    icon("alert"),
    h("p", {}, error.status === 404 ? t("sheet.notFound") : errorText(error)),
    h("a.button", { href: host.href("games") }, t("nav.games")),
  );
}

/**
 * Whether `look()` has changed since it was last asked. A tap must not land on a vanishing button.
 * @param {() => unknown[]} look
 */
export function watch(look) {
  /** @type {unknown[]} */
  let drawn = [];
  return () => {
    const before = drawn;
    drawn = look();
    return drawn.some((each, at) => each !== before[at]);
  };
}
