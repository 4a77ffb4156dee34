// A club's routes. Only a server has them, so they do not go through the engine.

import { bearer, fileAt, json, poll } from "../lib/server.js";
import { tokenOf } from "../sheet/known.js";
import { newKey } from "../sheet/outbox.js";

/** @import { Polled } from "../lib/server.js" */

/** @param {string} id @param {string} [event] */
export function clubApi(id, event = "all") {
  const [club, headers] = [`/v1/clubs/${id}`, () => bearer(tokenOf("clubs", id))];
  const ofEvent = `${club}/events/${encodeURIComponent(event)}`;
  return {
    /** @type {(tag: string | null, skip: number) => Promise<Polled<Api.ClubPage>>} */
    page: (tag, skip) => poll(`${ofEvent}?skip=${skip}`, tag),
    /** @type {(player: string) => Promise<Api.PlayerPage>} */
    player: (player) => json(`${ofEvent}/player?${new URLSearchParams({ player })}`),
    /** @param {"export.csv" | "ema.xlsx"} name */
    file: (name) => fileAt(`${ofEvent}/${name}`),
    /** @type {(token?: string) => Promise<Api.Office>} */
    office: (token) => json(`${club}/office`, { headers: bearer(token) ?? headers() }),
    /** @type {(step: Api.ClubStep, key?: string) => Promise<Api.StepTaken>} */
    step: (step, key = newKey()) =>
      json(`${club}/steps`, { body: { key, step }, headers: headers() }),

    /** @type {(file: File, request: object, preview: boolean) => Promise<Api.ImportReport>} */
    importResults(file, request, preview) {
      const body = new FormData();
      body.append("file", file, "results");
      body.append("request", JSON.stringify(request));
      return json(`${club}/results?preview=${preview}`, { body, headers: headers() });
    },
  };
}
