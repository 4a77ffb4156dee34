// The dialog in which staff fill in a step. A refusal leaves it open, with all that was typed.

import { problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { loadRules, rulesFields } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { device } from "../lib/storage.js";
import { rulesBar } from "../rules/index.js";
import { newKey } from "../sheet/outbox.js";

/** @import { Rules } from "../lib/engine.js" */
/** @typedef {Record<string, any>} Values */
/**
 * @typedef {{ id: string, label?: string, type?: "text" | "number" | "date" | "lines" | "checkbox",
 *   choices?: [string, string][], names?: string[], required?: boolean }} Field
 */

let lists = 0;

/** @param {Field} field @param {Values} values Written into. A blank is left out. */
export function fieldOf({ id, label, type = "text", choices, names, required }, values) {
  const caption = label ?? t(/** @type {"form.name"} */ (`form.${id}`));
  /** @type {Listener<HTMLInputElement>} */
  const oninput = ({ target: { value, checked } }) => {
    const typed = type === "number" && value ? Number(value) : value.trim() || undefined;
    values[id] = type === "checkbox" ? checked : typed;
  };
  const common = { required, oninput, "data-key": id, "aria-label": caption };
  if (type === "checkbox")
    return h("label.tick", {}, h("input", { ...common, type, checked: values[id] }), caption);
  const [list, value] = [names && `names-${++lists}`, values[id] ?? ""];
  const options = choices?.map(([choice, text]) => h("option", { value: choice }, text));
  /** @type {Values} */
  const attributes = { ...common, value: value || (choices ? choices[0][0] : value) };
  if (choices) values[id] = attributes.value || undefined;
  const control = options
    ? h("select", attributes, options)
    : type === "lines"
      ? h("textarea", { ...attributes, rows: 8 })
      : h("input", { ...attributes, type, list, step: "any", autocomplete: "off", dir: "auto" });
  const suggestions = names?.map((name) => h("option", { value: name }));
  return h("label.field", {}, caption, control, list && h("datalist", { id: list }, suggestions));
}

/**
 * The picker of rules. It writes a request's `rules` and `options` into `values`.
 * @param {Values} values
 * @param {(rules: Rules) => void} [onChange]
 */
export function rulesField(values, onChange) {
  const element = h(".new-game", {}, h(".spinner"));
  /** @param {Rules} rules */
  function draw(rules) {
    Object.assign(values, { options: undefined }, rulesFields(rules));
    fill(element, rulesBar(rules, draw));
    onChange?.(rules);
  }
  const { id, options } = values.rules
    ? { id: values.rules, options: values.options }
    : (device.get("rules") ?? { id: "tenhou" });
  loadRules(id, options).then(draw, (error) => fill(element, problemNotice(error)));
  return element;
}

/**
 * `save` gets a key, with which a second tap or a retry counts once.
 * @param {string} title
 * @param {Child} body
 * @param {(key: string) => Promise<unknown>} save
 * @param {{ label?: string, more?: Child }} [footer]
 */
export function openForm(title, body, save, { label = t("save"), more } = {}) {
  const [key, said] = [newKey(), h("div")];
  const submit = h("button.button.primary", { type: "submit" }, label);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await save(key);
      dialog.close();
    } catch (error) {
      fill(said, problemNotice(error)).scrollIntoView({ block: "nearest" });
    }
    submit.disabled = false;
  }
  const form = h("form.stack", { onsubmit }, body, said, submit, more);
  const dialog = openDialog({ title, body: form, holdsWork: true });
  return dialog;
}

/**
 * A form whose fields are a step's own. `step` has its kind, and any values to start from.
 * @param {import("./desk.js").Desk} desk
 * @param {string} title
 * @param {Values} step
 * @param {Field[]} fields
 * @param {string} [about]
 */
export const openStep = (desk, title, step, fields, about) =>
  openForm(
    title,
    [about && h("p.muted", {}, about), fields.map((field) => fieldOf(field, step))],
    (key) => desk.take(/** @type {Api.ClubStep} */ (step), key),
  );

/**
 * `choicesOf("by", ["sum"])` takes its words from `by.sum`.
 * @param {string} kind
 * @param {string[]} ids
 * @returns {[string, string][]}
 */
export const choicesOf = (kind, ids) =>
  ids.map((id) => [id, t(/** @type {"by.sum"} */ (`${kind}.${id || "usual"}`))]);

/** @param {string} text */
export const linesOf = (text = "") => text.split("\n").flatMap((line) => line.trim() || []);
