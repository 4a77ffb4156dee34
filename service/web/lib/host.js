// Where the page runs: here, on a server. `make site` puts device/host.js in this file's place.

import { keyPrompt } from "./key-prompt.js";
import { server, whenKeyNeeded } from "./server.js";

/** @typedef {"hand" | "games" | "clubs"} Place */

export const host = {
  engine: server,
  /** With no server there is no second device, and no club. */
  isDevice: false,
  /** @type {(place: Place, id?: string) => string} */
  href: (place, id) => (place === "hand" ? "/" : `/${place}${id ? `/${id}` : ""}`),
  /** @returns {{ id?: string }} The game or club that the address names. */
  here: () => ({ id: location.pathname.split("/")[2] }),
  /** @param {HTMLElement} reminder For what the host has to say, under the header. */
  start(reminder) {
    whenKeyNeeded(keyPrompt(reminder));
  },
};
