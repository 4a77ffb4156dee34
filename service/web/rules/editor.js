// The house rules editor, made from the options' own descriptions.

import { button, chip, notice, problemNotice, searchBox } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { loadRules, patternsOf } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { asApiError, errorText } from "../lib/problem.js";
import { cardControl } from "./card.js";
import { control, valueText } from "./controls.js";
import { ownRules } from "./own.js";
import { payoutControl } from "./payout.js";
import { askName } from "./saved.js";
import { matches } from "./search.js";
import { shareRules } from "./share.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { Slot } from "./controls.js" */
/** @import { Schema } from "./schema.js" */

const COMMON = "common";
/** @param {Api.Option} option */
const groupOf = ({ common, group }) => (common ? COMMON : group);
// What decides a hand's score comes before what only concerns a whole game.
const FIRST_GROUPS = [
  COMMON,
  "This table's own",
  "Table",
  "Tiles",
  "Yaku",
  "Minimum",
  "Dora",
  "Fu and limits",
  "Scoring",
  "Patterns",
  "Payments",
];
const LONGEST = "local_yaku";
const MERGED = ["payout", "pattern_values", "instant"];
const SHORT = 80;

class Editor {
  problem = h(".editor-problem");
  filters = h(".spread");
  list = h("div");
  search = searchBox(() => this.draw());
  changedOnly = false;
  /** @type {Set<string>} */
  opened = new Set([COMMON]);
  turn = 0;
  /** Resolves to whether the last edit was accepted. */
  accepted = Promise.resolve(true);
  /** @type {(rules: Rules) => void} */
  showCard = () => {};

  /**
   * @param {Rules} preset
   * @param {Rules} rules
   * @param {(rules: Rules) => void} onChange
   * @param {() => Api.Request | null} handInView
   */
  constructor(preset, rules, onChange, handInView) {
    this.handInView = handInView;
    this.preset = preset;
    this.rules = rules;
    this.onChange = onChange;
    // As the server completed them: a link may give an option in short.
    const chosen = rules.options.filter(({ id }) => id in rules.overrides);
    this.overrides = Object.fromEntries(chosen.map(({ id, value }) => [id, value]));
  }

  /** Only options that the server accepts take effect. The rest stay on screen to be mended. */
  apply() {
    this.drawFilters();
    this.accepted = this.load(++this.turn);
  }

  /** @param {number} turn */
  async load(turn) {
    try {
      const rules = await loadRules(this.preset.id, { ...this.overrides }, this.rules.saved);
      if (turn !== this.turn) return true;
      this.rules = rules;
      fill(this.problem);
      this.onChange(rules);
      this.showCard(rules);
      // An entry that the preset has cannot be taken out, so it must come back into view.
      for (const { id, value } of rules.options.filter((option) => MERGED.includes(option.id)))
        if (id in this.overrides && !same(value, this.overrides[id])) {
          this.overrides[id] = value;
          this.draw();
        }
      return true;
    } catch (error) {
      const text = `${t("rules.notApplied")} ${errorText(asApiError(error))}`;
      const action = button(t("sheet.discard"), () => this.discard(), { look: "small" });
      if (turn === this.turn) fill(this.problem, notice(text, { tone: "problem", action }));
      return false;
    }
  }

  discard() {
    this.overrides = { ...this.rules.overrides };
    this.draw();
    this.apply();
  }

  /** An edit that is still being typed, or was refused, keeps the editor open. */
  mayClose() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const invalid = this.list.querySelector("input:invalid");
    return invalid instanceof HTMLInputElement ? invalid.reportValidity() : this.accepted;
  }

  /** @param {Api.Option} option @param {Slot} slot */
  controlFor({ id, schema, value: usual }, slot) {
    if (id === "payout") return payoutControl(schema, slot);
    if (id === "patterns" || id === "extras")
      return ownRules(schema, Object.assign(slot, { usual, handInView: this.handInView }));
    if (id !== "card") return control(schema, slot);
    const [element, show] = cardControl(slot);
    this.showCard = show;
    return element;
  }

  /** @param {Api.Option} option */
  optionView(option) {
    const { id, name: label, description, value: usual } = option;
    const editor = this;
    const [holder, difference] = [h(".option-control"), h(".difference")];
    const text = h(".row-label", {}, label, h("small", {}, description));
    const element = h(
      ".option",
      { role: "group", "aria-label": label, "data-option": id },
      text,
      holder,
      difference,
    );
    /** @param {unknown} value @param {boolean} [shown] */
    const onChange = (value, shown) => {
      if (same(value, usual)) delete this.overrides[id];
      else this.overrides[id] = value;
      draw(shown);
      this.apply();
    };
    /** @param {boolean} [shown] */
    const draw = (shown) => {
      const changed = id in this.overrides;
      const was = valueText(usual, this.preset);
      const reset = button(t("rules.reset"), () => onChange(usual), { look: "quiet small" });
      element.classList.toggle("changed", changed);
      fill(
        difference,
        changed && [
          h(
            "small",
            {},
            t("rules.was", { value: was.length > SHORT ? `${was.slice(0, SHORT)}…` : was }),
          ),
          reset,
        ],
      );
      if (!shown)
        fill(
          holder,
          this.controlFor(option, {
            label,
            key: id,
            value: changed ? this.overrides[id] : usual,
            onChange,
            get rules() {
              return editor.rules;
            },
          }),
        );
    };
    draw();
    return element;
  }

  /** @param {string} group @param {Api.Option[]} options @param {boolean} unfolded */
  groupView(group, options, unfolded) {
    const rows = h("div");
    const open = unfolded || this.opened.has(group);
    const drawRows = () =>
      rows.firstChild ??
      fill(
        rows,
        options.map((option) => this.optionView(option)),
      );
    /** @type {Listener<HTMLDetailsElement>} */
    const ontoggle = ({ target }) => {
      if (target.open) drawRows();
      if (!unfolded) this.opened[target.open ? "add" : "delete"](group);
    };
    if (open) drawRows();
    const summary = h(
      "summary",
      {},
      group === COMMON ? t("rules.common") : options[0].group_name,
      h("span.badge", { "data-group": group }),
    );
    return h("details.option-group", { open, ontoggle }, summary, rows);
  }

  drawFilters() {
    const count = Object.keys(this.overrides).length;
    /** @param {boolean} changedOnly */
    const onChange = (changedOnly) => Object.assign(this, { changedOnly }).draw();
    const resetAll = () => {
      Object.assign(this, { overrides: {}, changedOnly: false }).draw();
      this.apply();
    };
    fill(
      this.filters,
      chip({
        label: t("rules.changed", { count }),
        key: "changed",
        pressed: this.changedOnly,
        onChange,
      }),
      count > 0 && button(t("rules.resetAll"), resetAll, { look: "quiet small" }),
    );
    for (const badge of this.list.querySelectorAll("[data-group]")) {
      const changed = this.preset.options.filter(
        (option) =>
          groupOf(option) === badge.getAttribute("data-group") && option.id in this.overrides,
      );
      fill(badge, changed.length || null);
    }
  }

  draw() {
    const natives = new Map(patternsOf(this.rules).map((each) => [each.id, each.native_name]));
    /** @param {Api.Option} option */
    const words = ({ id, name, description, group_name, keywords, schema }) => {
      const { items = schema } = /** @type {Schema} */ (schema);
      const choices = /** @type {Schema} */ (items).enum?.map(
        (choice) => `${choice} ${valueText(choice, this.rules)} ${natives.get(choice) ?? ""}`,
      );
      return [id, name, description, group_name, keywords, choices ?? ""];
    };
    const found = this.preset.options.filter(
      (option) =>
        (!this.changedOnly || option.id in this.overrides) &&
        matches(this.search.value, words(option)),
    );
    const groups = [...new Set([...FIRST_GROUPS, ...found.map(groupOf)])];
    const unfolded = this.changedOnly || this.search.value.trim() !== "";
    const sections = groups.map((name) => {
      const options = found.filter((option) => groupOf(option) === name);
      options.sort((a, b) => Number(a.id === LONGEST) - Number(b.id === LONGEST));
      return options.length > 0 && this.groupView(name, options, unfolded);
    });
    fill(this.list, found.length ? sections : h("p.muted", {}, t("rules.nothing")));
    this.drawFilters();
  }
}

/**
 * Every accepted change goes to `onChange` at once.
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onChange
 * @param {() => Api.Request | null} handInView
 */
export async function openEditor(rules, onChange, handInView) {
  /** @type {Editor | undefined} */
  let shown;
  const dialog = openDialog({
    title: t("rules.houseOf", { name: rules.saved ?? rules.name }),
    body: h(".spinner"),
    size: "tall",
    mayClose: () => shown?.mayClose() ?? true,
  });
  try {
    const editor = new Editor(await loadRules(rules.id), rules, onChange, handInView);
    shown = editor;
    /** @type {(next: () => unknown) => () => Promise<unknown>} */
    const onceAccepted = (next) => async () => (await editor.mayClose()) && next();
    const name = async () => {
      const named = await askName(editor.rules);
      if (!named) return;
      editor.rules = named;
      dialog.heading.textContent = t("rules.houseOf", { name: named.saved });
      onChange(named);
    };
    fill(dialog.body, editor.search, editor.filters, editor.list);
    dialog.footer.before(editor.problem);
    fill(
      dialog.footer,
      button(t("rules.saveAs"), onceAccepted(name), { look: "small" }),
      button(
        t("rules.share"),
        onceAccepted(() => shareRules(editor.rules)),
        { look: "small" },
      ),
      button(t("done"), onceAccepted(dialog.close), { look: "primary" }),
    );
    editor.draw();
  } catch (error) {
    fill(dialog.body, problemNotice(error));
  }
}
