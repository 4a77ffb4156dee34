// A control for each type of field that a game's events can have.

import { chip, row, segmented, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { reasonName, windName } from "./words.js";

// One tap for the usual values of these units. Any other is typed.
const USUAL = {
  han: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13],
  fu: [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110],
  yakuman: [1, 2, 3],
};

export const labelOf = (field) => named("event", field.id);

export const captioned = (label, control, hint) =>
  h(".field", {}, h("span", {}, label, hint && h("small.muted", {}, ` ${hint}`)), control);

/** Typing calls `onChange` without a redraw, which would put a phone's keyboard away. */
function numberInput({ label, value, onChange, key, signed }) {
  const oninput = ({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber);
  const attributes = { "aria-label": label, "data-key": key, value: value ?? "", oninput };
  // The number pads of some phones have no minus.
  return h("input", {
    type: "number",
    step: "any",
    inputmode: signed ? null : "decimal",
    ...attributes,
  });
}

export function playerPicker({ label, players, value, onChange, key, optional, among, first }) {
  const choices = players
    .map((name, player) => [player, h("bdi", {}, name)])
    .filter(([player]) => !among || among.includes(player));
  return segmented({
    label,
    key,
    value,
    onChange,
    optional,
    choices: first ? [first, ...choices] : choices,
  });
}

// Each takes the field, and { value, set, type, players, key }. `set` redraws; `type` does not.
const CONTROLS = {
  player: (field, { value, set, players, key }) =>
    playerPicker({
      label: labelOf(field),
      players,
      value,
      onChange: set,
      key,
      optional: !field.required,
    }),

  players(field, { value, set, players, key }) {
    const chosen = value ?? [];
    const one = (name, player) =>
      chip({
        label: h("bdi", {}, name),
        key: `${key}.${player}`,
        pressed: chosen.includes(player),
        onChange: (on) => set(on ? [...chosen, player].sort() : chosen.filter((p) => p !== player)),
      });
    return h(".picks.even", { role: "group", "aria-label": labelOf(field) }, players.map(one));
  },

  choice(field, { value, set, key }) {
    const one = ({ id, description }) =>
      chip({
        label: field.id === "round" ? windName(id) : reasonName(id),
        title: description,
        key: `${key}.${id}`,
        pressed: value === id,
        onChange: (on) => set(on ? id : undefined),
      });
    return h(".picks", { role: "group", "aria-label": labelOf(field) }, field.choices.map(one));
  },

  amounts(field, { value, type, players, key }) {
    const amounts = players.map((_, player) => value?.[player]);
    const one = (name, player) => {
      const onChange = (amount) => {
        amounts[player] = amount;
        type(
          amounts.some((each) => each !== undefined) ? amounts.map((each) => each ?? 0) : undefined,
        );
      };
      const label = `${labelOf(field)}: ${name}`;
      const input = numberInput({
        label,
        value: amounts[player],
        onChange,
        key: `${key}.${player}`,
        signed: true,
      });
      return h("label.gain-input", {}, h("bdi", {}, name), input);
    };
    return h(".picks.even", {}, players.map(one));
  },

  totals(field, { value, set, type, key }) {
    const totals = { ...value };
    const change = (id, apply) => (number) => {
      if (number === undefined) delete totals[id];
      else totals[id] = number;
      apply(Object.keys(totals).length ? { ...totals } : undefined);
    };
    const one = ({ id }) => {
      const [label, usual] = [named("total", id), USUAL[id] ?? []];
      const tap = (number) =>
        h(
          "button.chip",
          {
            "aria-pressed": totals[id] === number,
            "data-key": `${key}.${id}.${number}`,
            onclick: () => change(id, set)(totals[id] === number ? undefined : number),
          },
          number,
        );
      const chips = usual.map(tap);
      const onChange = (number) => {
        for (const [at, each] of chips.entries())
          each.setAttribute("aria-pressed", usual[at] === number);
        change(id, type)(number);
      };
      const value = usual.includes(totals[id]) ? undefined : totals[id];
      const typed = numberInput({ label, value, onChange, key: `${key}.${id}` });
      if (usual.length) typed.placeholder = t("sheet.otherValue");
      return captioned(label, h(".total", { role: "group", "aria-label": label }, chips, typed));
    };
    return h(".stack", {}, field.choices.map(one));
  },

  count: (field, { value, type, key }) =>
    numberInput({ label: labelOf(field), value, onChange: type, key }),

  text: (field, { value, type, key }) =>
    h("input", {
      "aria-label": labelOf(field),
      "data-key": key,
      maxlength: 500,
      value: value ?? "",
      oninput: ({ target }) => type(target.value || undefined),
    }),
};
// A liability by pattern, which only the API can enter, is kept until a player is picked.
CONTROLS.liable = CONTROLS.player;

export const bareControl = (field, context) => CONTROLS[field.type](field, context);

export function fieldControl(field, context) {
  if (field.type !== "boolean") return captioned(labelOf(field), bareControl(field, context));
  const onChange = (on) => context.set(on || undefined);
  const label = labelOf(field);
  return row(label, toggle({ label, checked: Boolean(context.value), onChange, key: context.key }));
}
