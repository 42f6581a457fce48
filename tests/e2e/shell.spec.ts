import { expect, test } from "./fixtures";

test("home, continue, back, rules and an unknown route @desktop", async ({ player, page }) => {
  await player.open("");
  await expect(page.locator(".tile")).toHaveCount(5);
  await expect(page.getByText("Continue")).toHaveCount(0);
  await player.press(page.locator(".tile", { hasText: "Solitaires" }));
  await player.press(page.locator(".tile", { hasText: /^Klondike/ }), "Draw", "Rules");
  await expect(player.dialog).toContainText("Move every card to the foundations");
  await player.back();
  await player.back();
  await expect(page.locator(".tile:has(em:not(:empty)) strong")).toHaveText(["Solitaires"]);
  await page.goForward();
  await expect(player.figure("Moves")).toHaveText("1");
  for (const route of ["chess", "narcotic/nonsense", "%F0%9F"]) {
    await player.open(route);
    await expect(page.locator("main h1")).toHaveText("No such page");
  }
});

test("a mangled link is explained, and costs nothing", async ({ player }) => {
  for (const [route, cause] of [
    ["narcotic/deal/-1", "a deal number runs from 0 to 4294967295"],
    ["narcotic/deal/1/standard/dgZ", "its moves cannot be read"],
    ["klondike/deal/1/clarke", "there is no such way of playing"],
    [`klondike/deal/1/draw-1/${"d".repeat(70_000)}`, "at most 60000 characters"],
    ["carpet/share/3x3/RGB", "Wrong amount of colors"],
    ["carpet/share/99999x99999/R", "larger than 256 x 256"],
    ["carpet/share/é", "cut short or damaged"],
    ["animals/share/eyJraW5kIjoi", "cut short or damaged"],
  ]) {
    await player.open(route.replace(/deal.*/, "deal/1").replace(/\/share.*/, ""));
    const before = await player.storage();
    await player.open(route);
    await expect(player.status).toContainText(cause);
    expect(await player.storage()).toEqual(before);
  }
});

test("every screen can be left in mid-animation", async ({ player, page }) => {
  await page.clock.install();
  for (const [route, ...controls] of [
    ["narcotic/deal/721", "Menu", "This deal", "Watch win"],
    ["narcotic/deal/1", "Hint"],
    ["klondike/deal/40", "Hint"],
    ["tictactoe", "Perfect", "Coach", "row 1, column 1: draw"],
    ["carpet/hunt", "Start a hunt", "Ready"],
    ["animals", "Play with the zoo", "No", "Menu", "Tree", "Outline"],
  ]) {
    await player.open(route);
    await player.press(...controls);
    await player.open("");
    await expect(page.locator("main .tile").first()).toBeVisible();
    const left = await player.storage();
    await page.clock.runFor(1100);
    expect(await player.storage()).toEqual(left);
  }
});
