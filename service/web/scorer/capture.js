// The first screen, and the ways in which a photo arrives.

import { button, problemNotice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { tileRun } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { hasLiveView } from "./live.js";

/** @import { Key } from "../lib/i18n.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { ApiError } from "../lib/problem.js" */

/**
 * @typedef {Record<"camera" | "file" | "live" | "enter" | "sample" | "teach" | "patterns" | "retry", () => unknown> &
 *   { back?: () => unknown }} CaptureActions
 */

/**
 * A hidden file input. Unlike the live view, `capture` opens the camera over plain http too.
 * @param {(file: File) => void} onFile
 * @param {"environment"} [capture]
 */
export function fileInput(onFile, capture) {
  const onchange = () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) onFile(file);
  };
  const input = h("input", { type: "file", accept: "image/*", capture, hidden: true, onchange });
  return input;
}

/**
 * Take files dropped or pasted anywhere, until `signal` aborts.
 * @param {() => boolean} isActive
 * @param {(file: File) => void} onFile
 * @param {AbortSignal} signal
 */
export function acceptFiles(isActive, onFile, signal) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    if (!isActive() || !data?.types.includes("Files")) return;
    event.preventDefault();
    if (data.files[0]) onFile(data.files[0]);
  };
  document.addEventListener("dragover", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}

function layoutGuide() {
  /** @param {string} text @param {Key} caption */
  const part = (text, caption) =>
    h(
      "figure",
      {},
      h("div", { "aria-hidden": true }, tileRun(splitTiles(text))),
      h("figcaption", {}, t(caption)),
    );
  return h(".guide", {}, part("234m678p55s77z", "hand.title"), part("7z", "hand.winning"));
}

/** @param {CaptureActions} actions @param {ApiError} [error] */
export function captureView(actions, error) {
  /** @param {"file" | "live" | "enter"} name @param {IconName} picture */
  const way = (name, picture) =>
    button(t(`capture.${name}`), actions[name], { icon: picture, key: name });
  /** @param {"sample" | "teach" | "patterns" | "back"} name */
  const link = (name) =>
    actions[name] &&
    button(t(`capture.${name}`), actions[name], { look: "quiet small", key: name });
  const retry = error?.passing && button(t("retry"), actions.retry, { look: "small" });
  return h(
    ".capture",
    {},
    h(".hero", {}, h("h1", {}, t("capture.title")), layoutGuide(), h("p", {}, t("capture.guide"))),
    h(
      ".stack",
      {},
      error && problemNotice(error, retry),
      button(t("capture.camera"), actions.camera, {
        icon: "camera",
        look: "primary shutter",
        key: "camera",
      }),
      h(
        ".ways",
        {},
        way("file", "image"),
        hasLiveView() && way("live", "scan"),
        way("enter", "tile"),
      ),
      h(".cluster.centred", {}, link("sample"), link("teach"), link("patterns"), link("back")),
      h("p.privacy", {}, icon("lock"), t(host.isDevice ? "capture.onDevice" : "capture.privacy")),
    ),
  );
}

/** @param {string | null} url @param {Child} questions @param {() => void} cancel */
export function readingView(url, questions, cancel) {
  const status = h(".reading-status", { role: "status" }, h(".spinner"), t("capture.reading"));
  return h(
    ".stack.asking",
    {},
    questions,
    h(".reading", {}, url && h("img", { src: url, alt: "" }), status),
    button(t("cancel"), cancel, { look: "quiet" }),
  );
}
