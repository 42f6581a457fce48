// The Web Worker: it runs src/thinker.rs, and stops for messages often enough to be cancelled.
/// <reference lib="webworker" />

const SLICE_MS = 8;

importScripts("thinker.js");
const ready = wasm_bindgen({ module_or_path: "thinker_bg.wasm" });
// A timer would do, but browsers pad nested ones to 4 ms.
const { port1, port2 } = new MessageChannel();
let isScheduled = false;

/** @returns {void} */
function schedule() {
  if (isScheduled || !wasm_bindgen.isBusy()) return;
  isScheduled = true;
  port2.postMessage(0);
}

port1.onmessage = () => {
  isScheduled = false;
  const deadline = performance.now() + SLICE_MS;
  while (wasm_bindgen.isBusy() && performance.now() < deadline) {
    const reply = wasm_bindgen.step();
    if (reply) postMessage(reply);
  }
  schedule();
};

// The page hears of an error that is reported, and not of a promise that is rejected.
self.onmessage = ({ data }) =>
  ready
    .then(() => wasm_bindgen.receive(data))
    .then(schedule)
    .catch(reportError);
