// From tap to paint, and drags, with the processor slowed 4 times.
import { top } from "../../tests/e2e/cards";
import { test } from "../../tests/e2e/fixtures";
import type { Player, Point } from "../../tests/e2e/player";
import { dice, finishing, LONGEST_COLUMN, largeTree, longGame } from "../../tests/e2e/samples";
import { countFrames, drain, report, reportLongTasks, slowDown } from "./probe";

const TAPS = Number(process.env.TAPS ?? 100);

test.beforeEach(({ player }) => slowDown(player));

/** Gives the place of the next tap. */
type Finger = (player: Player, roll: (bound: number) => number) => Promise<Point>;

/** Makes the next move of plain play. */
const narcotic: Finger = async (player) => {
  const ranks = (await player.table()).slice(1, 5).map((name) => name?.match(/: (\w+) of/)?.[1]);
  const pair = ranks.findIndex((rank, pile) => rank && ranks.indexOf(rank) < pile);
  return top(player, (await player.status.textContent())?.includes("Remove") ? 0 : pair + 1);
};

/** Answers until the round ends, and then steps back. */
const animals: Finger = async (player, roll) => {
  const isAsking = (await player.page.locator(".answers").count()) > 0;
  return player.at(isAsking ? `.answers button >> nth=${roll(2)}` : ".controls button >> nth=0");
};

const anyOf =
  (selector: string): Finger =>
  async (player, roll) =>
    player.at(`${selector} >> nth=${roll(await player.page.locator(selector).count())}`);

type Game = {
  name: string;
  route: string;
  finger: Finger;
  stored?: Record<string, string>;
  first?: string;
  /** Runs in the page before the first tap. */
  script?: () => void;
};

/** The least that a tap can show: a plain script, with no wasm, writes a number in the heading. */
function countTaps(): void {
  const heading = document.querySelector("main h1");
  let taps = 0;
  heading?.addEventListener("click", () => heading.replaceChildren(String(++taps)));
}

const heading: Finger = (player) => player.at("main h1");

const GAMES: Game[] = [
  { name: "a heading that does nothing", route: "chess", finger: heading },
  { name: "a heading that counts taps", route: "chess", finger: heading, script: countTaps },
  { name: "Narcotic", route: "narcotic/deal/721", finger: narcotic },
  { name: "Narcotic, after 20,000 moves", route: "narcotic", finger: narcotic, stored: longGame() },
  {
    name: "Klondike",
    route: "klondike/deal/40",
    finger: (player, roll) => top(player, [0, 1, 6 + roll(7)][roll(3)]),
  },
  {
    name: "Tic-tac-toe",
    route: "tictactoe",
    first: "Perfect",
    finger: anyOf(".square:not(:has(.x, .o)), .controls > .primary"),
  },
  {
    name: "Animals, the zoo",
    route: "animals",
    finger: animals,
    first: "Play with the zoo",
  },
  {
    name: "Animals, 10,000",
    route: "animals",
    finger: animals,
    stored: largeTree(10_000, "balanced"),
  },
  {
    name: "Carpet search",
    route: "carpet",
    finger: (player, roll) => player.square(roll(10), roll(10)),
  },
  { name: "Mend", route: "carpet/mend/puzzle/hard/5", finger: anyOf(".swatches button, .rug") },
  {
    name: "Carpet hunt",
    route: "carpet/hunt/seed/7/1",
    finger: (player, roll) => player.square(roll(3), roll(3)),
    first: "Ready",
  },
];

for (const { name, route, finger, stored, first, script } of GAMES) {
  test(`taps: ${name}`, async ({ player }) => {
    await player.store(stored ?? {});
    await player.open(route);
    if (first) await player.press(first);
    if (script) await player.page.evaluate(script);
    await drain(player);
    const roll = dice(7);
    for (let tap = 0; tap < TAPS; tap++) {
      await player.tap(await finger(player, roll));
      await player.page.waitForTimeout(360);
    }
    report(`tap to paint, ${name}`, (await drain(player)).paints);
  });
}

/** The foot of the longest run. */
const KING = "[data-card=KS]";

const DRAGS: [name: string, route: string, selector: string, stored?: Record<string, string>][] = [
  ["a card", "narcotic/deal/1", '[data-pile="2"] > .focus'],
  ["a run of 13 cards", LONGEST_COLUMN, KING],
  ["a brush", "carpet/paint", ".viewport"],
  ["a tree of 10,000", "animals/tree", ".viewport", largeTree(10_000, "balanced")],
];

for (const [name, route, selector, stored] of DRAGS) {
  test(`drags: ${name}`, async ({ player }) => {
    await player.store(stored ?? {});
    await player.open(route);
    const from = await player.at(selector, 0.5, 0.1);
    await drain(player);
    for (let drag = 0; drag < 10; drag++) {
      await player.drag(from, { x: from.x - 20, y: from.y + 200 }, 30);
      await player.page.waitForTimeout(300);
    }
    reportLongTasks(`10 drags of ${name}`, (await drain(player)).longTasks);
  });
}

test("opening a large save", async ({ player, page }) => {
  for (const [name, route, stored] of [
    ["20,000 moves", "narcotic", longGame()],
    ["10,000 animals, balanced", "animals/tree", largeTree(10_000, "balanced")],
    ["10,000 animals, in a chain", "animals/tree", largeTree(10_000, "chain")],
  ] as const) {
    const times: number[] = [];
    while (times.length < 5) {
      await player.store(stored);
      await player.open("chess");
      await drain(player);
      await page.evaluate((route) => location.assign(`#/${route}`), route);
      times.push(Math.max(50, ...(await drain(player)).longTasks));
    }
    report(`longest task in opening ${name} (50 if none is longer)`, times);
  }
});

test("frames, at full speed", async ({ player, page }) => {
  await (await player.cdp()).send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await player.open(LONGEST_COLUMN);
  await player.still();
  const from = await player.at(KING, 0.5, 0.1);
  await countFrames(player, "a drag of 13 cards", async () => {
    await player.carry(from, { x: 40, y: from.y + 60 }, 300);
    await page.locator(".held").nth(12).waitFor();
  });
  await player.touch("End");
  await player.store(finishing());
  await player.open("klondike");
  await page.locator(".won").waitFor();
  await countFrames(player, "the cascade", () => page.waitForTimeout(7500));
  await player.open("spider/deal/1/suits=4");
  await player.still();
  await countFrames(player, "five rows dealt in Spider", async () => {
    for (let row = 0; row < 5; row++) {
      await player.press("Deal");
      await player.still();
    }
  });
});
