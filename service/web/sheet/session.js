// One game on this device. An entry waits in its storage until the server has answered for it.

import { api } from "../lib/api.js";
import { language } from "../lib/i18n.js";
import { device } from "../lib/storage.js";
import { follow, promptly } from "./follow.js";
import { bearer, remember, tokenOf } from "./known.js";

// Over plain http there is no crypto.randomUUID.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

/** A change is `{ event }`, `{ position, event }`, `{ position }` (a deletion) or `{ players }`. */
function requestFor({ position, event, players, key, revision }) {
  const body = { key, revision, event, players };
  if (players) return ["/players", "PUT", body];
  if (position === undefined) return ["/events", "POST", body];
  return [`/events/${position}`, event ? "PUT" : "DELETE", body];
}

export class Session {
  rules = null;
  #copy;
  #listeners = new Set();
  #rulesLanguage;

  constructor(id) {
    this.id = id;
    this.path = `/v1/games/${id}`;
    const before = () => this.#flush().then(() => this.#loadRules());
    this.#copy = follow(this.path, { before, onChange: () => this.#tell() });
  }

  get game() {
    return this.#copy.value;
  }

  get error() {
    return this.#copy.error;
  }

  get mayWrite() {
    return Boolean(tokenOf("games", this.id));
  }

  /** The entries to be sent, in order; and, with their `refusal`, those for the user to decide. */
  get outbox() {
    return device.get(`outbox.${this.id}`, []);
  }

  get waiting() {
    return this.outbox.filter((entry) => !entry.refusal);
  }

  /** The revision that an entry begun now builds on: after those that are still waiting. */
  get revision() {
    const last = this.waiting.at(-1);
    return last ? last.revision + 1 : this.game.revision;
  }

  /** Returns a function that stops listening. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** `revision` is the one that the user was looking at. */
  submit(change, revision) {
    this.#keep([...this.outbox, { ...change, revision, key: newKey() }]);
    this.#copy.wake();
  }

  discard(key) {
    this.#keep(this.outbox.filter((entry) => entry.key !== key));
  }

  preview(change, revision) {
    return promptly(this.#write({ ...change, revision }, "?preview=true"));
  }

  #write(entry, query = "") {
    const [path, method, body] = requestFor(entry);
    return api(this.path + path + query, { method, body, headers: bearer("games", this.id) });
  }

  #keep(entries) {
    device.set(`outbox.${this.id}`, entries);
    this.#tell();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }

  async #flush() {
    for (let [entry] = this.waiting; entry; [entry] = this.waiting) {
      try {
        const { effect: _, ...game } = await promptly(this.#write(entry));
        this.#copy.value = game;
        this.discard(entry.key);
      } catch (error) {
        // Without a clear refusal it may have been stored, so only the same key can ask again.
        if (!(error.status >= 400 && error.status < 500) || [408, 429].includes(error.status)) {
          throw error;
        }
        if (error.code === "wrong_token") remember("games", this.id, { token: null });
        // The entries behind it were built on it, so they wait for the user too.
        const refusal = ({ key }) =>
          key === entry.key ? { code: error.code, message: error.message } : { code: "held" };
        this.#keep(this.outbox.map((each) => ({ refusal: refusal(each), ...each })));
      }
    }
  }

  async #loadRules() {
    const wanted = language();
    if (this.#rulesLanguage === wanted) return;
    this.rules = await promptly(api(`${this.path}/rules`));
    this.#rulesLanguage = wanted;
  }
}
