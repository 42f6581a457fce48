// The searches, with the page slowed 4 times. That does not reach the worker.
import { test } from "../../tests/e2e/fixtures";
import { dice, seal } from "../../tests/e2e/samples";
import { drain, report, reportLongTasks, slowDown, timeUntil, workerMemory } from "./probe";

test.beforeEach(({ player }) => slowDown(player));

test("Narcotic's hint", async ({ player }) => {
  const [times, tasks]: number[][] = [[], []];
  for (let deal = 1; deal <= 300; deal++) {
    await player.open(`narcotic/deal/${deal}`);
    const hint = await player.at("button:has-text('Hint')");
    await drain(player);
    times.push(await timeUntil(player, /You can win|Undecided|cannot/, () => player.tap(hint)));
    tasks.push(...(await drain(player)).longTasks);
  }
  report("hint at the start of deals 1 to 300", times);
  reportLongTasks("while it searched", tasks);
  console.log(`the worker's memory at its largest: ${(await workerMemory(player)).toFixed(1)} MB`);
});

for (const side of [3, 4, 5]) {
  test(`the computer's reply on ${side}×${side}`, async ({ player, page }) => {
    const seats = [
      { name: "Ann", computer: null },
      { name: "", computer: "best" },
    ];
    const series = {
      seats,
      side,
      take_turns: false,
      swapped: false,
      earlier: [0, 0, 0],
      moves: [],
    };
    await player.store({ "parlour.tictactoe": seal("tictactoe", series) });
    await player.open("tictactoe");
    const [times, tasks]: number[][] = [[], []];
    const roll = dice(side);
    while (times.length < 60) {
      const free = (await player.table()).flatMap((name, at) =>
        name?.endsWith("empty") ? [at] : [],
      );
      if (free.length < 2 || (await page.locator(".winning").count()) > 0) {
        await player.press(page.locator(".controls > .primary"));
        continue;
      }
      const square = await player.at(`[data-square="${free[roll(free.length)]}"]`);
      await drain(player);
      times.push(await timeUntil(player, /Ann.* to move|winner/, () => player.tap(square)));
      tasks.push(...(await drain(player)).longTasks);
    }
    report(`reply on ${side}×${side}`, times);
    reportLongTasks("while it thought", tasks);
  });
}

test("a search of 256×256", async ({ player }) => {
  const roll = dice(1);
  const letters = (count: number): string =>
    Array.from({ length: count }, () => "RGBYW"[roll(5)]).join("");
  await player.open(`carpet/share/256x256/${letters(256 * 256)}`);
  const times: number[] = [];
  while (times.length < 40) {
    await player.fill({ Pattern: "R" });
    await player.settle();
    times.push(
      await timeUntil(player, /Matches found/, () => player.fill({ Pattern: letters(4) })),
    );
  }
  report("search of 256×256, drawn", times);
});
