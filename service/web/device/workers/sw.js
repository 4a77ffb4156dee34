// Keeps one whole version of the site. Files are stored by their hashes, so an update fetches
// only those that changed, and a file of another version is never served.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "%VERSION%";
/** @type {Record<string, [hash: string, bytes: number]>} */
const FILES = JSON.parse(`%FILES%`);
const { scope } = worker.registration;
const CACHE = `tilescore ${scope}`;
const AT_ONCE = 6;

/** @param {string} name */
const keyOf = (name) => `${scope}${name}?${FILES[name][0]}`;
const names = Object.keys(FILES);
const total = names.reduce((sum, name) => sum + FILES[name][1], 0);

/** Bytes had so far, by file. @type {Map<string, number>} */
const had = new Map();
/** @type {Map<string, Promise<Response>>} */
const coming = new Map();
let toldAt = 0;

/** @param {object} news */
async function tell(news) {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const client of clients) client.postMessage({ version: VERSION, ...news });
}

/** @param {string} name @param {number} bytes */
function progress(name, bytes) {
  had.set(name, bytes);
  if (Date.now() - toldAt < 150) return;
  toldAt = Date.now();
  tell({ state: "downloading", total, had: [...had.values()].reduce((a, b) => a + b) });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(keyOf(name), { cache: "no-store" });
  if (!response.ok || !response.body) throw new TypeError(`${name}: ${response.status}`);
  const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    progress(name, bytes);
  }
  const body = await new Blob(parts).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if ([...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[name][0]) {
    worker.registration.update().catch(() => {});
    throw new RangeError(`${name} is of another version`);
  }
  const type = name.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(body, { headers: { "Content-Type": type ?? "" } });
}

/**
 * With `mustKeep` off, a device that is full still gets the file for now.
 * @param {string} name
 */
async function file(name, mustKeep = true) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(name));
  if (kept) {
    had.set(name, FILES[name][1]);
    return kept;
  }
  const arriving = coming.get(name) ?? download(name);
  coming.set(name, arriving);
  try {
    const response = await arriving;
    await cache.put(keyOf(name), response.clone()).catch((error) => {
      if (mustKeep) throw error;
    });
    return response.clone();
  } finally {
    coming.delete(name);
  }
}

async function fetchAll() {
  const left = [...names];
  const work = async () => {
    for (let name = left.shift(); name; name = left.shift()) await file(name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** @param {Error} error */
const stateAfter = ({ name }) =>
  ({ QuotaExceededError: "full", RangeError: "outdated" })[name] ?? "paused";

// The first version takes over at once, so that the page's own requests fill the cache. An update
// is installed only whole, and waits until it is asked for or every tab is closed.
worker.addEventListener("install", (event) => {
  if (worker.registration.active) event.waitUntil(fetchAll());
});

async function dropOtherVersions() {
  if (worker.registration.installing || worker.registration.waiting) return; // it may need them
  const [cache, wanted] = [await caches.open(CACHE), new Set(names.map(keyOf))];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) cache.delete(request);
}

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

/** @type {Record<string, () => Promise<unknown>>} */
const ASKED = {
  async complete() {
    await worker.clients.claim();
    await tell({ state: await fetchAll().then(() => "ready", stateAfter) });
  },
  async takeOver() {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const others = tabs.filter(({ url }) => url.startsWith(scope)).length > 1;
    await (others ? tell({ state: "otherTabs" }) : worker.skipWaiting());
  },
};

worker.addEventListener("message", (event) => event.waitUntil(ASKED[event.data]?.()));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && Object.hasOwn(FILES, name))
    event.respondWith(file(name, false).catch(() => new Response(null, { status: 503 })));
});
