// The solitaires that are played from a description.
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { KNOWS_HELP, seal } from "./samples";
import { headOf, partsOf, play, WINS, winOf } from "./wins";

const tile = ({ page }: Player, name: string) => page.locator(".tile", { hasText: name });
const pile = ({ page }: Player, number: number) => page.locator(`[data-pile="${number}"]`);

for (const win of WINS) {
  const tag = ["pyramid", "seahaven"].includes(win.game) ? "" : " @slow";
  test(`${win.route} is won by touch${tag}`, async ({ player, page }) => {
    await player.open(win.route);
    await play(player, win);
    await expect(page.locator(".won p")).toContainText("moves", { timeout: 30_000 });
    await player.reload();
    expect((await player.saved(win.game)).extras.at(-1)[1].record.won).toBe(1);
  });
}

test("the list has the last played first, and a first game teaches itself", async ({
  player,
  page,
}) => {
  await player.open("");
  await expect(page.locator(".tile")).toHaveCount(5);
  await player.press(tile(player, "Solitaires"));
  await expect(page.locator(".tile")).toHaveCount(12);
  await player.press(tile(player, "Golf"));
  await expect(player.status).toContainText("one rank above or below");
  await expect(page.locator(".ring.marked")).not.toHaveCount(0);
  await play(player, winOf("golf"), 1);
  await expect(player.status).toContainText("King and ace do not meet");
  await player.press("Solitaires");
  await expect(page.locator(".tile").first()).toContainText("GolfContinue");
  await player.press("All games");
  await expect(tile(player, "Solitaires")).toContainText("Continue");

  await player.open("golf");
  await player.dealAnother("Menu");
  await expect(page.locator(".ring")).toHaveCount(0);
  await player.press("Menu", player.shelf);
  expect((await player.saved("golf")).game.cursor).toBe(1);
});

test("Pyramid shows what a chosen card needs, and a second tap pairs it", async ({
  player,
  page,
}) => {
  const win = winOf("pyramid");
  const made = win.moves.findIndex((move) => (partsOf(move)?.to ?? 3) !== 3);
  const { from = 0, to = 0 } = partsOf(win.moves[made]) ?? {};
  await player.open(`${win.route}/${win.moves.slice(0, made).join("")}`);
  await expect(pile(player, 4)).toHaveAccessibleName("row 1, card 1: ten of hearts, covered");
  await player.tap(await headOf(player, from));
  await expect(player.status).toContainText(/needs any \w+\. Tap one/);
  await expect(pile(player, to).locator(".marked")).toHaveCount(1);
  await player.tap(await headOf(player, from));
  await expect(page.locator(".ring.selected")).toHaveCount(0);
  await player.tap(await headOf(player, from));
  await player.tap(await headOf(player, to));
  await expect(player.figure("Moves")).toHaveText(String(made + 1));
});

test("TriPeaks is won with the keyboard alone, and counts its runs @desktop @slow", async ({
  player,
  page,
}) => {
  const win = winOf("tripeaks");
  await player.open(win.route);
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-pile"));
  await pile(player, 1).focus();
  let run = 0;
  for (const move of win.moves) {
    const from = partsOf(move)?.from;
    for (const key of from ? ["ArrowLeft", "ArrowRight"] : []) {
      for (
        let before = null;
        (await focused()) !== String(from) && (await focused()) !== before;
      ) {
        before = await focused();
        await page.keyboard.press(key);
      }
    }
    await page.keyboard.press(from ? "Enter" : "d");
    run = from ? run + 1 : 0;
    await expect(player.figure("Run")).toHaveText(String(run));
  }
  await expect(page.locator(".won")).toContainText("longest run");
});

test("a dead end is announced, and drumming on the deck loses nothing", async ({
  player,
  page,
}) => {
  await player.open("golf/deal/2");
  await player.drum("Draw", 20);
  await expect(page.locator(".banner.warning")).toContainText("This cannot be won");
  const heightOf = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => Math.max(...all.map((it) => Number(getComputedStyle(it).zIndex) || 0)));
  expect(await heightOf(".note")).toBeGreaterThan(await heightOf(".card"));
  expect((await player.saved("golf")).game.cursor).toBe(16);
});

test("Spider changes its cards with its way, and dims those that cannot move", async ({
  player,
  page,
}) => {
  await player.open("spider");
  await player.press("Deal");
  await expect(page.locator(".card.dimmed")).not.toHaveCount(0);
  await expect(page.locator(".table .face.red")).toHaveCount(0);
  await player.dealAnother("Menu", "Ways to play", "Four suits");
  await expect(page.locator(".table .face.red")).toHaveCount(52);
});

test("Klondike's house rules have hints, and Vegas can keep a total", async ({ player, page }) => {
  await player.open("klondike/deal/40");
  await player.dealAnother("Menu", "Ways to play", page.getByText("House rules"), "Vegas");
  await expect(player.figure("Score")).toHaveText("-52");
  await player.press("Hint");
  await expect(player.status).toContainText(/^(Move|Draw)/);
  await player.dealAnother("Draw", "Menu", "Keep a running total");
  await expect(player.figure("Score")).toHaveText(/^-(104|99)$/);
  expect((await player.saved("klondike")).game.way).toBe("draw=1,score=vegas");
});

for (const game of ["freecell", "pyramid", "golf"]) {
  const tag = game === "pyramid" ? "" : " @slow";
  test(`a new deal of ${game} is won by its hints alone${tag}`, async ({ player, page }) => {
    await player.store(KNOWS_HELP);
    await player.open(game);
    await player.dealAnother("Menu");
    const [won, hinted] = [page.locator(".won"), page.locator(".pile:has(.hinted:not(.target))")];
    while ((await won.count()) === 0) {
      await player.still();
      await page.keyboard.press("h");
      await expect(hinted.or(won).first()).toBeAttached();
      // A card that goes home by itself may take the hint away.
      await hinted.evaluateAll((piles: HTMLElement[]) => piles[0]?.click());
      await player.settle();
    }
    await expect(won).toContainText("with help");
  });
}

test("What lost? takes Golf back to the draw that lost it, and Watch win wins", async ({
  player,
  page,
}) => {
  await player.store(KNOWS_HELP);
  await player.open("golf/deal/103");
  await player.drum("Draw", 16);
  await player.press("Menu", "Can I still win?");
  await expect(player.status).toContainText("cannot be won from here");
  await player.press("What lost?");
  await expect(player.status).toContainText(/Move \d+ lost it: playing the deck/);
  await player.press("Watch win");
  await expect(page.locator(".won")).toBeVisible({ timeout: 30_000 });
});

test("the back, the cloth and the speed are kept", async ({ player, page }) => {
  await player.store({
    "parlour.solitaires.settings": seal("solitaires-settings", {
      auto_home: true,
      shows_clock: true,
      played: ["chess"],
    }),
  });
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.querySelector(".felt") as Element).backgroundColor,
      getComputedStyle(document.querySelector(".table .back .stock") as Element).fill,
      getComputedStyle(document.querySelector(".table .card") as Element).getPropertyValue(
        "--pace",
      ),
    ]);
  await player.open("yukon");
  await expect(player.figure("Time")).toHaveText("0:00");
  const before = await look();
  await player.press(
    "Menu",
    "Settings",
    page.getByText("Backs, cloth and speed"),
    "Sun",
    "Blue",
    "Fast",
  );
  await player.reload();
  expect((await look()).filter((value) => before.includes(value))).toEqual([]);
});
