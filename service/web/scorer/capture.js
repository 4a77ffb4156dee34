// The first screen, and the ways in which a photo arrives.

import { errorText } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { splitTiles, tileRun } from "../lib/tiles.js";
import { hasLiveView } from "./live.js";

/** A hidden file input. Unlike the live view, `capture` opens the camera over plain http too. */
export function fileInput(onFile, capture) {
  const onchange = () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again
    if (file) onFile(file);
  };
  const input = h("input", { type: "file", accept: "image/*", capture, hidden: true, onchange });
  return input;
}

/** Take files dropped or pasted anywhere, until `signal` aborts. */
export function acceptFiles(isActive, onFile, signal) {
  const on = (type, listener) =>
    document.addEventListener(type, (event) => isActive() && listener(event), { signal });
  const take = (event, [file]) => {
    if (!file) return;
    event.preventDefault();
    onFile(file);
  };
  on("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  on("drop", (event) => take(event, event.dataTransfer.files));
  on("paste", (event) => take(event, event.clipboardData.files));
}

function layoutGuide() {
  const part = (text, caption) =>
    h(
      "figure",
      {},
      h("div", { "aria-hidden": true }, tileRun(splitTiles(text))),
      h("figcaption", {}, t(caption)),
    );
  return h(".guide", {}, part("234m678p55s77z", "hand.title"), part("7z", "hand.winning"));
}

/** `actions`: camera, file, live, enter, sample, and where they apply, retry and back. */
export function captureView(actions, error) {
  const way = (name, picture) =>
    button(t(`capture.${name}`), actions[name], { icon: picture, key: name });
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
      error && notice(errorText(error), { tone: "problem", action: retry }),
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
      h(".cluster.centred", {}, link("sample"), link("back")),
      h("p.privacy", {}, icon("lock"), t("capture.privacy")),
    ),
  );
}

export function readingView(url, cancel) {
  const status = h(".reading-status", { role: "status" }, h(".spinner"), t("capture.reading"));
  return h(
    ".stack",
    {},
    h(".reading", {}, url && h("img", { src: url, alt: "" }), status),
    button(t("cancel"), cancel, { look: "quiet" }),
  );
}
