// The searches, with the page slowed 4 times. That does not reach the worker.
import { writeFileSync } from "node:fs";
import { test } from "../../tests/e2e/fixtures";
import type { Player } from "../../tests/e2e/player";
import { dice, KNOWS_HELP, seal } from "../../tests/e2e/samples";
import { drain, report, reportLongTasks, slowDown, timeUntil, workerMemory } from "./probe";

const DEALS = Number(process.env.DEALS ?? 300);

test.beforeEach(({ player }) => slowDown(player));

/** Times a search in the worker itself, at full speed, and multiplies by 4. */
async function timeSearches(player: Player, name: string, questions: unknown[]): Promise<number[]> {
  const search = (messages: string[]): number[] =>
    messages.map((message) => {
      const start = performance.now();
      wasm_bindgen.receive(message);
      while (!wasm_bindgen.step());
      return 4 * (performance.now() - start);
    });
  const messages = questions.map((question) => `0 ${name} ${JSON.stringify(question)}`);
  return player.page.workers()[0].evaluate(search, messages);
}

test("Narcotic's hint", async ({ player }) => {
  await player.open("narcotic/deal/1");
  await player.page.getByText("Par 22").waitFor();
  await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 1 });
  for (const way of ["standard", "clarke"]) {
    const positions = Array.from({ length: DEALS }, (_, n) => `narcotic ${n + 1}/${way}`);
    const times = await timeSearches(player, "narcotic-win", positions);
    report(`search from the start of ${way} deals 1 to ${DEALS}, times 4`, times);
  }
  console.log(`the worker's memory at its largest: ${(await workerMemory(player)).toFixed(1)} MB`);
});

for (const way of ["draw-1", "draw-3"]) {
  test(`Klondike's hint and new deals, ${way}`, async ({ player }) => {
    const [times, tasks]: number[][] = [[], []];
    const unslowed = async (): Promise<void> =>
      void (await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 1 }));
    await player.store(KNOWS_HELP);
    await player.open("klondike");
    await unslowed();
    for (let deal = 1; deal <= DEALS; deal++) {
      // A move of its own keeps the opening deal from being in motion.
      await player.open(`klondike/deal/${deal}/${way}/d`);
      const hint = await player.at("button:has-text('Hint')");
      await drain(player);
      times.push(
        await timeUntil(player, /^(Move|Draw|A guess|This cannot|Undecided)/, () =>
          player.tapAtOnce(hint),
        ),
      );
      tasks.push(...(await drain(player)).longTasks);
    }
    report(
      `hint, ${way}, tap to paint at full speed, times 4`,
      times.map((time) => 4 * time),
    );
    reportLongTasks("while it searched", tasks);
    console.log(
      `the worker's memory at its largest: ${(await workerMemory(player)).toFixed(1)} MB`,
    );
    for (const grade of ["easy", "medium", "hard"]) {
      const questions = Array.from({ length: 100 }, (_, n) => ({
        game: "klondike",
        way,
        from: n * 1000,
        grade,
        is_awaited: true,
      }));
      const times = await timeSearches(player, "solitaire-deal", questions);
      report(`finding a ${grade} deal, times 4`, times);
    }
  });
}

const WAYS: [game: string, way: string][] = [
  ...["freecell", "bakers-game", "seahaven", "yukon", "simple-simon", "golf", "tripeaks"],
  ...["black-hole", "pyramid", "forty-thieves", "spider/suits=1", "spider/suits=2"],
  ...["spider/suits=4", "klondike/draw=3,spaces=any", "klondike/draw=1,score=vegas"],
  "klondike/draw=3,score=vegas",
].map((it) => [it.split("/")[0], it.split("/")[1] ?? "standard"]);

async function startWorker(player: Player): Promise<void> {
  await player.store(KNOWS_HELP);
  await player.open("klondike/deal/40");
  await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await player.press("Hint");
  await player.page.locator(".hinted").first().waitFor();
}

for (const [game, way] of WAYS) {
  // Numbered deals are as they fall, so some are lost, which is the slowest thing to find out.
  test(`the general solver's hints and deals: ${game}, ${way}`, async ({ player }) => {
    await startWorker(player);
    const numbers = Array.from({ length: DEALS }, (_, n) => n + 1);
    const positions = numbers.map((deal) => [game, `${deal}/${way}`]);
    report(`${game} ${way}: hint`, await timeSearches(player, "solitaire-win", positions));
    const deals = numbers.map((n) => ({
      game,
      way,
      from: n * 1000,
      grade: "easy",
      is_awaited: true,
    }));
    report(`${game} ${way}: new deal`, await timeSearches(player, "solitaire-deal", deals));
    const samples = numbers.slice(0, 3).map((n) => ({ game, way, from: n * 1000 }));
    report(
      `${game} ${way}: first estimate`,
      await timeSearches(player, "solitaire-sample", samples),
    );
    console.log(`the worker's memory: ${(await workerMemory(player)).toFixed(1)} MB`);
  });
}

test("Ultimate's strongest reply", async ({ player }) => {
  await startWorker(player);
  // The first move takes longest, as its trial games are.
  const questions = Array.from({ length: 30 }, (_, seed) => ["strong", [seed], seed]);
  report("Ultimate's reply, times 4", await timeSearches(player, "ultimate-reply", questions));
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
      if (free.length === 0 || (await page.locator(".winning").count()) > 0) {
        await player.press(page.locator(".controls > .primary"));
        continue;
      }
      const square = await player.at(`[data-square="${free[roll(free.length)]}"]`);
      if (free.length === 1) {
        // The last square gets no reply.
        await player.tap(square);
        continue;
      }
      await drain(player);
      times.push(await timeUntil(player, /Ann.* to move|winner|A draw/, () => player.tap(square)));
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

test("the largest imports, at full speed", async ({ player, page }, info) => {
  await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const roll = dice(1);
  const sparse = (row: number, column: number): string =>
    column === row % 255 ? `v${Math.floor(row / 255) % 12}` : "";
  const tables: [string, number, number, (row: number, column: number) => string][] = [
    ["one value in each row", 10_000, 255, sparse],
    ["yes and no", 100_000, 90, () => "yn"[roll(2)]],
    ["12 values", 100_000, 90, () => "abcdeghiklmp"[roll(12)]],
  ];
  for (const [name, rows, columns, cell] of tables) {
    const line = (first: string, text: (column: number) => string): string =>
      `${first},${Array.from({ length: columns }, (_, column) => text(column))}\n`;
    const lines = Array.from({ length: rows }, (_, row) => line(`a${row}`, (n) => cell(row, n)));
    writeFileSync(info.outputPath("table.csv"), line("name", (n) => `q${n}`) + lines.join(""));
    await player.open("animals/library");
    await drain(player);
    const start = Date.now();
    await page.locator("[type=file]").setInputFiles(info.outputPath("table.csv"));
    await page.locator("dialog .primary").waitFor({ timeout: 120_000 });
    console.log(`${rows} rows of ${name}: previewed in ${Date.now() - start} ms`);
    reportLongTasks("meanwhile", (await drain(player)).longTasks);
    await player.press("Close");
  }
});

test("a Mend is made and drawn", async ({ player, page }) => {
  await player.open("carpet/mend");
  await page.locator(".rug").waitFor();
  const twists = ["", "repeats-", "four-", "five-", "runner-", "turned-", "torn-"];
  for (const sort of ["expert", ...twists.map((twist) => `${twist}hard`)]) {
    const times = await page.evaluate(async (sort) => {
      const times: number[] = [];
      for (let seed = 101; seed <= 120; seed++) {
        const start = performance.now();
        location.hash = `/carpet/mend/puzzle/${sort}/${seed}`;
        do await new Promise(requestAnimationFrame);
        while (location.hash.includes("puzzle"));
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
      }
      return times;
    }, sort);
    report(`${sort}, times 4`, times);
  }
});
