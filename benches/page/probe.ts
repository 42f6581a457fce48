// Clocks that run inside the page, so that the driver's own delays are not counted.
import type { Player } from "../../tests/e2e/player";

type Probe = { inputAt: number; paints: number[]; longTasks: number[] };
declare const probe: Probe;

function install(): void {
  const probe: Probe = { inputAt: 0, paints: [], longTasks: [] };
  Object.assign(window, { probe });
  const onInput = (event: Event): void => {
    // Player puts a pointer event's own clock forward.
    probe.inputAt = Reflect.get(Event.prototype, "timeStamp", event);
  };
  addEventListener("pointerup", onInput, true);
  addEventListener("input", onInput, true);
  // From the finger's release until the first frame after the tap has been painted.
  const timePaint = (): void => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      probe.paints.push(performance.now() - probe.inputAt);
      port1.close();
    };
    requestAnimationFrame(() => port2.postMessage(0));
  };
  addEventListener("click", timePaint, true);
  // The card table acts on the release, and gets no click.
  addEventListener(
    "pointerup",
    ({ target }) => (target as Element).closest(".table") && timePaint(),
    true,
  );
  new PerformanceObserver((list) => {
    probe.longTasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

export async function slowDown(player: Player): Promise<void> {
  await player.page.addInitScript(install);
  await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** What has been recorded since the last call. */
export async function drain(player: Player): Promise<Omit<Probe, "inputAt">> {
  await player.settle();
  return player.page.evaluate(() => ({
    paints: probe.paints.splice(0),
    longTasks: probe.longTasks.splice(0),
  }));
}

/** Milliseconds from the last input of `act` to the frame in which the status line matches. */
export async function timeUntil(
  player: Player,
  status: RegExp,
  act: () => Promise<void>,
): Promise<number> {
  const watch = await player.page.evaluateHandle((status) => {
    const line = document.querySelector("main > .status") ?? document.body;
    const time = new Promise<number>((done) => {
      const observer = new MutationObserver(() => {
        if (!status.test(line.textContent ?? "")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - probe.inputAt)));
      });
      observer.observe(line, { subtree: true, childList: true, characterData: true });
    });
    return { time };
  }, status);
  await act();
  return watch.evaluate(({ time }) => time);
}

/** Call it before the page opens. What it returns gives the size of the wasm's memory, in MB. */
export async function watchMemory({ page }: Player): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiate(...args);
      // The parts that follow share the first one's.
      const { memory } = loaded.instance.exports;
      if (memory) Object.assign(window, { memory });
      return loaded;
    };
  });
  return () => page.evaluate<number>("memory.buffer.byteLength / 1e6");
}

/** The size of the worker's wasm memory, in MB. It never shrinks. */
export function workerMemory({ page }: Player): Promise<number> {
  return page
    .workers()[0]
    .evaluate<number>("ready.then((it) => it.memory.buffer.byteLength / 1e6)");
}

/** Counts the frames that the compositor wanted to show during `act`, and those that it dropped. */
export async function countFrames(
  { page }: Player,
  name: string,
  act: () => Promise<void>,
): Promise<void> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["benchmark"] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  const frames = new Map<number, string[]>();
  for (const { name, args } of traceEvents) {
    const frame = args?.frame_reporter ?? args?.chrome_frame_reporter;
    if (name !== "PipelineReporter" || !frame || frame.state === "STATE_NO_UPDATE_DESIRED")
      continue;
    frames.set(frame.frame_sequence, [...(frames.get(frame.frame_sequence) ?? []), frame.state]);
  }
  const dropped = [...frames.values()].filter((states) =>
    states.every((it) => it === "STATE_DROPPED"),
  );
  console.log(`${name}: ${dropped.length} of ${frames.size} frames dropped`);
}

export function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(sorted.length * share) - 1].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)}, p95 ${at(0.95)}, p99 ${at(0.99)}, most ${at(1)} ms (n = ${times.length})`,
  );
}

export function reportLongTasks(name: string, tasks: number[]): void {
  const longest = tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : "";
  console.log(`${name}: ${tasks.length} tasks over 50 ms${longest}`);
}
