// Keeps a copy of a game or a club event fresh, by polling.

import { host } from "../lib/host.js";
import { onLanguageChange } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { ApiError, asApiError } from "../lib/problem.js";

/** @import { Polled } from "../lib/server.js" */

const POLL_MS = 800;
const PATIENCE_MS = 5000;

/**
 * Bad wifi often hangs rather than fails. Giving up is safe: reads and keyed writes can repeat.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T>}
 */
export const promptly = (request, patience = PATIENCE_MS) =>
  new Promise((resolve, reject) => {
    request.then(resolve, reject);
    if (host.isDevice) return; // its engine may still be starting, but it never hangs
    setTimeout(() => reject(new ApiError({ code: "offline" })), patience);
  });

/**
 * One request at a time, so that answers come in order. `before` runs ahead of each poll.
 * `onChange` follows every round: the returned `value` and `error` say how things stand.
 * @template T
 * @param {(tag: string | null) => Promise<Polled<T>>} poll
 * @param {{ before?: () => Promise<void>, onChange: () => void }} hooks
 */
export function follow(poll, { before, onChange }) {
  /** @type {{ value: T | null, error: ApiError | null, wake: () => void }} */
  const copy = { value: null, error: null, wake };
  /** @type {string | null} */
  let tag = null;
  let woken = false;
  let resume = () => {};

  function wake() {
    woken = true;
    resume();
  }

  async function round() {
    try {
      await before?.();
      const fresh = await promptly(poll(tag));
      if (fresh) tag = fresh.tag;
      // After this device's own write, the poll brings nothing to redraw.
      if (fresh && !same(fresh.value, copy.value)) copy.value = fresh.value;
      copy.error = null;
    } catch (error) {
      copy.error = asApiError(error);
    }
    onChange();
  }

  // Later, so that the caller has `copy` first.
  queueMicrotask(async () => {
    while (copy.error?.status !== 404) {
      woken = false;
      await round();
      if (woken) continue;
      await new Promise((resolve) => {
        resume = () => resolve(null);
        setTimeout(resume, document.hidden ? 10 * POLL_MS : POLL_MS);
      });
    }
  });
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  onLanguageChange(wake);
  return copy;
}
