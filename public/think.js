// A Web Worker: it runs the program in src/workers that it is named after,
// and stops for messages often enough to be cancelled.
/// <reference lib="webworker" />

const SLICE_MS = 8;

importScripts(`${self.name}.js`);
const ready = wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` });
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
