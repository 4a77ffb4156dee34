// A table's own patterns and extras: the list, and the dialog in which one is made.

import { button, iconButton, problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { engine, loadRules, patternsOf } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { only } from "../lib/objects.js";
import { totalsText } from "../scorer/words.js";
import { adder, control, inner, patternIds, record, valueText } from "./controls.js";

/** @import { Dialog } from "../lib/dialog.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Schema } from "./schema.js" */
/** @typedef {Record<string, any>} Rule */
/** @typedef {Slot & { usual: any, handInView: () => Api.Request | null }} OwnSlot */

/** @param {OwnSlot} slot @param {string} prefix */
function freeId({ value }, prefix) {
  let count = 1;
  while (`${prefix}_${count}` in value) count++;
  return `${prefix}_${count}`;
}

/**
 * Throws if the engine refuses the rule. Otherwise says what it does to the hand in view.
 * @param {OwnSlot} slot
 * @param {string} id
 * @param {Rule} rule
 */
async function tried({ rules, key, value, handInView }, id, rule) {
  const options = { ...rules.overrides, [key]: { ...value, [id]: rule } };
  await loadRules(rules.id, options);
  const hand = key === "patterns" && handInView();
  const score =
    hand && (await engine.score({ ...hand, rules: rules.id, options }).catch(() => null));
  if (!score) return key === "patterns" && h("p.muted", {}, t("own.noHand"));
  const earns = score.patterns.some((pattern) => pattern.id === id);
  return h(
    "p.verdict-line",
    { class: earns && "earns" },
    t(earns ? "own.earns" : "own.misses", { total: totalsText(score) }),
  );
}

/** @param {Schema} schema @param {OwnSlot} slot @param {string} id @param {Rule} rule */
async function edit({ properties = {} }, slot, id, rule) {
  const verdict = h(".editor-problem", { role: "status" });
  const isNew = "when" in rule || slot.key === "extras";
  const first = ["name", ...(slot.key === "patterns" ? ["value"] : [])].filter(
    (key) => key in rule,
  );
  const others = only(
    properties,
    (key) => ![...first, "when"].includes(key) && (isNew || key !== "per"),
  );
  /** @returns {Promise<boolean>} */
  async function check() {
    const checked = rule;
    if (Object.values(rule.when ?? {}).includes(""))
      return !fill(verdict, h("p.muted", {}, t("own.needsTiles")));
    try {
      const said = await tried(slot, id, checked);
      if (checked === rule) fill(verdict, said);
      return true;
    } catch (error) {
      if (checked === rule) fill(verdict, problemNotice(error));
      return false;
    }
  }
  /** @type {Slot["onChange"]} */
  const onChange = (changed, shown) => {
    rule = changed;
    draft.value = rule;
    if (!shown) draw();
    check();
  };
  /** @type {Slot} */
  const draft = { rules: slot.rules, label: slot.label, key: "own", value: rule, onChange };
  function draw() {
    /** @param {string} key */
    const field = (key) => {
      const label = valueText(key, slot.rules);
      return h(
        ".field.option",
        {},
        label,
        control(properties[key], { ...inner(draft, key, label), label }),
      );
    };
    const when = "when" in rule && inner(draft, "when", t("own.when"));
    fill(
      dialog.body,
      first.map(field),
      when &&
        h(".field.option", {}, t("own.when"), record(properties.when, when, t("own.addCondition"))),
      h(
        ".field.option",
        {},
        t("own.effects"),
        record({ properties: /** @type {any} */ (others) }, draft),
      ),
    );
  }
  const save = async () => (await check()) && dialog.close(true);
  /** @type {Dialog<boolean>} */
  const dialog = openDialog({
    title: rule.name || (isNew && !(id in slot.value) ? slot.label : valueText(id, slot.rules)),
    footer: [
      button(t("cancel"), () => dialog.close()),
      button(t("save"), save, { look: "primary" }),
    ],
    size: "tall",
    holdsWork: true,
  });
  dialog.footer.before(verdict);
  draw();
  check();
  if (await dialog.closed) slot.onChange({ ...slot.value, [id]: rule });
}

/**
 * For the options `patterns` and `extras`.
 * @param {Schema} schema
 * @param {OwnSlot} slot
 */
export function ownRules({ additionalProperties: schema = {} }, slot) {
  const { value, usual, rules } = slot;
  const isPatterns = slot.key === "patterns";
  /** @param {[string, Rule]} entry */
  const entry = ([id, rule]) => {
    const extra = rules.extras.find((each) => each.id === id);
    const name = rule.name || extra?.name || valueText(id, rules);
    // One that the preset has can only be switched off.
    const remove = () =>
      slot.onChange(
        id in usual ? { ...value, [id]: { ...rule, off: true } } : only(value, (key) => key !== id),
      );
    return h(
      ".entry",
      {},
      h(rule.off ? "s" : "span", { dir: "auto" }, name),
      iconButton("edit", `${t("sheet.edit")}: ${name}`, () => edit(schema, slot, id, rule)),
      iconButton("close", `${t("remove")}: ${name}`, remove),
    );
  };
  const fresh = isPatterns ? { name: "", value: 1, when: {} } : { name: "", times: 2 };
  const add = () => edit(schema, slot, freeId(slot, isPatterns ? "pattern" : "extra"), fresh);
  /** @param {string} id */
  const change = (id) => {
    const { replaces = [] } = patternsOf(rules).find((each) => each.id === id) ?? {};
    edit(schema, slot, id, { replaces });
  };
  const unchanged = patternIds(rules).filter((id) => !(id in value));
  return h(
    ".nested",
    {},
    Object.entries(value).map(entry),
    button(t(isPatterns ? "own.addPattern" : "own.addExtra"), add, { icon: "plus", look: "small" }),
    isPatterns && adder(slot, unchanged, change, t("own.change")),
  );
}
