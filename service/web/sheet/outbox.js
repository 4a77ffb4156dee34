// A game's changes wait in this device's storage until the server has answered for each.

import { engine } from "../lib/engine.js";
import { asApiError } from "../lib/problem.js";
import { device } from "../lib/storage.js";
import { promptly } from "./follow.js";
import { accessTo, remember } from "./known.js";

/** @import { Change } from "../lib/server.js" */

// Over plain http there is no crypto.randomUUID.
export const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

/** @param {Change} change */
export const isAddition = ({ event, position }) => Boolean(event) && position === undefined;

export class Outbox {
  #id;
  #onChange;

  /** @param {string} id The game's. @param {() => void} [onChange] */
  constructor(id, onChange = () => {}) {
    this.#id = id;
    this.#onChange = onChange;
  }

  /** Those to be sent, in order; and, with their `refusal`, those for the user to decide on. */
  get entries() {
    return device.get(`outbox.${this.#id}`) ?? [];
  }

  get waiting() {
    return this.entries.filter((entry) => !entry.refusal);
  }

  /** @param {Omit<Stored.Outgoing, "key">} entry */
  add(entry) {
    this.#keep([...this.entries, { ...entry, key: newKey() }]);
  }

  /**
   * Nothing may be built on it, and one that may have arrived must be possible to take back.
   * @param {Stored.Outgoing} entry
   */
  mayDiscard(entry) {
    if (entry.refusal) return true;
    const { waiting } = this;
    if (entry.withdraws || waiting.at(-1)?.key !== entry.key) return false;
    return waiting.length > 1 || entry.place !== undefined;
  }

  /**
   * The first in line may have arrived, or may yet. Only its key can tell, so it is still sent,
   * with its deletion behind it.
   * @param {string} key
   */
  discard(key) {
    const [first] = this.waiting;
    if (first?.key !== key) this.#drop(key);
    else this.add({ position: first.place, revision: first.revision + 1, withdraws: key });
  }

  /**
   * Throws while the server cannot be heard.
   * @param {(game: Api.Game) => void} [onSaved]
   */
  async send(onSaved) {
    for (let [entry] = this.waiting; entry; [entry] = this.waiting) {
      const { owner, token } = accessTo(this.#id);
      try {
        const { effect: _, ...game } = await promptly(
          engine.changeGame(this.#id, entry, { token }),
        );
        onSaved?.(game);
        this.#drop(entry.key);
      } catch (caught) {
        const error = asApiError(caught);
        // Without a clear refusal it may have been stored, so only the same key can ask again.
        if (!(error.status >= 400 && error.status < 500) || [408, 429].includes(error.status)) {
          throw error;
        }
        if (error.code === "wrong_token") remember(...owner, { token: null });
        this.#refuse(entry.key, { code: error.code, message: error.message });
      }
    }
  }

  /**
   * The entries behind it were built on it, so they wait for the user too.
   * @param {string} key
   * @param {Stored.Outgoing["refusal"]} refusal
   */
  #refuse(key, refusal) {
    const { entries } = this;
    if (!entries.some((entry) => entry.key === key)) return; // another tab has dealt with it
    const withdrawn = entries.flatMap((entry) => entry.withdraws ?? []);
    /** @param {Stored.Outgoing} entry */
    const isMoot = (entry) =>
      withdrawn.includes(entry.key) || entries.some((other) => other.key === entry.withdraws);
    this.#keep(
      entries
        .filter((entry) => !isMoot(entry))
        .map((entry) => ({ refusal: entry.key === key ? refusal : { code: "held" }, ...entry })),
    );
  }

  /** @param {string} key */
  #drop(key) {
    this.#keep(this.entries.filter((entry) => entry.key !== key));
  }

  /** @param {Stored.Outgoing[]} entries */
  #keep(entries) {
    device.set(`outbox.${this.#id}`, entries);
    this.#onChange();
  }
}
