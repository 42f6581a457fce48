// Takes the place of sw.js under `trunk serve`. It caches nothing, and throws out a worker that
// a release left on the same address, so that no stale build is shown.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const replacesAnother = worker.registration.active !== null;

/** @returns {Promise<void>} */
async function reloadPages() {
  const pages = await worker.clients.matchAll({ type: "window" });
  // Without its fragment, the address loads afresh.
  await Promise.allSettled(pages.map((page) => page.navigate(page.url.split("#")[0])));
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = () => replacesAnother && reloadPages();
