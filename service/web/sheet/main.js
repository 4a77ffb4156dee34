import { addStrings } from "../lib/i18n.js";
import { mountHeader } from "../lib/shell.js";
import { showClub } from "./club.js";
import { showGame } from "./game.js";
import { takeToken } from "./known.js";
import { showLobby } from "./lobby.js";
import { SHEET } from "./strings.js";

addStrings(SHEET);
const [, kind, id] = location.pathname.split("/");
const main = document.querySelector("main");
mountHeader(document.querySelector("header"), id ? "games" : "hand");

if (id) {
  takeToken(kind, id);
  // A phone that has the read-only page open, and then scans the players' code, loads nothing new.
  addEventListener("hashchange", () => takeToken(kind, id));
  (kind === "clubs" ? showClub : showGame)(main, id);
} else {
  showLobby(main);
}
