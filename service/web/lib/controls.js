// Small controls. They hold no state: the caller draws them anew, and `key` keeps the focus.

import { h } from "./dom.js";
import { formatNumber, t } from "./i18n.js";
import { icon } from "./icons.js";

/** `look` is a class: "primary", "quiet", "danger", "small". */
export function button(label, onclick, { icon: name, look, key, ...attributes } = {}) {
  const all = { class: look, onclick, "data-key": key, ...attributes };
  return h("button.button", all, name && icon(name), h("span", {}, label));
}

export function iconButton(name, label, onclick, { key = label, ...attributes } = {}) {
  const all = { "aria-label": label, title: label, onclick, "data-key": key, ...attributes };
  return h("button.icon-button", all, icon(name));
}

/** One of a few. `choices` are `[value, label]`; if `optional`, a second tap chooses none. */
export function segmented({ label, choices, value, onChange, optional, key = label }) {
  const segment = ([choice, text]) => {
    const onclick = () => onChange(optional && choice === value ? undefined : choice);
    const attributes = { "aria-pressed": choice === value, "data-key": `${key}.${choice}` };
    return h("button", { ...attributes, onclick }, text);
  };
  return h(".segmented", { role: "group", "aria-label": label }, choices.map(segment));
}

/** On or off. */
export function chip({ label, pressed, onChange, key = label, ...attributes }) {
  const all = { "aria-pressed": pressed, "data-key": key, onclick: () => onChange(!pressed) };
  return h("button.chip", { ...all, ...attributes }, pressed && icon("check"), label);
}

export function toggle({ label, checked, onChange, key = label }) {
  const attributes = { role: "switch", "aria-checked": checked, "aria-label": label };
  return h("button.switch", { ...attributes, "data-key": key, onclick: () => onChange(!checked) });
}

export function stepper({ label, value, onChange, min = 0, max = 99, key = label }) {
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

/** One of many. `choices` are `[value, label]`, and the values may be of any type. */
export function select({ label, choices, value, onChange, key = label }) {
  const onchange = (event) => onChange(choices[event.target.selectedIndex][0]);
  const options = choices.map(([choice, text]) =>
    h("option", { selected: choice === value }, text),
  );
  return h("select", { "aria-label": label, "data-key": key, onchange }, options);
}

/** A caption beside its control. */
export const row = (label, control, hint) =>
  h(".row", {}, h(".row-label", {}, label, hint && h("small", {}, hint)), control);

/** `tone` is "warning" or "problem". */
export function notice(text, { tone = "warning", action } = {}) {
  const role = tone === "problem" ? "alert" : null;
  return h(".notice", { class: tone, role }, icon("alert"), h("p", {}, text), action);
}

/** Copies text. Over plain http there is no clipboard API, so `input` must show the text. */
export async function copyFrom(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
