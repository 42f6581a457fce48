// Serves one whole build from a cache. scripts/write-service-worker puts BUILD and FILES in front.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Two copies of Parlour on one host must not clear each other's caches.
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/**
 * All or nothing: if any file fails, or the host is halfway to another build, so does the install.
 * @returns {Promise<void>}
 */
async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: "no-cache", priority: "low" })),
  );
  // A host may answer for a missing file with a page of its own.
  for (const file of FILES.filter((file) => file !== "./")) {
    const type = (await cache.match(file))?.headers.get("content-type");
    if (type?.includes("html")) throw new Error(`${file} did not arrive`);
  }
  const page = await (await cache.match("./"))?.text();
  if (!FILES.some((file) => file.startsWith("page-") && page?.includes(file.split("/")[0]))) {
    throw new Error("the page belongs to another build");
  }
}

/**
 * Another app on the origin may clear every cache. If the host has moved on to another build, this
 * fails, and that build's worker takes over.
 * @returns {Promise<void>}
 */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < FILES.length) await fill().catch(() => caches.delete(CACHE));
}

/**
 * The caches of the builds before this one. A later one may be waiting, and is not ours to touch.
 * @returns {Promise<string[]>}
 */
async function earlierCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.slice(0, Math.max(0, names.indexOf(CACHE)));
}

/**
 * A tab that was opened before an update still needs its own build's parts and workers. So they
 * are kept until a page of this build starts and finds itself alone.
 * @returns {Promise<void>}
 */
async function dropEarlierBuilds() {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.length <= 1) await Promise.all((await earlierCaches()).map((it) => caches.delete(it)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/(\/)index\.html(?=$|[?#])/, "$1");
  /** @type {(cacheName: string) => Promise<Response | undefined>} */
  const lookIn = (cacheName) =>
    caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  const own = await lookIn(CACHE);
  if (own || request.mode === "navigate") return own ?? fetch(request);
  const earlier = await Promise.all((await earlierCaches()).map(lookIn));
  return earlier.findLast(Boolean) ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(fill());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) =>
  event.waitUntil(event.data === "started" ? dropEarlierBuilds() : worker.skipWaiting());
worker.onfetch = (event) => {
  const response = answer(event.request);
  event.respondWith(response);
  if (event.request.mode === "navigate") event.waitUntil(response.then(refill, refill));
};
