// One player's hand within an event: by photo or taps, or as totals.

import { api } from "../lib/api.js";
import { button, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatList, named, t } from "../lib/i18n.js";
import { device } from "../lib/storage.js";
import { splitTiles, tileRun } from "../lib/tiles.js";
import { openEntryDialog } from "../scorer/entry-dialog.js";
import { rulesFields } from "../scorer/evaluate.js";
import { fromRequest, pieces, toRequest } from "../scorer/hand.js";
import { handStore } from "../scorer/hand-store.js";
import { mountScorer } from "../scorer/index.js";
import { HAND_FIELDS, resolve } from "../scorer/situation.js";
import { bareControl } from "./fields.js";

const RIICHI = ["riichi", "double_riichi"];
const pick = (object, keeps) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => keeps(key)));
const hasTiles = (hand) => ["hand", ...HAND_FIELDS].some((field) => hand?.[field]);

/** A game's own rules, as the scorer asks the server for them. */
const scorerRules = ({ request, ...rules }) => ({
  ...rules,
  id: request.rules,
  overrides: request.options,
});

/** What the game knows about a win, so that the scorer need not ask. */
function givens(win, { event, getState, rules, players, asksRiichi }, chosenFlags = []) {
  const state = getState();
  const seatOf = (player) => state.seats[player];
  const declared = event.riichi?.includes(win.winner);
  const derived = {
    seat: seatOf(win.winner) ?? "south",
    round: rules.seats.concat("north").includes(state.round) ? state.round : undefined,
    self_draw: win.discarder === null,
    discarder: seatOf(win.discarder),
    liable: seatOf(win.liable),
    honba: state.honba,
    riichi_sticks: state.riichi_sticks + (event.riichi?.length ?? 0),
    dealer_streak: state.dealer_streak,
    out: state.out?.map(seatOf),
  };
  // Riichi is asked once, for the whole table. Only a double riichi is left to the hand.
  const doubled = chosenFlags.includes("double_riichi");
  const hidden = asksRiichi ? (declared ? (doubled ? ["riichi"] : []) : RIICHI) : [];
  return {
    rules: { ...scorerRules(rules), flags: rules.flags.filter(({ id }) => !hidden.includes(id)) },
    fixed: { ...derived, flags: declared && !doubled ? ["riichi"] : [] },
    names: Object.fromEntries(players.map((name, player) => [seatOf(player), name])),
  };
}

/** The scorer, kept in step with the form around it. It writes `win.hand`. */
function tilesEditor(win, form) {
  const element = h("div");
  let [scorer, draft, given, untouched] = [];
  const sync = () => {
    const next = givens(win, form, draft?.flags);
    const signature = (each) =>
      JSON.stringify([each?.fixed, each?.names, each?.rules.flags.length]);
    if (signature(next) === signature(given)) return;
    given = next;
    scorer?.update(next);
  };
  const onChange = (answer) => {
    draft = answer.draft;
    sync();
    // Worked out here, not taken from the score, so that a hand can be entered offline.
    const { now } = resolve(draft, given.fixed, fromRequest(draft), given.rules);
    const own = pick(now, (key) => (key === "flags" ? now.flags.length : !(key in given.fixed)));
    const hand = { ...pick(draft, (key) => HAND_FIELDS.includes(key)), ...own };
    const text = JSON.stringify([hand, given.fixed.self_draw]);
    if (untouched === undefined && hasTiles(win.hand)) untouched = text;
    if (text !== untouched) [win.hand, untouched] = [hasTiles(hand) ? hand : undefined, null];
    form.changed();
  };
  async function mount() {
    let initial = win.hand ?? {};
    if (hasTiles(initial)) {
      // An app may have entered it in any notation.
      const body = { ...rulesFields(scorerRules(form.rules)), ...initial };
      const tiles = await api("/v1/parse", { body }).catch(() => ({}));
      initial = { ...pick(initial, (key) => key !== "hand"), ...tiles };
    }
    draft = initial;
    sync();
    scorer = mountScorer(element, { ...given, initial, onChange });
  }
  const mounted = mount();
  return { element, sync, destroy: () => mounted.then(() => scorer.destroy()) };
}

/** A ready hand has no winning tile and no situation, so taps are enough. */
function readyEditor(entry, form) {
  const element = h(".cluster");
  const rules = scorerRules(form.rules);
  const save = () => {
    entry.hand = pieces(store.hand()).length ? toRequest(store.hand(), rules, true) : undefined;
    sync();
    form.changed();
  };
  const store = handStore(fromRequest(entry.hand), () => rules, save);
  const enter = () => openEntryDialog(store, rules, { size: rules.hand_size - 1 });
  const sync = () =>
    fill(
      element,
      button(t("field.tiles"), enter, { icon: "tile" }),
      tileRun(splitTiles(entry.hand?.concealed)),
    );
  sync();
  return { element, sync, destroy() {} };
}

/** `field` is the `entries` field that `entry` belongs to. `value()` is the entry as it is sent. */
export function claimEditor(field, entry, form) {
  const totals = field.fields.find(({ type }) => type === "totals");
  const usual = device.get("valueBy", "hand");
  let mode = entry.totals ? "totals" : entry.hand ? "hand" : usual;
  const circumstances = entry.totals && entry.hand; // which only the API can give
  const [modes, figures] = [h(".value-modes"), h(".card")];
  const element = h(".stack", {}, modes, figures);
  let tiles;

  function draw() {
    const units = formatList(totals.choices.slice(0, 2).map(({ id }) => named("total", id)));
    const choices = [
      ["hand", t("sheet.byTiles")],
      ["totals", units],
    ];
    const onChange = (choice) => {
      mode = choice;
      device.set("valueBy", mode);
      form.redraw();
    };
    fill(modes, segmented({ label: t("sheet.valueBy"), choices, value: mode, onChange }));
    if (mode === "hand" && !tiles) {
      tiles = (field.id === "wins" ? tilesEditor : readyEditor)(entry, form);
      element.append(tiles.element);
    }
    if (tiles) tiles.element.hidden = mode !== "hand";
    tiles?.sync();
    figures.hidden = mode !== "totals";
    fill(figures, bareControl(totals, form.context(entry, totals, "claim")));
  }

  const value = () =>
    mode === "hand" ? { ...entry, totals: undefined } : { ...entry, hand: circumstances };
  return {
    entry,
    element,
    draw,
    value,
    isGiven: () => Boolean(entry[mode]),
    destroy: () => tiles?.destroy(),
  };
}
