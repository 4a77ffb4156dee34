// House rules that the player keeps under a name.

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadRules } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { device } from "../lib/storage.js";

/** @import { Dialog } from "../lib/dialog.js" */
/** @import { Rules } from "../lib/engine.js" */

export const savedRules = () => device.get("savedRules") ?? [];

/** @param {string} name */
export const forgetRules = (name) =>
  device.set(
    "savedRules",
    savedRules().filter((each) => each.name !== name),
  );

/**
 * Under their name, or else as the changes that go with their preset.
 * @param {Rules} rules
 */
export function keep(rules) {
  const { id, overrides: options, saved: name } = rules;
  if (name === undefined) device.set(`options.${id}`, options);
  else
    device.set("savedRules", [
      { id, options, name },
      ...savedRules().filter((x) => x.name !== name),
    ]);
  return rules;
}

/** @param {Rules} rules @param {Api.Options} options */
export const withOptions = (rules, options) => loadRules(rules.id, options, rules.saved).then(keep);

/**
 * Other rules that have the name keep it.
 * @param {Rules} rules
 * @param {string} name
 */
export function keepAs(rules, name) {
  /** @param {string} tried */
  const isTaken = (tried) =>
    savedRules().some(
      (each) =>
        each.name === tried && (each.id !== rules.id || !same(each.options, rules.overrides)),
    );
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name} (${count})`;
  return keep({ ...rules, saved: free });
}

/**
 * Resolves to the rules under their new name, or to nothing.
 * @param {Rules} rules
 */
export function askName(rules) {
  const input = h("input", { required: true, pattern: ".*\\S.*", maxlength: 80, dir: "auto" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close(keepAs(rules, input.value.trim()));
  };
  const save = h("button.button.primary", { type: "submit" }, t("save"));
  const body = h("form.stack", { onsubmit }, h("label.field", {}, t("rules.name"), input), save);
  /** @type {Dialog<Rules>} */
  const dialog = openDialog({ title: t("rules.saveAs"), body });
  input.focus();
  return dialog.closed;
}

/**
 * Rules from a link or a file are kept. They take the place of the player's own only if asked to.
 * @param {Rules} received
 * @param {string | undefined} name
 * @param {Rules} current
 * @param {(rules: Rules) => void} use
 */
export async function receiveRules(received, name, current, use) {
  const isPlain = !name && !Object.keys(received.overrides).length;
  const kept = isPlain
    ? received
    : keepAs(received, name || t("rules.sent", { name: received.name }));
  const hasOwn = Object.keys(current.overrides).length > 0;
  if (!hasOwn || (current.id === kept.id && same(current.overrides, kept.overrides)))
    return use(kept);
  if (current.saved === undefined) keep(current);
  const accept = () => {
    use(kept);
    dialog.close();
  };
  /** @type {Dialog} */
  const dialog = openDialog({
    title: t("rules.received"),
    body: h("p", {}, t("rules.receivedAbout", { name: kept.saved ?? kept.name })),
    footer: [
      button(t("rules.keepMine"), () => dialog.close()),
      button(t("rules.useThem"), accept, { look: "primary" }),
    ],
  });
}
