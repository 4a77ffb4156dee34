// The first page: a new game, and what this device has opened before.

import { ApiError, api } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { onLanguageChange, t } from "../lib/i18n.js";
import { forget, known, rememberClub, rememberGame } from "./known.js";
import { newGameForm } from "./new-game.js";
import { confirmThen, problemNotice } from "./status.js";
import { timeText } from "./words.js";

function knownList(kind, redraw) {
  const item = ([id, { title, rules_name, created_at, finished, token }]) => {
    const remove = () =>
      confirmThen(t("lobby.forget"), t("lobby.forgetAbout"), () => {
        forget(kind, id);
        redraw();
      });
    const about = [timeText(created_at), rules_name, !token && t("sheet.readOnly")].filter(Boolean);
    return h(
      "li",
      {},
      h(
        "a",
        { href: `/${kind}/${id}` },
        h("strong", {}, title),
        h("small.muted", {}, about.join(" · ")),
      ),
      finished === false && h("span.badge", {}, t("lobby.playing")),
      iconButton("close", t("lobby.forget"), remove, { key: id }),
    );
  };
  const entries = Object.entries(known(kind))
    .filter(([, facts]) => facts.title)
    .sort(([, a], [, b]) => b.created_at.localeCompare(a.created_at));
  return entries.length
    ? h("ul.known", {}, entries.map(item))
    : h("p.muted", {}, t(`lobby.${kind}.none`));
}

async function start(kind, path, body) {
  const made = await api(`/v1/${kind}${path}`, { body });
  (kind === "clubs" ? rememberClub : rememberGame)(made);
  location.assign(`/${kind}/${made.id}`);
}

async function importFile(file) {
  const text = await file.text();
  let format;
  try {
    format = String(JSON.parse(text).format);
  } catch {
    throw new ApiError({ code: "bad_json", detail: t("lobby.notExport") });
  }
  await start(format.startsWith("tilescore-club") ? "clubs" : "games", "/import", text);
}

function importer() {
  const said = h("div");
  const onchange = async () => {
    if (input.files[0])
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

function clubForm() {
  const label = t("lobby.clubName");
  const input = h("input", {
    required: true,
    maxlength: 100,
    placeholder: label,
    "aria-label": label,
  });
  const said = h("div");
  const onsubmit = (event) => {
    event.preventDefault();
    start("clubs", "", { name: input.value.trim() }).catch((error) =>
      fill(said, problemNotice(error)),
    );
  };
  return [
    h("form.link", { onsubmit }, input, h("button.button", { type: "submit" }, t("lobby.create"))),
    said,
  ];
}

export function showLobby(main) {
  const setup = {};
  const draw = () => {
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
          h("section.card", {}, games, file.said, knownList("games", draw)),
          h(
            "section.card",
            {},
            h("h2", {}, t("lobby.clubs")),
            knownList("clubs", draw),
            clubForm(),
          ),
        ),
      ),
    );
  };
  onLanguageChange(draw);
  addEventListener("pageshow", (event) => event.persisted && draw());
  draw();
}
