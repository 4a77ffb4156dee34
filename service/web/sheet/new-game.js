// The form that starts a game: its rules and its players.

import { button, notice, problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { choiceOf, engine, loadRules } from "../lib/engine.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { ApiError } from "../lib/problem.js";
import { device } from "../lib/storage.js";
import { WINDS } from "../lib/tiles.js";
import { rulesBar } from "../rules/index.js";
import { rememberGame, tokenOf } from "./known.js";
import { newKey } from "./outbox.js";

/** @import { Rules } from "../lib/engine.js" */

/**
 * What the user has chosen so far. It outlives the form, which a change of language draws anew.
 * @typedef {{ rules?: string, options?: Api.Options, players: string[], club?: string | null,
 *   follows?: string, key?: string }} Setup
 */

const MOST_NAMES = 60;

/**
 * Inputs that write into `names`. They suggest a club's members, or else names seen here before.
 * @param {string[]} names
 * @param {number} count
 * @param {string | null} [club]
 */
export function nameInputs(names, count, club) {
  /** @param {Api.Seat | "out"} seat @param {number} player */
  const one = (seat, player) => {
    /** @type {Listener<HTMLInputElement>} */
    const oninput = ({ target }) => {
      names[player] = target.value;
    };
    const attributes = {
      required: true,
      pattern: ".*\\S.*",
      maxlength: 100,
      dir: "auto",
      list: "names",
      autocomplete: "off",
    };
    const input = h("input", {
      ...attributes,
      value: names[player] ?? "",
      "data-key": seat,
      oninput,
    });
    return h(
      "label.name-input",
      {},
      h("span.player", { class: `player-${player}` }, t(`seat.${seat}`)),
      input,
    );
  };
  /** @param {string[]} some */
  const options = (some) => some.map((name) => h("option", { value: name }));
  const suggested = h("datalist", { id: "names" }, options(device.get("names") ?? []));
  const rows = [...WINDS, /** @type {const} */ ("out")].slice(0, count).map(one);
  const picker = h("div");
  /** @param {string} name */
  function seat(name) {
    const inputs = rows.flatMap((row) => row.querySelector("input") ?? []);
    const input = inputs.find(({ value }) => value === name) ?? inputs.find(({ value }) => !value);
    if (input) input.value = input.value ? "" : name;
    input?.dispatchEvent(new Event("input"));
  }
  /** @param {Api.Roster} roster */
  function offer({ members }) {
    const all = members.filter(({ guest }) => !guest).map(({ name }) => name);
    if (!all.length) return;
    const chips = all.map((name) => h("button.chip", { onclick: () => seat(name) }, name));
    fill(suggested, options(all));
    fill(picker, h("small.muted", {}, t("club.pick")), h(".cluster.roster-picker", {}, chips));
  }
  if (club) engine.roster(club).then(offer, () => {}); // names can still be typed
  return [rows, suggested, picker];
}

/** @param {string[]} typed */
export function distinctNames(typed) {
  const names = typed.map((name) => name.trim());
  if (new Set(names).size < names.length) {
    throw new ApiError({ code: "duplicate_name", detail: t("error.duplicate_name") });
  }
  return names;
}

/** @param {Rules} rules @param {Setup} chosen */
async function create(rules, chosen) {
  const { players, club, follows } = chosen;
  const names = distinctNames(players.slice(0, rules.people));
  const [clubToken, token] = [club && tokenOf("clubs", club), follows && tokenOf("games", follows)];
  chosen.key ??= newKey(); // a second tap, or a retry, gets the same game
  const setup = { rules: rules.id, options: rules.overrides, players: names, key: chosen.key };
  const game = await engine.createGame(
    { ...setup, follows, ...(clubToken && { club }) },
    clubToken || token,
  );
  rememberGame({ ...(token && { token }), ...game });
  device.set("rules", choiceOf(rules));
  device.set(
    "names",
    [...new Set([...names, ...(device.get("names") ?? [])])].slice(0, MOST_NAMES),
  );
  location.assign(host.href("games", game.id));
}

/** @param {Setup} setup */
export function newGameForm(setup) {
  const said = h("div");
  const start = h("button.button.primary", { type: "submit" }, t("lobby.start"));
  const element = h("form.stack.new-game", {}, h(".spinner"));

  /** @param {Rules} rules */
  function draw(rules) {
    Object.assign(setup, { rules: rules.id, options: rules.overrides });
    const shuffle = () => {
      const lots = Array.from({ length: rules.people }, (_, at) => ({ at, lot: Math.random() }));
      setup.players = lots.sort((a, b) => a.lot - b.lot).map(({ at }) => setup.players[at]);
      draw(rules);
    };
    element.onsubmit = async (event) => {
      event.preventDefault();
      start.disabled = true;
      await create(rules, setup).catch((error) => fill(said, problemNotice(error)));
      start.disabled = false;
    };
    fill(
      element,
      rulesBar(rules, draw),
      h(
        ".spread",
        {},
        h("h3", {}, t("lobby.players")),
        button(t("lobby.shuffle"), shuffle, { look: "small quiet", key: "shuffle" }),
      ),
      nameInputs(setup.players, rules.people, setup.club),
      setup.club && !tokenOf("clubs", setup.club) && notice(t("club.notCounted")),
      said,
      start,
    );
  }

  function load() {
    const saved = device.get("rules") ?? { id: "tenhou" };
    const { id, options } = setup.rules ? { id: setup.rules, options: setup.options } : saved;
    loadRules(
      id,
      options,
      id === saved.id && same(options, saved.options) ? saved.name : undefined,
    ).then(draw, (error) => {
      const other = () => loadRules("tenhou").then(draw, load);
      fill(
        element,
        problemNotice(error),
        button(t("retry"), load),
        !error.passing && button(t("rules.startOver"), other),
      );
    });
  }

  load();
  return element;
}

/** @param {Setup} setup */
export const openNewGame = (setup) =>
  openDialog({ title: t("lobby.newGame"), body: newGameForm(setup) });
