// The engine over HTTP. No other file knows a route, but docs/ and club/api.js.

import { language } from "./i18n.js";
import { ApiError } from "./problem.js";
import { device } from "./storage.js";

/** @typedef {"games" | "clubs"} Kind */
/** @typedef {{ method?: string, body?: unknown, headers?: Record<string, string> }} Sending */
/**
 * To a game: `{ event }`, `{ position, event }`, `{ position }` (a deletion) or `{ players }`.
 * @typedef {{ event?: Api.Event, position?: number, players?: string[] }} Change
 */
/**
 * Null if nothing has changed since the `tag` that was sent.
 * @template T
 * @typedef {{ value: T, tag: string | null } | null} Polled
 */

const PATIENCE_MS = 30_000;

/** @type {(refused: boolean) => Promise<boolean>} */
let askForKey = async () => false;

/**
 * `ask` resolves to true once the device has a new key to try.
 * @param {typeof askForKey} ask
 */
export function whenKeyNeeded(ask) {
  askForKey = ask;
}

/** @returns {never} */
function offline() {
  throw new ApiError({ code: "offline" });
}

/** @param {Response} response */
async function problemOf(response) {
  const { status } = response;
  const problem = await response.json().catch(() => null); // a proxy may answer in HTML
  return new ApiError({ code: "http_error", detail: `HTTP ${status}`, ...problem, status });
}

/**
 * Like `fetch`, with the language and the API key. With a `body` the method defaults to POST.
 * @param {string} path
 * @param {Sending} sending
 * @returns {Promise<Response>}
 */
export async function send(path, { method, body, headers } = {}) {
  const key = device.get("apiKey");
  const asItIs = body === undefined || body instanceof FormData || typeof body === "string";
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: asItIs ? body : JSON.stringify(body),
    headers: {
      "Accept-Language": language(),
      ...(!asItIs && { "Content-Type": "application/json" }),
      ...(key && { "X-API-Key": encodeURIComponent(key) }),
      ...headers,
    },
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).catch(offline);
  if (response.status === 401 && (await problemOf(response.clone())).code === "api_key_required") {
    const hasNewKey = device.get("apiKey") !== key || (await askForKey(Boolean(key)));
    if (hasNewKey) return send(path, { method, body, headers });
  }
  return response;
}

/** @typedef {{ faces: { tile: string, corners: number[][] }[], name?: string }} Lesson */

/** @param {Blob} photo @param {Record<string, string | undefined>} parts */
function photoForm(photo, parts) {
  const form = new FormData();
  form.append("photo", photo, "photo");
  for (const [name, text] of Object.entries(parts)) if (text) form.append(name, text);
  return form;
}

/** @param {string} path @param {Sending} [sending] */
async function accepted(path, sending) {
  const response = await send(path, sending);
  if (response.status >= 400) throw await problemOf(response);
  return response;
}

/** @param {string} path @param {Sending} [sending] */
export async function json(path, sending) {
  const response = await accepted(path, sending);
  return response.status === 204 ? null : response.json().catch(offline);
}

/** @param {string} path @param {string | null} [tag] */
export async function poll(path, tag) {
  const response = await accepted(path, { headers: tag ? { "If-None-Match": tag } : {} });
  if (response.status === 304) return null;
  return { value: await response.json().catch(offline), tag: response.headers.get("ETag") };
}

/** @param {string | null} [token] */
export const bearer = (token) => (token ? { Authorization: `Bearer ${token}` } : undefined);

/** @param {string} path */
export async function fileAt(path) {
  const response = await accepted(path);
  const name = response.headers.get("Content-Disposition")?.split("=").at(-1);
  const content = await response.blob().catch(offline);
  return new File([content], name ?? "export", { type: content.type });
}

export const server = {
  /** @type {() => Promise<Api.Presets>} */
  presets: () => json("/v1/rules"),

  /** @type {(id: string, options: Api.Options) => Promise<Api.Rules>} */
  rules: (id, options) => json(`/v1/rules/${encodeURIComponent(id)}`, { body: { options } }),

  /** @type {(request: Api.Request) => Promise<Api.Score>} */
  score: (body) => json("/v1/score", { body }),

  /** @type {(request: Api.Request) => Promise<Api.Waits>} */
  waits: (body) => json("/v1/waits", { body }),

  /** @type {(request: Api.Request) => Promise<Api.Explanation>} */
  explain: (body) => json("/v1/explain", { body }),
  /** @type {(rules: { rules: string, options?: Api.Options }) => Promise<Api.Examples>} */
  examples: (body) => json("/v1/examples", { body }),
  /** @type {(rules: Api.NamedRules) => Promise<{ toml: string }>} */
  writeRulesFile: (body) => json("/v1/rules-files/write", { body }),
  /** @type {(file: { toml: string, file_name: string }) => Promise<Api.NamedRules>} */
  readRulesFile: (body) => json("/v1/rules-files/read", { body }),
  /** @type {(request: Api.Request) => Promise<Api.Parsed>} */
  parse: (body) => json("/v1/parse", { body }),

  /** @type {(photo: Blob, request: Api.Request, tileSet?: string) => Promise<Api.PhotoAnswer>} */
  readPhoto: (photo, request, tile_set) =>
    json("/v1/photo", { body: photoForm(photo, { request: JSON.stringify(request), tile_set }) }),

  /** @type {(photo: Blob, lesson: Lesson, tileSet?: string) => Promise<string>} The new file. */
  async teach(photo, { faces, name }, tile_set) {
    const body = photoForm(photo, { faces: JSON.stringify(faces), name, tile_set });
    return (await accepted("/v1/teach", { body })).text().catch(offline);
  },

  /** @type {(setup: Api.GameSetup, clubToken?: string | null) => Promise<Api.NewGame>} */
  createGame: (body, token) => json("/v1/games", { body, headers: bearer(token) }),

  /** @type {(kind: Kind, id: string, token: string) => Promise<unknown>} */
  checkToken: (kind, id, token) => accepted(`/v1/${kind}/${id}/access`, { headers: bearer(token) }),

  /** @type {(id: string, tag?: string | null) => Promise<Polled<Api.Game>>} */
  game: (id, tag) => poll(`/v1/games/${id}`, tag),

  /** @type {(id: string) => Promise<Api.GameRules>} */
  gameRules: (id) => json(`/v1/games/${id}/rules`),

  /** @type {(id: string) => Promise<Api.History>} */
  history: (id) => json(`/v1/games/${id}/history`),

  /**
   * @param {string} id
   * @param {Change & { revision: number, key?: string }} change
   * @param {{ token?: string | null, preview?: boolean }} how
   * @returns {Promise<Api.Game>}
   */
  changeGame(id, { position, event, players, key, revision }, { token, preview }) {
    const [method, path] = players
      ? ["PUT", "players"]
      : position === undefined
        ? ["POST", "events"]
        : [event ? "PUT" : "DELETE", `events/${position}`];
    return json(`/v1/games/${id}/${path}${preview ? "?preview=true" : ""}`, {
      method,
      body: { key, revision, event, players },
      headers: bearer(token),
    });
  },

  /** @type {() => Promise<Api.Club["games"]>} A server lists none: an id is a permission. */
  keptGames: async () => [],
  /** @type {(id: string) => Promise<void>} A server keeps it for the table's other devices. */
  forgetGame: async () => {},

  /** @type {(setup: Api.ClubSetup) => Promise<Api.NewClub>} */
  createClub: (body) => json("/v1/clubs", { body }),

  /** @type {(id: string) => Promise<Api.Roster>} */
  roster: (id) => json(`/v1/clubs/${id}/roster`),
  /** @type {(id: string, table: number, event?: string) => Promise<Polled<Api.TableNow>>} */
  tableNow: (id, table, event) =>
    poll(`/v1/clubs/${id}/tables/${table}${event ? `?${new URLSearchParams({ event })}` : ""}`),

  /** @typedef {{ id: string, token?: string | null }} Held */
  /** @type {(club: Held, game: Held) => Promise<unknown>} */
  addToClub: (club, { id, token }) =>
    json(`/v1/clubs/${club.id}/games/${id}`, {
      method: "PUT",
      body: { token },
      headers: bearer(club.token),
    }),

  /** @type {(exported: string) => Promise<Api.NewGame>} */
  importGame: (body) => json("/v1/games/import", { body }),

  /** @type {(exported: string) => Promise<Api.NewClub>} */
  importClub: (body) => json("/v1/clubs/import", { body }),

  /** @type {(kind: Kind, id: string, type: "csv" | "json") => Promise<File>} */
  exportFile: (kind, id, type) => fileAt(`/v1/${kind}/${id}/export.${type}`),

  /** @type {(link: string) => Promise<{ image: string }>} */
  qrCode: (link) => json("/games/qr", { body: { link } }),
};
