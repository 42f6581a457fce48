// Back, links and "Continue".
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { FASTEST } from "./samples";

const tile = ({ page }: Player, name: string) => page.locator("main .tile", { hasText: name });
const continued = ({ page }: Player) => page.locator(".tile:has(em:not(:empty)) strong");

test("after every game, tab and arrow, one Back leaves the app @desktop", async ({
  player,
  page,
}) => {
  await player.open("");
  for (const [game, ...steps] of [
    ["Narcotic", "Menu", "Close"],
    ["Solitaires"],
    ["Tic-tac-toe", "Easy", "Lessons"],
    ["Animals", "Menu", "Tree", "Library", "Owl guesses"],
    ["Carpet", "Workshop", "Paint", "Hunt"],
  ]) {
    await player.press(tile(player, game), ...steps, "All games");
  }
  await expect(tile(player, "Carpet")).toBeVisible();
  await player.back();
  await expect(page).toHaveURL("about:blank");
});

test("Back closes a dialog, then a lesson, then the game, then the app", async ({
  player,
  page,
}) => {
  for (const link of ["klondike/deal/7", "carpet/paint", "tictactoe"]) await player.open(link);
  await player.press("Rules");
  await player.reload();
  await player.press("Easy", "Lessons", "Menu");
  await player.back();
  await expect(player.dialog).toBeHidden();
  await expect(player.status).toContainText("Opposite corners");
  await player.back();
  await expect(player.status).toContainText("to move");
  await player.back();
  await expect(tile(player, "Klondike")).toBeVisible();
  await player.back();
  await expect(page).toHaveURL("about:blank");
});

test("Back with a menu open leaves the tab behind it as it is", async ({ player, page }) => {
  await player.open("carpet");
  await player.press("Paint", "Menu");
  await player.back();
  await expect(player.dialog).toBeHidden();
  await expect(page.locator(".tabs [aria-current]")).toHaveText("Paint");
  await expect(page).toHaveURL(/carpet\/paint$/);
});

test("a bad link on a first visit is explained", async ({ player, page }) => {
  await player.open("narcotic/deal/12x");
  await page.waitForTimeout(1500);
  await expect(player.status).toContainText("This link cannot be opened");
});

test("a friend's finished game is theirs, and can be tried", async ({ player, page }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/1/standard-4");
  await player.watchWin();
  await expect(player.status).toHaveText("You won!", { timeout: 60_000 });
  await player.press("Menu", "This deal");
  const link = await player.copy("Share with moves");
  await player.store({});
  await page.goto(link);
  await player.settle();
  await player.reload();
  await expect(page.locator("main")).toContainText("Someone won this deal");
  await expect(page.locator("main")).not.toContainText("You won");
  await player.press("Play this deal");
  await expect(player.figure("Score")).toHaveText("0/16");
});

test("Continue shows only for what is under way, and leads to it", async ({ player, page }) => {
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await player.press("Yes", "All games");
  await expect(continued(player)).toHaveText(["Animals"]);
  await player.press(tile(player, "Animals"), "Yes", "All games");
  await player.press(tile(player, "Carpet"), "Workshop", "red", "All games");
  await expect(tile(player, "Carpet")).toBeVisible();
  await expect(continued(player)).toHaveCount(0);

  await player.press(tile(player, "Tic-tac-toe"), "Menu");
  await player.press(player.dialog.getByLabel("Person").last(), "Start a new tally");
  for (const at of [0, 3, 1, 4, 2]) await player.press(page.locator(`[data-square="${at}"]`));
  await player.press("Next game", "All games", tile(player, "Carpet"), "Workshop", "Paint");
  await player.settle();
  await player.tap(await player.square(0, 0));
  await player.press("All games");
  await expect(continued(player)).toHaveText(["Tic-tac-toe", "Mystery Carpet"]);
  await player.press(tile(player, "Carpet"));
  await expect(page.locator(".tabs [aria-current]")).toHaveText("Paint");
});
