// Small controls. They hold no state: the caller draws them anew, and `key` keeps the focus.

import { h } from "./dom.js";
import { formatNumber, t } from "./i18n.js";
import { icon } from "./icons.js";
import { asApiError, errorText } from "./problem.js";

/** @import { IconName } from "./icons.js" */

/**
 * @template T
 * @typedef {{ label: string, value: T, onChange: (value: T) => unknown, key?: string }} Control
 */
/** @typedef {{ icon?: IconName, look?: string, key?: string } & Attributes} ButtonOptions */

/**
 * `look` is a class: "primary", "quiet", "danger", "small".
 * @param {string} label
 * @param {(() => unknown) | undefined} onclick
 * @param {ButtonOptions} options
 */
export function button(label, onclick, { icon: name, look, key, ...attributes } = {}) {
  const all = { class: look, onclick, "data-key": key, ...attributes };
  return h("button.button", all, name && icon(name), h("span", {}, label));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {ButtonOptions} options
 */
export function iconButton(name, label, onclick, { key = label, ...attributes } = {}) {
  const all = { "aria-label": label, title: label, onclick, "data-key": key, ...attributes };
  return h("button.icon-button", all, icon(name));
}

/**
 * One of a few. `choices` are `[value, label]`; if `optional`, a second tap gives undefined.
 * @template T
 * @param {Control<T> & { choices: [T, Child][], optional?: boolean }} options
 */
export function segmented({ label, choices, value, onChange, optional, key = label }) {
  const segments = choices.map(([choice, text]) => {
    const onclick = () =>
      onChange(optional && choice === value ? /** @type {T} */ (undefined) : choice);
    const attributes = { "aria-pressed": choice === value, "data-key": `${key}.${choice}` };
    return h("button", { ...attributes, onclick }, text);
  });
  return h(".segmented", { role: "group", "aria-label": label }, segments);
}

/**
 * On or off.
 * @param {{ label: Child, pressed: boolean, onChange(on: boolean): void, key?: string, title?: string }} options
 */
export function chip({ label, pressed, onChange, key = String(label), ...attributes }) {
  const all = { "aria-pressed": pressed, "data-key": key, onclick: () => onChange(!pressed) };
  return h("button.chip", { ...all, ...attributes }, pressed && icon("check"), label);
}

/** @param {Omit<Control<boolean>, "value"> & { checked: boolean }} options */
export function toggle({ label, checked, onChange, key = label }) {
  const attributes = { role: "switch", "aria-checked": checked, "aria-label": label };
  return h("button.switch", { ...attributes, "data-key": key, onclick: () => onChange(!checked) });
}

/** @param {Control<number> & { min?: number, max?: number }} options */
export function stepper({ label, value, onChange, min = 0, max = 99, key = label }) {
  /** @param {"minus" | "plus"} name @param {number} by @param {boolean} stuck */
  const step = (name, by, stuck) =>
    iconButton(name, t(`step.${name}`, { label }), () => stuck || onChange(value + by), {
      key: `${key}.${name}`,
      "aria-disabled": stuck,
    });
  return h(
    ".stepper",
    { role: "group", "aria-label": label },
    step("minus", -1, value <= min),
    h("output", {}, formatNumber(value)),
    step("plus", 1, value >= max),
  );
}

/**
 * One of many. `choices` are `[value, label]`, and the values may be of any type.
 * @template T
 * @param {Control<T> & { choices: [T, string][] }} options
 */
export function select({ label, choices, value, onChange, key = label }) {
  /** @type {Listener<HTMLSelectElement>} */
  const onchange = ({ target }) => onChange(choices[target.selectedIndex][0]);
  const options = choices.map(([choice, text]) =>
    h("option", { selected: choice === value }, text),
  );
  return h("select", { "aria-label": label, "data-key": key, onchange }, options);
}

/** @param {() => void} oninput */
export const searchBox = (oninput) =>
  h("input", { type: "search", placeholder: t("search"), "aria-label": t("search"), oninput });

/**
 * A caption beside its control.
 * @param {Child} label
 * @param {Child} control
 * @param {Child} [hint]
 */
export const row = (label, control, hint) =>
  h(".row", {}, h(".row-label", {}, label, hint && h("small", {}, hint)), control);

/**
 * `tone` is "warning" or "problem".
 * @param {Child} text
 * @param {{ tone?: "warning" | "problem", action?: Child }} options
 */
export function notice(text, { tone = "warning", action } = {}) {
  const role = tone === "problem" ? "alert" : null;
  return h(".notice", { class: tone, role }, icon("alert"), h("p", {}, text), action);
}

/** @param {unknown} error @param {Child} [action] */
export const problemNotice = (error, action) =>
  notice(errorText(asApiError(error)), { tone: "problem", action });

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {ButtonOptions} [options]
 */
export function fileButton(label, onFile, options) {
  const onchange = async () => {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  const input = h("input", { type: "file", hidden: true, "aria-label": label, onchange });
  return [button(label, () => input.click(), options), input];
}

/**
 * Copies text. Over plain http there is no clipboard API, so `input` must show the text.
 * @param {HTMLInputElement} input
 */
export async function copyFrom(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
