// Serves one whole build from a cache. scripts/write-worker puts BUILD and FILES in front.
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

/** @returns {Promise<void>} */
async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/(\/)index\.html(?=$|[?#])/, "$1");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(fill());
worker.onactivate = (event) => event.waitUntil(takeOver());
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (event) => {
  const response = answer(event.request);
  event.respondWith(response);
  if (event.request.mode === "navigate") event.waitUntil(response.then(refill, refill));
};
