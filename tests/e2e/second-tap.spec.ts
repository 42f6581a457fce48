// A second tap, 150 ms later, does not land on what has just appeared.
import { top } from "./cards";
import { expect, test } from "./fixtures";
import { FASTEST } from "./samples";

test("a card moves alone, and the deck is tapped through at any speed", async ({ player }) => {
  await player.open("klondike/deal/2");
  const ace = (await player.table()).findIndex((name) => name?.includes("ace of diamonds"));
  await player.still();
  await player.drum(await top(player, ace));
  await expect(player.figure("Moves")).toHaveText("1");
  await player.drum(await top(player, 0), 10);
  await player.drum("Draw", 20);
  await expect(player.figure("Moves")).toHaveText("31");
});

test("Deal does not also gather a choice away", async ({ player, page }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/8");
  await player.pace("Quick");
  await player.press("Play on");
  await expect(page.locator(".marked").first()).toBeVisible();
  const beforeTheLastDeal = (await player.saved("narcotic")).game.moves.slice(0, -2);
  await player.pace("By hand");
  for (const tap of [
    async () => player.drum("Deal"),
    async () => player.drum(await top(player, 0)),
  ]) {
    await player.open(`narcotic/deal/8/standard/${beforeTheLastDeal}`);
    const pass = await player.figure("Pass").textContent();
    await tap();
    await expect(page.locator(".marked").first()).toBeVisible();
    await expect(player.figure("Pass")).toHaveText(String(pass));
  }
});

test("New deal does not also play the deck", async ({ player }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/1/standard-4");
  await player.watchWin();
  await expect(player.control("New deal")).toBeEnabled({ timeout: 60_000 });
  await player.drum("New deal");
  await expect(player.figure("Score")).toHaveText("0/16");
  await expect(player.control("Undo")).toBeDisabled();
  await expect(player.status).not.toHaveClass(/refusal/);
});

test("nothing in Tic-tac-toe also starts again", async ({ player, page }) => {
  const marks = page.locator(".x, .o");
  await player.open("tictactoe");
  await player.press("Menu", player.dialog.getByLabel("Person").last(), "Start a new tally");
  for (const at of [0, 3, 1, 4, 2]) await player.press(page.locator(`[data-square="${at}"]`));
  await player.press("What lost?");
  await player.drum("Play on from here");
  await expect(marks).toHaveCount(1);

  await player.press("Lessons");
  await player.drum("Next lesson");
  await expect(player.status).toContainText("Answer a corner");
  await player.press("Next lesson", "Next lesson", "Next lesson", "Finish");
  await player.drum("Back to the game");
  await expect(marks).toHaveCount(1);

  await player.press("Menu");
  await player.fill({ "First player’s name": "Ann" });
  await player.drum("Same players: keep the tally");
  await expect(player.dialog).toBeHidden();
  await expect(marks).toHaveCount(1);
  await expect(player.status).toContainText("practice");
});

test("Animals answers one question a tap, and nothing confirms itself", async ({
  player,
  page,
}) => {
  const latest = page.locator(".latest");
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  for (const [button, next] of [
    ["Yes", "Is it a dog?"],
    ["Yes", "I guessed it!"],
    ["Play again", "Does it bark?"],
  ]) {
    await player.drum(button);
    await expect(latest).toContainText(next);
  }
  await player.press("Menu", "Library");
  await player.drum("Delete tree");
  await expect(player.dialog).toContainText("This cannot be undone");
  await expect(page.locator(".summary b")).toHaveText("1 animal");
});

test("New hunt does not also replace the hunt", async ({ player }) => {
  await player.open("carpet/hunt");
  await player.press("Start a hunt");
  const { seed } = (await player.saved("hunt")).game;
  await player.drum("New hunt");
  await expect(player.control("Back to the hunt")).toBeVisible();
  expect((await player.saved("hunt")).game.seed).toBe(seed);
});

test("closing a dialog does not also paint", async ({ player }) => {
  await player.open("carpet/paint");
  await player.press("Menu");
  await player.drum("Close");
  await expect(player.control("Undo")).toBeDisabled();
});
