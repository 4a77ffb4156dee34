// Where the page runs: on this device alone. `make site` puts this in the place of lib/host.js.

import { notice } from "../lib/controls.js";
import { fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { engine } from "./engine.js";
import { ask, startAfter, tooOld } from "./messenger.js";
import { keepOffline } from "./offline.js";

/** @import { host as serverHost } from "../lib/host.js" */

const ROOT = new URL("../../", import.meta.url).pathname;

/** @type {typeof serverHost} */
export const host = {
  engine,
  isDevice: true,
  href: (place, id) => (place === "hand" ? ROOT : `${ROOT}games.html${id ? `?id=${id}` : ""}`),
  here: () => ({ id: new URLSearchParams(location.search).get("id") ?? "" }),

  start(line) {
    if (tooOld()) return void fill(line, notice(t("error.too_old"), { tone: "problem" }));
    startAfter(keepOffline(line));
    // While the player lays out the hand. Whoever needs the engine will hear of a failure.
    ask("parse", { hand: "1m" })
      .then(() => ask("warm_reader"))
      .catch(() => {});
  },
};
