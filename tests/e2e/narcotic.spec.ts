import { card, expectCardsInPlace, makeMove, top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { FASTEST, longGame, splitMoves } from "./samples";

async function watchWin(player: Player, deal: string) {
  await player.store(FASTEST);
  await player.open(`narcotic/deal/${deal}`);
  await player.watchWin();
  await expect(player.status).toHaveText("You won!", { timeout: 90_000 });
  return splitMoves((await player.saved("narcotic")).game.moves);
}

async function record(player: Player) {
  await player.press("Menu", "Record");
  await player.settle();
  return player.dialog.locator("td").allTextContents();
}

test("it is won by drags and taps, across a reload, and counted once @desktop @slow", async ({
  player,
}) => {
  const moves = await watchWin(player, "8");
  await expect(player.page.locator(".banner")).toContainText("Won with help.");
  expect(await record(player)).toEqual(["1", "0", "1", "100%", "0", "–"]);

  await player.store({});
  await player.open("narcotic/deal/8");
  for (const [index, move] of moves.entries()) {
    if (move === "d" && moves[index - 1] === "d") await player.tapAtOnce(await top(player, 0));
    else await makeMove(player, move, index % 2 === 0);
    if (index === 100) {
      const table = await player.table();
      await player.reload();
      expect(await player.table()).toEqual(table);
    }
  }
  await expect(player.figure("Score")).toHaveText("52/52");
  await expect(player.page.locator(".banner")).toContainText(
    "Cleared in 15 passes. Par, the fewest possible, is 15.",
  );
  await player.reload();
  await player.press("Undo", "Menu", "This deal", "Redo");
  expect(await record(player)).toEqual(["1", "1", "0", "100%", "1", "par"]);
});

test("it is won by keyboard alone @desktop @slow", async ({ player, page }) => {
  const moves = await watchWin(player, "8");
  await player.store({});
  await player.open("narcotic/deal/8");
  for (const move of moves) {
    await page.keyboard.press(move.length === 1 ? "d" : String("ABCDE".indexOf(move[0])));
  }
  await expect(player.figure("Score")).toHaveText("52/52");
  await expect(player.control("New deal")).toBeEnabled();
  await page.keyboard.press("u");
  await expect(player.figure("Score")).toHaveText("48/52");

  // One tap too many on the main button does not deal the win away.
  const button = await player.at(".controls > .primary");
  await player.drum(button);
  await expect(player.control("New deal")).toBeEnabled();
  await expect(page.locator(".banner")).toContainText("Par");
});

test("a dragged card floats, and zips back with the reason @desktop", async ({ player, page }) => {
  await player.open("narcotic/deal/1");
  const before = await player.table();
  await player.carry(await top(player, 2), await top(player, 1));
  await expect(card(player, "TD")).toHaveClass(/held/);
  await expect(page.locator(".taking")).toHaveCount(0);
  await (player.hasTouch ? player.touch("End") : page.mouse.up());
  await expect(player.status).toHaveText("A card moves only onto one of the same rank.");
  await expectCardsInPlace(player);
  expect(await player.table()).toEqual(before);
});

test("a cancelled touch, a second finger or a key strands no card", async ({ player, page }) => {
  await player.open("narcotic/deal/1");
  const [first, second, fourth] = await Promise.all([1, 2, 4].map((pile) => top(player, pile)));
  const interruptions = [
    () => player.touch("Cancel"),
    () => player.touch("Start", first, fourth).then(() => player.touch("End")),
    () => page.keyboard.press("d").then(() => player.touch("End")),
  ];
  for (const interrupt of interruptions) {
    await player.carry(second, first);
    await expect(page.locator(".held")).toBeVisible();
    await interrupt();
    await expect(page.locator(".held")).toHaveCount(0);
    await expectCardsInPlace(player);
  }
});

test("automatic play can be stopped and undone", async ({ player, page }) => {
  await player.open("narcotic/deal/721");
  const start = await player.table();
  await player.watchWin();
  await expect.poll(() => player.table()).not.toEqual(start);
  await player.press("Stop");
  const stopped = await player.table();
  await page.waitForTimeout(500);
  expect(await player.table()).toEqual(stopped);
  await player.press("Undo");
  expect(await player.table()).toEqual(start);

  await player.open("narcotic/deal/721/standard/EBdd");
  await player.press("Menu", "More", "Stack pairs automatically", "Close", "Deal");
  await expect.poll(async () => (await player.saved("narcotic")).game.moves).toBe("EBddd.DC.ED");
});

test("a link carries the game, and costs no game under way", async ({ player }) => {
  await player.open("narcotic/deal/1");
  await player.press("Deal", "Menu", "This deal");
  const [link, table] = [await player.copy("Share with moves"), await player.table()];
  expect(link).toBe(`${player.url}#/narcotic/deal/1/standard/d`);
  await player.open("narcotic/deal/2/clarke-4");
  await expect(player.figure("Score")).toHaveText("0/16");
  await player.press("Menu", "Deal 1 (Full, Standard), at move 1");
  expect(await player.table()).toEqual(table);
  await player.press("Menu", "This deal", "Restart");
  await expect(player.control("Undo")).toBeDisabled();

  await player.open("klondike/deal/3/draw-3");
  expect((await player.saved("klondike")).game).toMatchObject({ deal: 3, way: "draw-3" });
});

test("the deal of the day follows the date", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await player.open("narcotic");
  await player.press("New", "Full", "Standard", "Other deals", "Deal of the day");
  await expect(page.locator(".table")).toHaveAttribute("data-deal", "2027010200");
  await player.press("Menu");
  await expect(player.dialog.getByRole("heading").first()).toHaveText("The deal of 2 January");
});

test("a game of 20,000 moves resumes, moves and saves", async ({ player }) => {
  await player.store(longGame());
  await player.open("narcotic");
  await expect(player.figure("Pass")).toHaveText("2013");
  const { cursor } = (await player.saved("narcotic")).game;
  await player.press("Deal");
  expect(cursor).toBeGreaterThan(20_000);
  expect((await player.saved("narcotic")).game.cursor).toBe(cursor + 1);
});
