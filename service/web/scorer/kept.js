// The hand on the screen, kept in the tab so that a reload changes nothing.

import { readFile } from "../lib/dom.js";
import { device, tab } from "../lib/storage.js";

/** @import { Scorer, ScorerOptions } from "./index.js" */

/** @type {Blob | undefined} */
let keptPhoto;

/** @param {Scorer} scorer */
export function keepWork({ situation, store, photo }) {
  const corrected = store.isCorrected();
  tab.set("work", { situation, hand: store.hand(), reading: photo?.reading, corrected });
  const shown = photo?.url ? photo.sent : undefined;
  if (shown === keptPhoto) return;
  keptPhoto = shown;
  tab.set("photo", null);
  if (shown)
    readFile(shown, "readAsDataURL").then((url) => shown === keptPhoto && tab.set("photo", url));
}

/** @returns {Pick<ScorerOptions, "initial" | "resumed">} */
export function keptWork() {
  const work = tab.get("work");
  if (!work) return { initial: tab.get("draft") ?? { round: device.get("choices")?.round } };
  const { situation, hand, reading, corrected } = work;
  const encoded = tab.get("photo")?.split(",")[1];
  const bytes = Uint8Array.from(atob(encoded ?? ""), (char) => char.charCodeAt(0));
  const file = new Blob([bytes], { type: "image/jpeg" });
  const url = encoded ? URL.createObjectURL(file) : null;
  keptPhoto = url ? file : undefined;
  const photo = reading ? { file, sent: file, url, reading } : null;
  return { initial: situation, resumed: { hand, photo, corrected } };
}
