// One club on this device: the server's copy, this device's role, and the steps that it takes.

import { problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { asApiError } from "../lib/problem.js";
import { follow, promptly } from "../sheet/follow.js";
import { remember, tokenOf } from "../sheet/known.js";
import { clubApi } from "./api.js";

const OFFICE_MS = 3000;

export class Desk {
  /** @type {Api.Office | null} */
  office = null;
  #officeAt = 0;
  #copy;

  /** @param {string} id @param {URLSearchParams} query @param {() => void} onChange */
  constructor(id, query, onChange) {
    this.id = id;
    this.eventId = query.get("event") ?? undefined;
    this.skip = Number(query.get("skip")) || 0;
    this.api = clubApi(id, this.eventId);
    const before = () => this.#loadOffice();
    this.#copy = follow((tag) => this.api.page(tag, this.skip), { before, onChange });
  }

  get loaded() {
    return Boolean(this.#copy.value);
  }

  get page() {
    return /** @type {Api.ClubPage} */ (this.#copy.value);
  }

  get error() {
    return this.#copy.error;
  }

  get event() {
    return this.page.events.find(({ id }) => id === this.eventId);
  }

  get isOrganiser() {
    return this.office?.role === "organiser";
  }

  get isStaff() {
    return this.isOrganiser || this.office?.role === "referee";
  }

  /** Members and guests. */
  get names() {
    return [...this.page.members.map(({ name }) => name), ...this.page.guests];
  }

  /** @param {Record<string, string | number | undefined>} changes */
  href(changes = {}) {
    const given = Object.entries({ event: this.eventId, ...changes }).filter(([, value]) => value);
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return `/clubs/${this.id}${given.length ? `?${query}` : ""}`;
  }

  refresh() {
    this.#officeAt = 0;
    this.#copy.wake();
  }

  /** @param {Api.ClubStep} step @param {string} [key] */
  async take(step, key) {
    const taken = await promptly(this.api.step(step, key), 30_000).finally(() => this.refresh());
    if (taken.warnings.length)
      openDialog({ title: t("club.check"), body: taken.warnings.join(" ") });
    return taken;
  }

  /** For a button. @param {Api.ClubStep} step */
  act = (step) =>
    this.take(step).catch((error) =>
      openDialog({ title: t("club.notDone"), body: problemNotice(error) }),
    );

  async #loadOffice() {
    if (Date.now() - this.#officeAt < OFFICE_MS) return;
    this.#officeAt = Date.now();
    try {
      const office = tokenOf("clubs", this.id) ? await promptly(this.api.office()) : null;
      if (!same(office, this.office)) this.office = office;
      if (office) remember("clubs", this.id, { role: office.role, table: office.table });
    } catch (error) {
      if (asApiError(error).code !== "wrong_token") throw error;
      remember("clubs", this.id, { token: null, table: null });
      this.office = null;
    }
  }
}
