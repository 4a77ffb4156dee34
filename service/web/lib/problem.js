// Why the engine gave no answer.

import { t, wordsFor } from "./i18n.js";

/** `code` is the engine's, or "offline" when no answer came. */
export class ApiError extends Error {
  /** @param {{ code: string, status?: number, detail?: string, field?: string | null }} problem */
  constructor({ code, status = 0, detail = code, field }) {
    super(detail);
    this.code = code;
    this.detail = detail;
    this.status = status;
    this.field = field;
  }

  /** The same request may well succeed later. */
  get passing() {
    return this.code === "offline" || this.status > 500;
  }
}

/**
 * What a `catch` caught, so that it can be shown.
 * @param {unknown} error
 */
export const asApiError = (error) =>
  error instanceof ApiError
    ? error
    : new ApiError({ code: "other", detail: error instanceof Error ? error.message : `${error}` });

/** @type {Map<string, string>} */
const names = new Map();

/**
 * Refusals name fields and flags by their ids, which is right for programs and not for players.
 * @param {Api.Rules} rules
 */
export function learnNames({ fields, flags, options, labels }) {
  for (const [id, name] of Object.entries(labels)) names.set(id, name);
  for (const { id, name } of [...options, ...fields, ...flags]) names.set(id, name);
}

/**
 * The engine's own words are in the page's language.
 * @param {{ code: string, message?: string }} error
 */
export function errorText({ code, message = code }) {
  if (code === "offline" || code === "http_error") return t(`error.${code}`);
  /** @param {string} id */
  const spoken = (id) => wordsFor("meld", id) ?? names.get(id) ?? id;
  return message.replace(/(?<![\w'])(?:options\.)?([a-z]+(?:_[a-z]+)+)(?![\w'])/g, (_, id) =>
    spoken(id),
  );
}
