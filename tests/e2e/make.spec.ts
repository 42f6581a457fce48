// Games of the player's own.
import { expect, test } from "./fixtures";
import { KNOWS_HELP } from "./samples";

const NAME = "<b>Tight</b> & 100%.";

test("a game is made, named, kept, played with hints and sent to a friend", async ({
  player,
  page,
}) => {
  await player.store(KNOWS_HELP);
  await player.open("freecell");
  await player.press("Menu", "Ways to play", "Make your own");
  await expect(page.locator(".odds")).toContainText("Nearly all can be won");
  const before = await page.locator(".preview svg").innerHTML();
  await player.drum("Fewer cells", 3);
  await expect(page.locator(".odds")).toContainText(/from \d{3} deals/, { timeout: 30_000 });
  await expect(page.locator(".odds")).toContainText(/About [1-4] in 10 can be won/);
  expect(await page.locator(".preview svg").innerHTML()).not.toBe(before);
  await player.press("More columns");
  await player.fill({ Name: NAME });
  await player.reload();
  await expect(page.locator("output")).toHaveText(["9", "1"]);
  const link = await player.copy("Share");

  await player.press("Play");
  await expect(page.locator("main h1")).toHaveText(NAME);
  await expect(page.locator(".pile")).toHaveCount(1 + 4 + 1 + 9);
  await player.press("Hint");
  await expect(player.status).toContainText(/^Move the/);
  await page.locator(".pile:has(.hinted:not(.target))").dispatchEvent("click");
  await player.press("Solitaires");
  await expect(page.locator(".tile").nth(1)).toHaveText(
    `${NAME}ContinueFreeCell: 9 columns, 1 cell`,
  );
  await player.press(page.locator(".tile").first());
  await expect(page.locator(".pile")).toHaveCount(1 + 4 + 4 + 8);
  await player.press("Solitaires", page.locator(".tile").nth(1));
  await expect(page.locator("main h1")).toHaveText(NAME);
  expect((await player.saved("freecell")).game.cursor).toBeGreaterThan(0);

  await player.store({});
  await page.goto(link);
  await expect(page.getByLabel("Name")).toHaveValue(NAME);
  await player.press("Play", "Menu", "Ways to play", "Change the rules", "Remove");
  expect(await player.saved("solitaires.own")).toEqual([]);
  await player.press("Play");
  await expect(page.locator("main h1")).toHaveText(NAME);
});

test("rules that cannot be dealt, and links that make no sense, are refused with the cause", async ({
  player,
  page,
}) => {
  await player.open("make/klondike/columns=9");
  await player.press("More columns");
  await expect(page.locator(".odds")).toContainText("need 55 cards, and there are only 52");
  await player.press("Play");
  await expect(player.status).toContainText("This cannot be dealt");
  await player.open("make/golf/cells=2");
  await expect(player.status).toContainText("Golf has no rule “cells”");
  await player.open("freecell/deal/1/cells=9");
  await expect(player.status).toContainText("“cells” must be one of");
  await player.open("simple-simon/way/columns=4,spaces=none");
  await expect(player.status).toContainText("No deal that can be won", { timeout: 30_000 });
});
