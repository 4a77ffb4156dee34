import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { openPage } from "../lib/shell.js";
import { showGame } from "./game.js";
import { rememberGame, takeToken, tokenOf } from "./known.js";
import { showLobby } from "./lobby.js";

const { id = "" } = host.here();
const main = await openPage(id ? "games" : "hand");

async function followLink() {
  if ((await takeToken("games", id)) || tokenOf("games", id)) return;
  openDialog({ title: t("sheet.readOnly"), body: h("p", {}, t("sheet.cutLink")) });
}

for (const game of await engine.keptGames().catch(() => [])) rememberGame(game);

if (id) {
  await followLink();
  // A phone that has the read-only page open, and then scans the players' code, loads nothing new.
  addEventListener("hashchange", followLink);
  showGame(main, id);
} else {
  showLobby(main);
}
