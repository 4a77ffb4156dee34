// Keeps a copy of a game or a club event fresh, by polling with its ETag.

import { ApiError, api, send } from "../lib/api.js";
import { onLanguageChange } from "../lib/i18n.js";

const POLL_MS = 800;
const PATIENCE_MS = 5000;

/** Bad wifi often hangs rather than fails. Giving up is safe: reads and keyed writes can repeat. */
export function promptly(request) {
  const late = new Promise((_, reject) => {
    setTimeout(() => reject(new ApiError({ code: "offline" })), PATIENCE_MS);
  });
  return Promise.race([request, late]);
}

/**
 * One request at a time, so that answers come in order. `before` runs ahead of each poll.
 * `onChange` follows every round: the returned `value` and `error` say how things stand.
 */
export function follow(path, { before, onChange }) {
  const copy = { value: null, error: null, wake: () => {} };
  let tag = null;
  let woken = false;

  async function poll() {
    const response = await send(path, { headers: tag && { "If-None-Match": tag } });
    if (response.status === 304) return null;
    if (!response.ok) return { value: await api(path) }; // which names the problem
    return { value: await response.json(), tag: response.headers.get("ETag") };
  }

  async function round() {
    try {
      await before?.();
      const fresh = await promptly(poll());
      if (fresh) tag = fresh.tag;
      // After this device's own write, the poll brings nothing to redraw.
      if (fresh && JSON.stringify(fresh.value) !== JSON.stringify(copy.value))
        copy.value = fresh.value;
      copy.error = null;
    } catch (error) {
      copy.error = error instanceof ApiError ? error : new ApiError({ code: "offline" });
    }
    onChange();
  }

  let resume = () => {};
  copy.wake = () => {
    woken = true;
    resume();
  };
  (async () => {
    await null; // lets the caller take `copy` first
    while (copy.error?.status !== 404) {
      woken = false;
      await round();
      if (woken) continue;
      await new Promise((resolve) => {
        resume = resolve;
        setTimeout(resolve, document.hidden ? 10 * POLL_MS : POLL_MS);
      });
    }
  })();
  document.addEventListener("visibilitychange", copy.wake);
  addEventListener("online", copy.wake);
  onLanguageChange(copy.wake);
  return copy;
}
