// One game on this device: the server's copy, and what waits to be sent.

import { engine } from "../lib/engine.js";
import { language } from "../lib/i18n.js";
import { learnNames } from "../lib/problem.js";
import { follow, promptly } from "./follow.js";
import { accessTo, rememberGame } from "./known.js";
import { isAddition, Outbox } from "./outbox.js";

/** @import { Change } from "../lib/server.js" */

export class Session {
  /** @type {Api.GameRules | undefined} */
  #rules;
  #rulesLanguage = "";
  #copy;
  /** @type {Api.Game | null} */
  #remembered = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.outbox = new Outbox(id, () => this.#tell());
    const before = async () => {
      await this.outbox.send((game) => {
        this.#copy.value = game;
      });
      await this.#loadRules();
    };
    this.#copy = follow((tag) => engine.game(id, tag), { before, onChange: () => this.#tell() });
  }

  /** `game` and `rules` may be read once this is true, as it then stays. */
  get loaded() {
    return Boolean(this.#copy.value && this.#rules);
  }

  get game() {
    return /** @type {Api.Game} */ (this.#copy.value);
  }

  get rules() {
    return /** @type {Api.GameRules} */ (this.#rules);
  }

  get error() {
    return this.#copy.error;
  }

  get mayWrite() {
    const { token, isStaff } = accessTo(this.id);
    return Boolean(token) && (isStaff || !this.#copy.value?.locked);
  }

  get waiting() {
    return this.outbox.waiting;
  }

  /** How many entries the sheet will have gained once those that wait are in. */
  get ahead() {
    const unseen = this.waiting.filter(({ revision }) => revision >= this.game.revision);
    const deletions = unseen.filter(({ event, position }) => !event && position !== undefined);
    return unseen.filter(isAddition).length - deletions.length;
  }

  /** The revision that an entry begun now builds on: after those that are still waiting. */
  get revision() {
    const last = this.waiting.at(-1);
    return last ? last.revision + 1 : this.game.revision;
  }

  /**
   * Returns a function that stops listening.
   * @param {() => void} listener
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * `revision` is the one that the user was looking at.
   * @param {Change} change
   * @param {number} revision
   */
  submit(change, revision) {
    const { events } = this.game;
    const seen = isAddition(change)
      ? { place: events.length + this.ahead }
      : { replaces: change.event && events[change.position ?? -1] };
    this.outbox.add({ ...change, ...seen, revision });
    this.#copy.wake();
  }

  /** @param {Change} change @param {number} revision */
  preview(change, revision) {
    const { token } = accessTo(this.id);
    return promptly(engine.changeGame(this.id, { ...change, revision }, { token, preview: true }));
  }

  #tell() {
    const game = this.#copy.value;
    if (game && game !== this.#remembered) rememberGame(game); // its club decides who may write
    this.#remembered = game;
    for (const listener of this.#listeners) listener();
  }

  async #loadRules() {
    const wanted = language();
    if (this.#rulesLanguage === wanted) return;
    this.#rules = await promptly(engine.gameRules(this.id));
    learnNames(this.#rules);
    this.#rulesLanguage = wanted;
  }
}
