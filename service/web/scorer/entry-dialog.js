// Entering tiles by taps or by typing.

import { api, errorText } from "../lib/api.js";
import { button, chip, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { named, t } from "../lib/i18n.js";
import { kindOf } from "../lib/tiles.js";
import { rulesFields } from "./evaluate.js";
import * as hands from "./hand.js";
import { handView } from "./hand-view.js";
import { picker, tilesOf } from "./picker.js";

/** What a tap on `code` adds: itself, or a meld that starts there. */
function tilesFor(mode, code) {
  if (!(mode in hands.MELD_SIZES)) return [code];
  const shape = hands.meldShapes(mode, code).at(-1) ?? [];
  return shape.map((kind, at) => (at === shape.indexOf(kindOf(code)) ? code : kind));
}

function canAdd(mode, code, { hand, rules, size }) {
  const { held, bonus } = hands.inSet(rules, code);
  const added = tilesFor(mode, code);
  const used = [...hands.codesOf(hands.pieces(hand)), ...added];
  if (!added.length || added.some((each) => hands.copiesLeft(each, used, rules) < 0)) return false;
  if (mode === "aside" || !held) return bonus && !(mode in hands.MELD_SIZES);
  return (
    hands.places(hand, rules) + (mode === "loose" ? 1 : hands.placesOfMeld(rules, mode)) <= size
  );
}

function add(hand, mode, code) {
  const added = tilesFor(mode, code).map((each) => hands.piece(each));
  if (mode in hands.MELD_SIZES) hand.melds.push({ kind: mode, pieces: added });
  else hand[mode === "aside" ? "bonus" : "concealed"].push(...added);
}

function removeWithMeld(hand, id) {
  for (const each of hands.meldOf(hand, id)?.pieces ?? [{ id }]) hands.take(hand, each.id);
}

function modesOf(rules) {
  const melds = rules.meld_kinds.filter((kind) => kind !== "added_kan");
  const byChoice = rules.tiles.some((entry) => entry.held && entry.bonus);
  return [
    ...melds.map((kind) => [kind, named("meld", kind)]),
    ...(byChoice ? [["aside", t("hand.bonus")]] : []),
  ];
}

/** `store` is `{ hand(), edit(fn), undo(), canUndo() }`. Resolves when the dialog closes. */
export function openEntryDialog(
  store,
  rules,
  { title = t("entry.title"), size = rules.hand_size, wild },
) {
  let mode = "loose";
  const dialog = openDialog({ title, size: "tall" });
  const [shown, keys] = [h(".entry-hand"), h(".stack.entry-keys")];
  const tally = h("span.tally.number", { role: "status" });
  const then =
    (action) =>
    async (...values) => {
      await action(...values);
      draw();
    };
  const onPick = then((code) => {
    store.edit((draft) => add(draft, mode, code));
    if (mode !== "aside") mode = "loose";
  });
  const modeChip = ([value, label]) => {
    const onChange = then((on) => {
      mode = on ? value : "loose";
    });
    return chip({ label, pressed: mode === value, onChange });
  };
  const undo = iconButton("undo", t("undo"), then(store.undo), { key: "entry.undo" });
  const type = iconButton(
    "keyboard",
    t("entry.type"),
    then(() => openTypingDialog(store, rules, { size, wild })),
  );

  function draw() {
    const hand = store.hand();
    const onTap = then((id) => store.edit((draft) => removeWithMeld(draft, id)));
    const label = (tile) => t("entry.remove", { tile });
    fill(
      shown,
      hands.pieces(hand).length
        ? handView(hand, { onTap, label })
        : h("p.muted", {}, t("entry.empty")),
    );
    fill(
      keys,
      h(
        "p.entry-hint",
        {},
        named(
          "entry.hint",
          hands.places(hand, rules) < size || mode === "aside" ? mode : "full",
          t("entry.hint.meld"),
        ),
      ),
      h(".modes", { role: "group", "aria-label": t("tile.meld") }, modesOf(rules).map(modeChip)),
      picker(tilesOf(rules), {
        onPick,
        allows: (code) => canAdd(mode, code, { hand, rules, size }),
      }),
    );
    shown.scrollTop = shown.scrollHeight;
    tally.textContent = `${hands.places(hand, rules)} / ${size}`;
    undo.setAttribute("aria-disabled", !store.canUndo());
  }

  fill(dialog.body, shown, keys);
  fill(
    dialog.footer,
    type,
    undo,
    tally,
    button(t("done"), () => dialog.close(), { look: "primary" }),
  );
  draw();
  return dialog.closed;
}

export function openTypingDialog(store, rules, { size = rules.hand_size, wild }) {
  const plain = {
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  };
  const input = h("input.mono", {
    ...plain,
    value: hands.toLine(store.hand(), rules),
    placeholder: "234m 678p 55s 77z (123s) +7z",
  });
  const problem = h("p.error", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      const typed = hands.fromRequest(
        await api("/v1/parse", {
          body: { ...rulesFields(rules), hand: input.value, wild_tile: wild },
        }),
      );
      const isShort = hands.places(typed, rules) < rules.hand_size;
      if (size < rules.hand_size || (isShort && !/[+＋]/.test(input.value)))
        hands.setWinning(typed, null);
      typed.bonus.push(...store.hand().bonus.filter((each) => hands.inSet(rules, each.code)?.held));
      store.edit((draft) => Object.assign(draft, typed));
      dialog.close();
    } catch (error) {
      problem.textContent = errorText(error);
    }
  };
  const legend = {
    "123m 456p 789s": "suits",
    "1234z 567z": "honours",
    "0m": "red",
    "(345s)": "called",
    "[1111z]": "closed",
    "+4p": "winning",
  };
  const entries = Object.entries(legend).map(([example, key]) => [
    h("dt.mono", {}, example),
    h("dd", {}, t(`typing.${key}`)),
  ]);
  const form = h(
    "form.stack",
    { onsubmit },
    h("label.field", {}, t("hand.title"), input),
    problem,
    h("dl.legend", {}, entries),
    h("button.button.primary", { type: "submit" }, t("typing.use")),
  );
  const dialog = openDialog({ title: t("entry.type"), body: form });
  input.focus();
  return dialog.closed;
}
