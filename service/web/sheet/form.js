// The form for one event, drawn from the fields that the game's rules describe.

import { button, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { claimEditor } from "./claim.js";
import { captioned, fieldControl, labelOf, playerPicker } from "./fields.js";

// Most tables never need these, so they are folded away.
const RARE = ["liable", "paid", "nagashi", "dealer_declines", "dealer", "round", "repeats", "note"];
const OWN_CONTROL = ["discarder", "hand", "totals"];

/**
 * `onChange` follows every change. `value()` is the event, or null while something is missing.
 * In a win, `discarder` is null for a self-draw, and undefined until somebody says.
 */
export function eventForm(start, { rules, players, getState }, onChange) {
  const event = JSON.parse(JSON.stringify(start));
  const { fields } = rules.game.events.find(({ kind }) => kind === event.kind);
  const listed = fields.find(({ type }) => type === "entries");
  const isWin = listed?.id === "wins";
  const [head, stage, tail] = [h(".stack"), h("div"), h(".stack")];
  const element = h(
    ".event-form",
    {},
    h(".event-facts", { class: isWin && "card" }, head, tail),
    stage,
  );

  const form = {
    ...{ event, getState, rules, players, changed: onChange, redraw },
    asksRiichi: fields.some(({ id }) => id === "riichi"),
    context(owner, { id }, prefix = "event") {
      const type = (value) => {
        owner[id] = value;
        onChange();
      };
      const set = (value) => {
        if (id === "riichi" && fields.some((field) => field.id === "ready")) {
          const declaring = value.filter((player) => !event.riichi?.includes(player));
          event.ready = [...new Set([...(event.ready ?? []), ...declaring])].sort();
        }
        owner[id] = value;
        redraw();
      };
      return { value: owner[id], set, type, players, key: `${prefix}.${id}` };
    },
  };

  const entries = Array.isArray(event[listed?.id]) ? event[listed.id] : isWin ? [{}] : [];
  for (const win of isWin ? entries : []) {
    if (win.hand || win.totals) win.discarder ??= null;
    // An app may give the flag without the deposit. That must survive an edit.
    if (
      win.hand?.flags?.some((flag) => flag.endsWith("riichi")) &&
      !event.riichi?.includes(win.winner)
    ) {
      form.asksRiichi = false;
    }
  }
  const claims = entries.map((entry) => claimEditor(listed, entry, form));
  let shown = claims[0];
  const who = listed?.fields[0]; // the winner, or the ready player
  const isRare = ({ id }) => RARE.includes(id) && !(id === "note" && event.kind === "adjust");
  let unfolded = [event, ...entries].some((each) =>
    RARE.some((id) => id !== "note" && each[id] !== undefined && each[id]?.length !== 0),
  );

  function discarderControl() {
    const winners = claims.map(({ entry }) => entry.winner);
    const among = players
      .map((_, p) => p)
      .filter((p) => !winners.includes(p) && !getState().out?.includes(p));
    const first = claims.length === 1 && [null, t("sheet.selfDraw")];
    const value = claims[0].entry.discarder;
    const fits = value === null ? first : among.includes(value);
    const setAll = (discarder) => {
      for (const { entry } of claims) entry.discarder = discarder;
    };
    setAll(fits ? value : undefined);
    const choose = (discarder) => {
      setAll(discarder);
      redraw();
    };
    const label = t("event.discarder");
    return captioned(
      label,
      playerPicker({ label, players, among, first, value, onChange: choose }),
    );
  }

  function claimTabs() {
    const show = (claim) => {
      shown = claim;
      redraw();
    };
    const add = () => show(claims[claims.push(claimEditor(listed, {}, form)) - 1]);
    const remove = () => {
      claims.splice(claims.indexOf(shown), 1)[0].destroy();
      show(claims[0]);
    };
    const choices = claims.map(({ entry }, at) => [at, players[entry[who.id]] ?? "…"]);
    const tabs = {
      label: labelOf(listed),
      choices,
      value: claims.indexOf(shown),
      onChange: (at) => show(claims[at]),
    };
    const look = "small quiet";
    return [
      claims.length > 1 && captioned(labelOf(listed), segmented(tabs)),
      h(
        ".spread",
        {},
        claims.length < listed.most &&
          button(t(isWin ? "sheet.addWinner" : "sheet.addHand"), add, {
            icon: "plus",
            look,
            key: "add",
          }),
        claims.length > Number(isWin) && button(t("remove"), remove, { look, key: "remove" }),
      ),
    ];
  }

  function redraw() {
    const own = fields.filter((field) => field !== listed).map((field) => [event, field]);
    const inner = shown ? listed.fields.filter(({ id }) => !OWN_CONTROL.includes(id)) : [];
    const claimed = inner.map((field) => [shown.entry, field]);
    const controls = (pairs, rare) =>
      pairs
        .filter(([, field]) => isRare(field) === rare)
        .map(([owner, field]) =>
          fieldControl(field, form.context(owner, field, owner === event ? "event" : "claim")),
        );
    const ontoggle = ({ target }) => {
      unfolded = target.open;
    };
    const rare = controls([...claimed, ...own], true);
    if (isWin) fill(head, controls(claimed, false), discarderControl(), controls(own, false));
    else fill(head, controls(own, false), controls(claimed, false));
    fill(
      tail,
      listed && claimTabs(),
      rare.length > 0 &&
        h(
          "details",
          { open: unfolded, ontoggle },
          h("summary", { "data-key": "rare" }, t("sheet.rare")),
          h(".stack", {}, rare),
        ),
    );
    shown?.draw();
    if (stage.firstChild !== shown?.element) fill(stage, shown?.element);
    onChange();
  }

  function value() {
    const lacks = (owner) => (field) =>
      field.required && field !== listed && owner[field.id] === undefined;
    const unfinished = (claim) =>
      listed.fields.some(lacks(claim.entry)) ||
      !claim.isGiven() ||
      (isWin && claim.entry.discarder === undefined);
    if (fields.some(lacks(event)) || claims.some(unfinished)) return null;
    const whole = {
      ...event,
      ...(listed && { [listed.id]: claims.map((claim) => claim.value()) }),
    };
    const empty = (item) => item === null || (Array.isArray(item) && !item.length);
    return JSON.parse(JSON.stringify(whole, (_, item) => (empty(item) ? undefined : item)));
  }

  function destroy() {
    for (const claim of claims) claim.destroy();
  }

  return { element, redraw, value, destroy };
}
