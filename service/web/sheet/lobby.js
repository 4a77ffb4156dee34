// The first page: a new game, and what this device has opened before.

import { button, iconButton, problemNotice } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { host } from "../lib/host.js";
import { onLanguageChange, t } from "../lib/i18n.js";
import { ApiError } from "../lib/problem.js";
import { follow } from "./follow.js";
import { forget, known, rememberClub, rememberGame } from "./known.js";
import { newGameForm } from "./new-game.js";
import { newKey, Outbox } from "./outbox.js";
import { timeText } from "./words.js";

/** @import { Kind } from "../lib/server.js" */
/** @import { Setup } from "./new-game.js" */

/** @param {string} id */
function unsavedBadge(id) {
  const { entries, waiting } = new Outbox(id);
  const text = t(waiting.length < entries.length ? "lobby.refused" : "lobby.waiting");
  return entries.length > 0 && h("span.badge.flag", {}, text);
}

/** @param {Kind} kind @param {() => void} redraw */
function knownList(kind, redraw) {
  /** @param {[string, Stored.Known]} entry */
  const item = ([id, { title, rules_name, created_at, finished, token }]) => {
    const remove = () =>
      confirmThen(
        t("lobby.forget"),
        t(host.isDevice ? "device.forget" : "lobby.forgetAbout"),
        async () => {
          await engine.forgetGame(id);
          forget(kind, id);
          redraw();
        },
      );
    const about = [
      created_at && timeText(created_at),
      rules_name,
      !token && t("sheet.readOnly"),
    ].filter(Boolean);
    return h(
      "li",
      {},
      h(
        "a",
        { href: host.href(kind, id) },
        h("strong", {}, title),
        h("small.muted", {}, about.join(" · ")),
      ),
      unsavedBadge(id) || (finished === false && h("span.badge", {}, t("lobby.playing"))),
      iconButton("close", t("lobby.forget"), remove, { key: id }),
    );
  };
  const entries = Object.entries(known(kind))
    .filter(([, facts]) => facts.title)
    .sort(([, a], [, b]) => String(b.created_at).localeCompare(String(a.created_at)));
  return entries.length
    ? h("ul.known", {}, entries.map(item))
    : h("p.muted", {}, t(`lobby.${kind}.none`));
}

/** @param {Api.NewGame | Api.NewClub} made */
function enter(made) {
  if ("games" in made) rememberClub(made);
  else rememberGame(made);
  location.assign(host.href("games" in made ? "clubs" : "games", made.id));
}

/** @param {File} file */
async function importFile(file) {
  const text = await file.text();
  let format;
  try {
    format = String(JSON.parse(text).format);
  } catch {
    throw new ApiError({ code: "bad_json", detail: t("lobby.notExport") });
  }
  const isClub = format.startsWith("tilescore-club");
  enter(await (isClub ? engine.importClub(text) : engine.importGame(text)));
}

function importer() {
  const said = h("div");
  const onchange = async () => {
    if (input.files?.[0])
      await importFile(input.files[0]).catch((error) => fill(said, problemNotice(error)));
    input.value = "";
  };
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange,
  });
  return {
    said,
    control: [button(t("lobby.import"), () => input.click(), { look: "small quiet" }), input],
  };
}

/** @param {string} key So that a second tap, or a retry, gets the same event. */
function clubForm(key) {
  const label = t("lobby.clubName");
  const input = h("input", {
    required: true,
    maxlength: 100,
    placeholder: label,
    "aria-label": label,
  });
  const said = h("div");
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    engine
      .createClub({ name: input.value.trim(), key })
      .then(enter, (error) => fill(said, problemNotice(error)));
  };
  return [
    h("form.link", { onsubmit }, input, h("button.button", { type: "submit" }, t("lobby.create"))),
    said,
  ];
}

/** @param {HTMLElement} main */
export function showLobby(main) {
  /** @type {Setup} */
  const setup = { players: [] };
  let clubKey = newKey();
  const gameList = h("div");
  const drawGames = () => fill(gameList, knownList("games", drawGames));
  const draw = () => {
    drawGames();
    const file = importer();
    const games = h(".spread", {}, h("h2", {}, t("lobby.games")), file.control);
    document.title = `${t("nav.games")} – tilescore`;
    fill(
      main,
      h(".page-title", {}, h("h1", {}, t("nav.games"))),
      h(
        ".two-columns",
        {},
        h("section.card", {}, h("h2", {}, t("lobby.newGame")), newGameForm(setup)),
        h(
          ".stack",
          {},
          h(
            "section.card",
            {},
            games,
            file.said,
            gameList,
            host.isDevice && h("small.muted", {}, t("device.storage")),
          ),
          h(
            "section.card",
            {},
            h("h2", {}, t("lobby.clubs")),
            host.isDevice
              ? h("p.muted", {}, t("device.needsServer"))
              : [knownList("clubs", draw), clubForm(clubKey)],
          ),
        ),
      ),
    );
  };
  onLanguageChange(draw);
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    [setup.key, clubKey] = [newKey(), newKey()]; // back here, the user means another
    draw();
  });
  draw();
  const sendWaiting = async () => {
    for (const id of Object.keys(known("games")))
      await new Outbox(id, drawGames).send(rememberGame);
  };
  follow(async () => null, { before: sendWaiting, onChange: () => {} });
}
