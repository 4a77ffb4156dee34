// The one way to the server: JSON in and out, the language, the API key, and errors as ApiError.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { language, named, t } from "./i18n.js";
import { device } from "./storage.js";

const PATIENCE_MS = 30_000;

/** `code` is the server's, or "offline" when no answer came. */
export class ApiError extends Error {
  constructor({ status = 0, code, detail = code, field }) {
    super(detail);
    Object.assign(this, { status, code, field });
  }

  /** The same request may well succeed later. */
  get passing() {
    return this.code === "offline" || this.status > 500;
  }
}

/** In the user's language. The server's own words, which are English, name the exact cause. */
export function errorText(error) {
  if (error.code === "offline") return t("error.offline");
  if (language() === "en") return error.message;
  return `${named("error", error.code, t("error.other"))} (${error.message})`;
}

let askingForKey = null;

function askForKey(refused) {
  askingForKey ??= new Promise((resolve) => {
    const input = h("input", { type: "password", required: true, pattern: "[ -~]+" });
    const onsubmit = (event) => {
      event.preventDefault();
      device.set("apiKey", input.value.trim());
      dialog.close(true);
    };
    const form = h(
      "form.stack",
      { onsubmit },
      h("p", { class: refused ? "error" : "muted" }, t(refused ? "key.refused" : "key.about")),
      h("label.field", {}, t("key.title"), input),
      h("button.button.primary", { type: "submit" }, t("save")),
    );
    const dialog = openDialog({ title: t("key.title"), body: form });
    input.focus();
    dialog.closed.then((saved) => {
      askingForKey = null;
      resolve(saved);
    });
  });
  return askingForKey;
}

/** Like `fetch`, with the page's headers. A server that wants a key has the user asked for it. */
export async function send(path, { method, body, headers } = {}) {
  const key = device.get("apiKey");
  const json = body !== undefined && !(body instanceof FormData) && typeof body !== "string";
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: json ? JSON.stringify(body) : body,
    headers: {
      "Accept-Language": language(),
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { "X-API-Key": key }),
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

function offline() {
  throw new ApiError({ code: "offline" });
}

async function problemOf(response) {
  const { status } = response;
  const problem = await response.json().catch(() => null); // a proxy may answer in HTML
  return { code: "http_error", detail: `HTTP ${status}`, ...problem, status };
}

/** The answer's JSON, or null for 204 and 304. With a `body` the method defaults to POST. */
export async function api(path, options) {
  const response = await send(path, options);
  if (response.status === 204 || response.status === 304) return null;
  if (!response.ok) throw new ApiError(await problemOf(response));
  return response.json().catch(offline);
}

/** `GET /v1/rules/{id}` with house options applied. It gains `overrides`: those options. */
export async function loadRules(id, options) {
  const overrides = options ?? {};
  const text = JSON.stringify(overrides);
  const query = text === "{}" ? "" : `?${new URLSearchParams({ options: text })}`;
  return { ...(await api(`/v1/rules/${encodeURIComponent(id)}${query}`)), overrides };
}
