// The form that starts a game: its rules and its players.

import { ApiError, api, loadRules } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { device } from "../lib/storage.js";
import { rulesBar } from "../rules/index.js";
import { bearer, rememberGame, tokenOf } from "./known.js";
import { problemNotice } from "./status.js";

const SEATS = ["east", "south", "west", "north"];
const MOST_NAMES = 60;

/** Inputs that write into `names`, and suggest those that this device has seen. */
export function nameInputs(names, count) {
  const one = (seat, player) => {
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
  const seen = device.get("names", []).map((name) => h("option", { value: name }));
  return [SEATS.slice(0, count).map(one), h("datalist", { id: "names" }, seen)];
}

async function create({ loaded, players, club }) {
  const names = players.slice(0, loaded.players).map((name) => name.trim());
  if (new Set(names).size < names.length) {
    throw new ApiError({ code: "duplicate_name", detail: t("error.duplicate_name") });
  }
  const inClub = club && tokenOf("clubs", club);
  const body = {
    rules: loaded.id,
    options: loaded.overrides,
    players: names,
    ...(inClub && { club }),
  };
  const game = await api("/v1/games", { body, headers: inClub && bearer("clubs", club) });
  rememberGame(game);
  device.set("rules", { id: loaded.id, options: loaded.overrides });
  device.set("names", [...new Set([...names, ...device.get("names", [])])].slice(0, MOST_NAMES));
  location.assign(`/games/${game.id}`);
}

/** `setup` may have `rules`, `options`, `players` and `club`. It keeps what the user enters. */
export function newGameForm(setup) {
  setup.players = [...(setup.players ?? [])];
  const said = h("div");
  const start = h("button.button.primary", { type: "submit" }, t("lobby.start"));
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    await create(setup).catch((error) => fill(said, problemNotice(error)));
    start.disabled = false;
  };
  const element = h("form.stack.new-game", { onsubmit }, h(".spinner"));

  function shuffle() {
    const names = Array.from({ length: setup.loaded.players }, (_, at) => [
      Math.random(),
      setup.players[at],
    ]);
    setup.players = names.sort(([a], [b]) => a - b).map(([, name]) => name);
    draw(setup.loaded);
  }

  function draw(rules) {
    Object.assign(setup, { loaded: rules, rules: rules.id, options: rules.overrides });
    fill(
      element,
      rulesBar(rules, draw),
      h(
        ".spread",
        {},
        h("h3", {}, t("lobby.players")),
        button(t("lobby.shuffle"), shuffle, { look: "small quiet", key: "shuffle" }),
      ),
      nameInputs(setup.players, rules.players),
      setup.club && !tokenOf("clubs", setup.club) && notice(t("club.notCounted")),
      said,
      start,
    );
  }

  function load() {
    const saved = device.get("rules", { id: "tenhou" });
    const loading = setup.rules
      ? loadRules(setup.rules, setup.options)
      : loadRules(saved.id, saved.options).catch(() => loadRules("tenhou"));
    loading.then(draw, (error) => fill(element, problemNotice(error), button(t("retry"), load)));
  }

  load();
  return element;
}

export const openNewGame = (setup) =>
  openDialog({ title: t("lobby.newGame"), body: newGameForm(setup) });
