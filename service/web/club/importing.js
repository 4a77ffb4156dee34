// Past results from a spreadsheet, with a preview of how it was understood.

import { fileButton, notice, problemNotice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatList, formatSigned, named, t } from "../lib/i18n.js";
import { asApiError } from "../lib/problem.js";
import { choicesOf, fieldOf, openForm, rulesField } from "./form.js";
import { dayText, usualRules } from "./games.js";

/** @import { Desk } from "./desk.js" */
/** @import { Field, Values } from "./form.js" */

const MOST_WARNINGS = 20;

/** What can be said where a file is unclear. @returns {Field[]} */
const hints = () => [
  { id: "dates", choices: choicesOf("dates", ["", "day-first", "month-first"]) },
  { id: "decimal", choices: choicesOf("decimal", ["", "point", "comma"]) },
  { id: "figures", choices: choicesOf("figures", ["", "scores", "gains", "results"]) },
  { id: "encoding", names: ["cp1252", "cp932", "gb18030", "cp950", "cp949"] },
  { id: "sheet" },
  { id: "ignore" },
  { id: "day", type: "date" },
];

/** @param {Api.ImportReport} report */
function preview({ added, already_there, columns, names, first_games, warnings }) {
  /** @param {"member" | "new"} kind */
  const people = (kind) => {
    const some = names.filter(({ read_as }) => read_as === kind);
    const shown = some.map(({ written, name }) =>
      written === name ? name : `${written} → ${name}`,
    );
    return (
      some.length > 0 && h("p", {}, h("strong", {}, t(`import.${kind}`)), " ", formatList(shown))
    );
  };
  /** @param {(typeof columns)[number]} column */
  const column = ({ column: letter, heading, read_as }) =>
    h(
      "span.badge",
      { class: read_as === "ignored" && "over" },
      `${heading || letter} → ${named("column", read_as)}`,
    );
  /** @param {(typeof first_games)[number]} game */
  const game = ({ day, players, results }) =>
    h(
      "li",
      {},
      `${dayText(day)}: ${formatList(players.map((name, at) => `${name} ${formatSigned(results[at])}`))}`,
    );
  return [
    h("h3", {}, t("import.counts", { added, already: already_there })),
    warnings.slice(0, MOST_WARNINGS).map(({ message }) => notice(message)),
    warnings.length > MOST_WARNINGS &&
      notice(t("import.moreWarnings", { count: warnings.length - MOST_WARNINGS })),
    h(".cluster", {}, columns.map(column)),
    people("member"),
    people("new"),
    h("ul.rows", {}, first_games.map(game)),
  ];
}

/** @param {Desk} desk @param {File} file */
async function openImport(desk, file) {
  /** @type {Values} */
  const values = { ...(await usualRules(desk)) };
  const request = () => ({ ...values, ignore: values.ignore?.split(/\s*,\s*/) });
  const [shown, fields] = [h(".stack"), hints()];
  const inputs = h(
    ".stack",
    { onchange: look },
    fields.map((field) => fieldOf(field, values)),
  );
  const unclear = h("details", {}, h("summary", {}, t("import.hints")), inputs);
  let looks = 0;
  async function look() {
    const own = ++looks;
    fill(shown, h(".spinner"));
    const view = await desk.api.importResults(file, request(), true).then(preview, (error) => {
      unclear.open ||= fields.some(({ id }) => id === asApiError(error).field);
      return problemNotice(error);
    });
    if (own === looks) fill(shown, view);
  }
  const add = () => desk.api.importResults(file, request(), false).finally(() => desk.refresh());
  openForm(file.name, [rulesField(values, look), shown, unclear], add, {
    label: t("lobby.import"),
  });
}

/** A copy, since the browser cannot read a file again once it has been saved anew. @param {Desk} desk */
export const importButton = (desk) =>
  fileButton(
    t("import.title"),
    async (file) => openImport(desk, new File([await file.arrayBuffer()], file.name)),
    {
      icon: "sheet",
      look: "small",
    },
  );
