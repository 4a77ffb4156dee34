// Asks the engine's worker, and starts another if that one fails.

import { language, t } from "../lib/i18n.js";
import { ApiError } from "../lib/problem.js";

/** @typedef {{ resolve(value: any): void, reject(error: ApiError): void }} Waiter */
/** @typedef {{ photo?: Blob, tileSet?: string, language?: string }} Extras */

// The smallest modules with an instruction that the runtimes need: SIMD, and exceptions.
const HEADER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
const NEEDED = [
  [10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
  [10, 8, 1, 6, 0, 6, 64, 25, 11, 11],
];

/** @type {Map<number, Waiter>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown> | undefined} */
let gate;
let asked = 0;

/** @param {Promise<unknown>} ready */
export function startAfter(ready) {
  gate = ready;
}

/** @param {"too_old" | "no_memory" | "not_downloaded" | "engine_failed"} code */
const failure = (code, cause = "") =>
  new ApiError({ code, status: 503, detail: t(`error.${code}`, { cause }) });

export const tooOld = () =>
  !globalThis.OffscreenCanvas ||
  !NEEDED.every((code) => globalThis.WebAssembly?.validate(new Uint8Array([...HEADER, ...code])));

/** @param {string} cause */
function failureOf(cause) {
  if (/memory|alloc/i.test(cause)) return failure("no_memory");
  if (/CompileError|SyntaxError/.test(cause)) return failure("too_old");
  if (/^TypeError.*(fetch|load|import|network)/i.test(cause)) return failure("not_downloaded");
  return failure("engine_failed", cause.trim().split("\n").at(-1));
}

/** Its state is unknown after a failure, and it holds nothing that is not stored elsewhere. */
function abandon(/** @type {ApiError} */ error) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
}

function start() {
  const started = new Worker(new URL("workers/engine.js", import.meta.url), { type: "module" });
  started.onerror = () => abandon(failure("not_downloaded"));
  started.onmessage = ({ data: { id, text, failure: cause } }) => {
    const waiter = waiting.get(id);
    if (cause) return abandon(failureOf(cause));
    waiting.delete(id);
    const { value, problem } = JSON.parse(text);
    if (problem) waiter?.reject(new ApiError(problem));
    else waiter?.resolve(value);
  };
  return started;
}

/**
 * `name` is a call of service/device/engine.py, or with a photo a method of its reader.
 * @param {string} name
 * @param {unknown} [body]
 * @param {Extras} [extras]
 * @returns {Promise<any>}
 */
export async function ask(name, body = null, extras = {}) {
  const call = { id: ++asked, name, text: JSON.stringify(body), language: language(), ...extras };
  await gate;
  if (!worker && tooOld()) throw failure("too_old");
  worker ??= start();
  worker.postMessage(call);
  return new Promise((resolve, reject) => waiting.set(call.id, { resolve, reject }));
}
