// A tournament's clock. The server says how long is left, so devices' own clocks may disagree.

import { fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { follow } from "./follow.js";
import { known } from "./known.js";

/** @import { Session } from "./session.js" */
/** @typedef {NonNullable<Api.TableNow["clock"]>} Clock */

const ticking = new WeakSet();

/** @param {Clock} clock @param {number} left @param {number} table */
function face(clock, left, table) {
  const seconds = Math.max(0, Math.ceil(left));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const warned = seconds <= clock.warning_seconds;
  const state = seconds === 0 ? clock.last_hand : clock.running ? warned && "warning" : "paused";
  const place = [t("round.number", { number: clock.round }), table && t("round.table", { table })];
  return h(
    ".clock",
    { class: warned && "late", role: "timer" },
    h("span.muted", {}, place.filter(Boolean).join(" · ")),
    h("strong.number", {}, time),
    state && h("span", {}, t(`clock.${state}`)),
  );
}

/**
 * It goes on counting while the network is down. `onNews` may return false to hide it.
 * @param {HTMLElement} element
 * @param {{ club: string, table: number, event?: string }} which
 * @param {(clock: Clock | null) => unknown} [onNews]
 */
export function showClock(element, { club, table, event }, onNews) {
  if (ticking.has(element)) return;
  ticking.add(element);
  let [heardAt, shown, isShown] = [0, "", true];
  /** @type {Api.TableNow | null} */
  let heard = null;
  function draw() {
    const clock = isShown ? heard?.clock : null;
    const passed = clock?.running ? (performance.now() - heardAt) / 1000 : 0;
    const view = clock && face(clock, clock.seconds_left - passed, table);
    const text = view ? view.textContent : "";
    if (text !== shown) fill(element, view);
    shown = text;
  }
  const copy = follow(() => engine.tableNow(club, table, event), {
    onChange() {
      if (copy.value !== heard) [heard, heardAt] = [copy.value, performance.now()];
      if (heard && !copy.error) isShown = onNews?.(heard.clock) !== false;
      draw();
    },
  });
  setInterval(draw, 250);
}

/**
 * On a game's page. The table's own tablet moves on when the organiser starts another round.
 * @param {Session} session
 * @param {HTMLElement} element
 */
export function roundClock(session, element) {
  const club = String(session.game.club);
  const own = known("clubs")[club]?.table;
  const table = session.game.table ?? own ?? 0;
  showClock(element, { club, table }, (clock) => {
    const isCurrent = clock?.game === session.id;
    const isBusy = document.querySelector("dialog[open]") || session.outbox.entries.length > 0;
    if (!isCurrent && own === table && !isBusy) location.replace(host.href("clubs", club));
    return isCurrent;
  });
}
