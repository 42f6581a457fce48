// What an idle page does, and what a long sitting leaves behind.
import { test } from "../../tests/e2e/fixtures";
import type { Player } from "../../tests/e2e/player";
import { watchMemory } from "./probe";

const SCREENS = [
  "narcotic",
  "klondike",
  "tictactoe",
  "animals",
  "animals/tree",
  "animals/library",
  "carpet",
  "carpet/paint",
  "data",
  "",
];

async function metrics(player: Player): Promise<Record<string, number>> {
  const cdp = await player.cdp();
  await cdp.send("Performance.enable");
  const { metrics } = await cdp.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

test("an idle page", async ({ player, page }) => {
  let [script, layouts] = [0, 0];
  for (const screen of SCREENS) {
    await player.open(screen);
    await page.waitForTimeout(1000);
    const before = await metrics(player);
    await page.waitForTimeout(3000);
    const after = await metrics(player);
    script += after.ScriptDuration - before.ScriptDuration;
    layouts += after.RecalcStyleCount - before.RecalcStyleCount;
  }
  console.log(
    `3 s idle on each of ${SCREENS.length} screens: ${script * 1000} ms of script, ${layouts} restyles`,
  );
});

test("memory", async ({ player, page }) => {
  const memory = await watchMemory(player);
  const weigh = async (when: string): Promise<void> => {
    await player.settle();
    for (let pass = 0; pass < 3; pass++)
      await (await player.cdp()).send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(player);
    const megabytes = [await memory(), JSHeapUsedSize / 1e6].map((size) => size.toFixed(1));
    console.log(
      `${when}: wasm ${megabytes[0]} MB, heap ${megabytes[1]} MB, ${Nodes} nodes, ${JSEventListeners} listeners`,
    );
  };
  const visit = async (times: number): Promise<void> => {
    for (let n = 0; n < times; n++) await player.open(SCREENS[n % SCREENS.length]);
  };
  const move = async (times: number): Promise<void> => {
    for (let n = 0; n < times; n++) await page.keyboard.press("d");
  };
  await player.open("narcotic/deal/1");
  await player.open("klondike/deal/1");
  await visit(100);
  await weigh("after 100 changes of screen");
  await visit(1000);
  await weigh("after 1,000 more");
  await player.open("klondike");
  await move(1000);
  await weigh("after 1,000 moves");
  await move(10_000);
  await weigh(`after ${await player.figure("Moves").textContent()} moves`);
});
