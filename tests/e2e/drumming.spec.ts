// A thumb that taps one spot twenty times, through the end of a game, loses nothing by it.
import { expect, test } from "./fixtures";
import type { Player, Point } from "./player";
import { BEFORE_THE_LOOP, dice, FASTEST, finishing, KNOWS_HELP, SMALL_HUNT } from "./samples";

type Ending = {
  /** The save that holds the game and its record. */
  save: string;
  /** Leads up to the ending. */
  begin(player: Player): Promise<void>;
  /** Brings it about, if the taps themselves do not. It uses no pointer. */
  end?(player: Player): Promise<void>;
  /** What shows once it has come. */
  sign: string;
  /** Where the thumb is, in turn: on something that is there, or that the ending will bring. */
  spots: string[];
};

const MAIN = ".controls > .primary";
const click = (player: Player, selector: string) =>
  player.page.locator(selector).last().dispatchEvent("click");
const isThere = async (player: Player, selector: string) =>
  (await player.page.locator(selector).count()) > 0;

async function open(player: Player, route: string, storage = {}) {
  await player.store({ ...FASTEST, ...KNOWS_HELP, ...storage });
  await player.open(route);
}

/** Opens a solitaire two moves short of the win that the solver finds. */
async function nearlyWon(player: Player, link: string, save: string) {
  await open(player, link);
  await player.watchWin();
  await player.page.locator(".won").waitFor();
  const { moves } = (await player.saved(save)).game;
  await open(player, `${link}/${moves.replace(/\.?d\.?r$/, "")}`);
}

const ENDINGS: Record<string, Ending> = {
  "Klondike's dead end": {
    save: "klondike",
    begin: (player) =>
      open(player, "klondike/deal/292117/draw-3/IGIHMHddBLddBKBMBLdBKGK2dddgddddBGBLILBGKG5dBC"),
    sign: ".banner.warning",
    spots: [MAIN, "[data-pile='0']"],
  },
  "Klondike's win": {
    save: "klondike",
    async begin(player) {
      await open(player, "klondike", finishing());
      await player.hide(true);
    },
    async end(player) {
      await player.hide(false);
      await click(player, "[data-pile='6']");
    },
    sign: ".won",
    spots: [MAIN, ".won button"],
  },
  "Narcotic's win": {
    save: "narcotic",
    begin: (player) => nearlyWon(player, "narcotic/deal/1/standard-4", "narcotic"),
    sign: ".won",
    spots: [MAIN, "[data-pile='0']"],
  },
  "Narcotic's loop": {
    save: "narcotic",
    begin: (player) => open(player, BEFORE_THE_LOOP),
    end: async (player) => void (await click(player, "[data-pile='0']")),
    sign: ".banner.warning",
    spots: [".banner.warning button"],
  },
  "a puzzle's win": {
    save: "narcotic.puzzles",
    begin: (player) => nearlyWon(player, "puzzles/deal/43/win-2", "narcotic.puzzles"),
    sign: ".won",
    spots: [MAIN],
  },
  "a puzzle's failure": {
    save: "narcotic.puzzles",
    async begin(player) {
      await open(player, "puzzles/deal/936734");
      await expect(player.status).toContainText("Only one of these decks");
      await player.hide(true);
      await click(player, ".pile:has(.marked)");
    },
    end: (player) => player.hide(false),
    sign: ".banner.warning",
    spots: [MAIN, ".banner.warning button"],
  },
  "Tic-tac-toe": {
    save: "tictactoe",
    async begin(player) {
      await open(player, "tictactoe");
      await player.press("Friend");
      for (const square of [0, 3, 1, 4]) await click(player, `[data-square="${square}"]`);
    },
    end: (player) => click(player, '[data-square="2"]'),
    sign: ".confetti",
    spots: [MAIN, '[data-square="2"]'],
  },
  "the owl's right guess": {
    save: "animals",
    async begin(player) {
      await open(player, "animals");
      await player.teach("dog", "Does it bark?");
    },
    async end(player) {
      while (!(await isThere(player, ".confetti"))) await click(player, ".answers :text-is('Yes')");
    },
    sign: ".confetti",
    spots: [".answers :text-is('Yes')"],
  },
  "the owl's riddle": {
    save: "animals.riddle",
    async begin(player) {
      await open(player, "animals/riddle/wall/7");
      await player.page.locator(".offers button").first().waitFor();
    },
    async end(player) {
      while (await isThere(player, ".offers")) {
        if (!(await isThere(player, ".offers button")))
          await click(player, ".portraits > button:not(.down)");
        await click(player, ".offers button:first-child");
      }
    },
    sign: ":text-is('Play again')",
    spots: [".offers > button:last-of-type"],
  },
  Mend: {
    save: "mend",
    begin: (player) => open(player, "carpet/mend/puzzle/easy/1"),
    async end(player) {
      while (!(await isThere(player, ".mended"))) {
        for (const key of "hhh") await player.page.keyboard.press(key);
        await player.page.locator(".rug").press("Enter");
      }
    },
    sign: ".mended",
    spots: [".tools > :last-child"],
  },
  "a hunt": {
    save: "hunt",
    async begin(player) {
      await open(player, "carpet/hunt", SMALL_HUNT);
      await player.press("Ready");
    },
    async end(player) {
      const board = player.page.locator(".viewport");
      for (let row = 0; row < 7; row++) {
        for (const key of [...Array(6).fill(row % 2 ? "ArrowLeft" : "ArrowRight"), "ArrowDown"]) {
          await board.press("Enter");
          await board.press(key);
        }
      }
    },
    sign: ".confetti",
    spots: [".viewport"],
  },
};

async function findSpot(player: Player, ending: Ending, selector: string): Promise<Point> {
  const isLater = !(await isThere(player, selector));
  if (isLater) await ending.end?.(player);
  const { x, y } = await player.middleOf(player.page.locator(selector).first());
  if (isLater) await ending.begin(player);
  return { x, y };
}

/** The moves that lead to the position, or else the whole game, and the record without the best,
 * which is noted a moment after a win. */
async function standing(player: Player, save: string) {
  const text = await player.page.evaluate((key) => localStorage[key], `parlour.${save}`);
  const { game, extras } = JSON.parse(text).data;
  const record = JSON.stringify(extras, (key, value) => (key === "best" ? undefined : value));
  return { record, moves: game.moves ?? JSON.stringify(game), cursor: game.cursor ?? 0 };
}

for (const [index, [name, ending]] of Object.entries(ENDINGS).entries()) {
  test(`twenty taps through ${name} lose nothing`, async ({ player, page }) => {
    const roll = dice(Number(process.env.DRUM_SEED ?? 1) * 7919 + index);
    await page.clock.install();
    for (const selector of ending.spots) {
      await ending.begin(player);
      const spot = await findSpot(player, ending, selector);
      await player.settle();
      // The page's clock stands still between the taps, so a slow machine makes no pause.
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
      const endsAfter = 1 + roll(3);
      let atTheEnd: Awaited<ReturnType<typeof standing>> | undefined;
      for (let tap = 1; tap <= 20; tap++) {
        await player.tapAtOnce(spot);
        if (tap === endsAfter && !(await isThere(player, ending.sign))) await ending.end?.(player);
        await page.clock.runFor(100 + roll(301));
        if (await isThere(player, ending.sign)) atTheEnd ??= await standing(player, ending.save);
      }
      await page.clock.resume();
      const after = await standing(player, ending.save);
      expect(atTheEnd, `the ending came, at ${selector}`).toBeDefined();
      expect(after.record, selector).toBe(atTheEnd?.record);
      expect(after.moves.slice(0, atTheEnd?.moves.length), selector).toEqual(atTheEnd?.moves);
      expect(after.cursor, selector).toBeGreaterThanOrEqual(atTheEnd?.cursor);
      await expect(page.locator(ending.sign).first()).toBeAttached();
      await expect(player.dialog).toBeHidden();
    }
  });
}
