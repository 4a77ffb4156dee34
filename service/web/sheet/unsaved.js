// Tells of entries that are not on the sheet: waiting, refused, or beaten by another device's.

import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { errorText } from "../lib/problem.js";
import { openEntry } from "./entry.js";
import { isAddition } from "./outbox.js";
import { rivals } from "./rivals.js";
import { changeText } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Stored.Outgoing} entry @param {Child} what */
function refusedNotice(session, entry, what) {
  const { refusal = { code: "held" }, key, event, position, place } = entry;
  const { game, outbox } = session;
  /** @type {Record<string, string>} */
  const texts = { stale_revision: t("sheet.lostRace"), held: t("sheet.held") };
  const why = entry.withdraws
    ? t("sheet.stillCounts", { number: Number(position) + 1 })
    : (texts[refusal.code] ?? `${t("sheet.notSaved")} ${errorText(refusal)}`);
  const theirs = event && isAddition(entry) && rivals(game, event, place ?? game.events.length - 1);
  const isBeaten = theirs && theirs.count > 0 && refusal.code in texts;
  const again = async () =>
    event && (await openEntry(session, { event, position })) && outbox.discard(key);
  // A position may mean another hand by now.
  const isInPlace = position === undefined || same(game.events[position], entry.replaces);
  const action = h(
    ".notice-actions",
    {},
    button(t(entry.withdraws ? "close" : "sheet.discard"), () => outbox.discard(key), {
      look: isBeaten ? "small primary" : "small",
    }),
    event &&
      isInPlace &&
      session.mayWrite &&
      button(t(isBeaten ? "sheet.anotherHand" : "sheet.review"), again, { look: "small" }),
  );
  return notice([what, why, isBeaten && theirs.view], { tone: "problem", action });
}

/** @param {Session} session */
export function unsavedNotices(session) {
  const { outbox, game } = session;
  const { entries } = outbox;
  /** @param {Stored.Outgoing} entry */
  const one = (entry) => {
    const what = !entry.withdraws && [h("strong", {}, changeText(entry, game.players)), h("br")];
    if (entry.refusal) return refusedNotice(session, entry, what);
    if (entry.withdraws) return notice(t("sheet.withdrawing"));
    if (!session.error) return h(".sending", {}, notice([what, t("sheet.sending")]));
    const action =
      outbox.mayDiscard(entry) &&
      button(t("sheet.discard"), () => outbox.discard(entry.key), { look: "small" });
    const why = host.isDevice ? errorText(session.error) : t("sheet.waiting");
    return notice([what, why], { action });
  };
  return entries.filter(({ key }) => !entries.some((other) => other.withdraws === key)).map(one);
}
