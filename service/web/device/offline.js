// The download that makes the site work offline, and its updates, as a line under the header.

import { button, notice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { onLanguageChange, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { tab } from "../lib/storage.js";

/** @typedef {"downloading" | "ready" | "paused" | "full" | "outdated" | "otherTabs" | "unavailable"} State */
/** @typedef {{ state?: State, version?: string, had?: number, total?: number }} News */

export const VERSION = "%VERSION%";
const RETRY_MS = 5000;

/** @param {News} news */
function statusView({ state, had = 0, total = 1 }) {
  if (state === "ready") return h("p.offline-state", {}, icon("check"), t("offline.ready"));
  if (state !== "downloading") return state && notice(t(`offline.${state}`));
  const text = t("offline.downloading", { percent: Math.floor((100 * had) / total) });
  return h("label.offline-state", {}, h("progress", { value: had, max: total }), text);
}

/**
 * Resolves once the page's requests go through the service worker, or never will.
 * @param {HTMLElement} line
 */
export async function keepOffline(line) {
  const workers = navigator.serviceWorker;
  /** @type {News} */
  let news = {};
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let isStale = false; // the page came from the network just as the site changed

  function update() {
    if (!registration?.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("takeOver");
  }

  function draw() {
    const action = button(t("offline.update"), update, { look: "small", key: "update" });
    const isNewer = isStale || (registration?.waiting && registration.active);
    // "Ready offline" is news on the first page of a visit, and only takes room after that.
    const isOld = news.state === "ready" && wasReady;
    fill(line, !isOld && statusView(news), isNewer && notice(t("offline.newer"), { action }));
  }

  const wasReady = tab.get("ready");
  const complete = () => registration?.active?.postMessage("complete");
  onLanguageChange(draw);
  try {
    workers.addEventListener("message", (/** @type {MessageEvent<News>} */ { data }) => {
      const isOwn = data.version === VERSION;
      if (!isOwn && data.state === "ready") isStale = true;
      if (isOwn || data.state === "otherTabs") news = data;
      if (isOwn && data.state === "ready") tab.set("ready", true);
      if (isOwn && data.state === "paused") setTimeout(complete, RETRY_MS);
      draw();
    });
    workers.startMessages();
    const script = new URL("../../sw.js", import.meta.url);
    const known = await workers.getRegistration(script);
    const isOurs = known?.active?.scriptURL === String(script);
    registration = isOurs ? known : await workers.register(script);
    const watch = () => registration?.installing?.addEventListener("statechange", draw);
    registration.addEventListener("updatefound", watch);
    watch();
    const check = () => document.hidden || registration?.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    if (isOurs) check();
    await workers.ready;
    const claimed = new Promise((done) => workers.addEventListener("controllerchange", done));
    complete();
    draw();
    if (!workers.controller) await claimed;
  } catch {
    news = { state: "unavailable" };
    draw();
  }
}
