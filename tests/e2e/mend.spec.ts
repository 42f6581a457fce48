import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import type { Player } from "./player";

const darned = (player: Player) => player.page.locator(".darned");

/** Does what the hint that is showing says. */
async function obey(player: Player) {
  await player.settle();
  const text = (await player.status.textContent()) ?? "";
  const colour = ["red", "blue", "yellow", "green", "white"].findIndex((name) =>
    text.endsWith(` ${name}.`),
  );
  const place = await player.at(".pointed >> nth=-1");
  for (let tap = 0; tap <= Math.max(colour, 0); tap++) await player.tap(place);
}

test("a newcomer is led through the first carpet @desktop", async ({ player, page }) => {
  await player.open("");
  await player.press(page.locator(".tile", { hasText: "Mystery Carpet" }));
  await player.settle();
  await player.drag(await player.at(".swatches .lit"), await player.at(".pointed"), 5);
  await expect(player.status).toContainText("That one is done");
  await expect(page.locator(".swatches .used").first()).toBeVisible();
  while ((await page.locator(".swatches").count()) > 0) {
    await player.press(page.locator(".swatches .lit"));
    await obey(player);
    await player.settle();
  }
  await player.press("Your rug");
  const download = page.waitForEvent("download");
  await player.press("Save as a picture");
  expect(readFileSync(await (await download).path(), "latin1").slice(1, 4)).toBe("PNG");
  await player.press("Use as card back", "Next carpet");
  await expect(page.locator(".rug")).toHaveAttribute("aria-label", /4 by 4/);
  await player.press("Rugs");
  await expect(page.locator(".hung")).toHaveCount(1);
  await player.open("klondike/deal/1");
  await expect(page.locator(".back").first()).toHaveCSS("background-image", /^url\("data:image/);
});

test("a hard carpet falls to its hints, across a reload", async ({ player, page }) => {
  await player.open("carpet/mend/puzzle/hard/5");
  const reasons = new Set<string>();
  for (let step = 0; (await page.locator(".swatches").count()) > 0; step++) {
    if (step === 3) await player.reload();
    await player.press("Hint", "Hint", "Hint");
    await player.settle();
    reasons.add((await player.status.textContent())?.slice(0, 10) ?? "");
    await obey(player);
    await player.settle();
  }
  expect(reasons).toContain("The lit sw");
  await expect(page.locator(".mended")).toContainText(/With \d+ hints/);
});

test("holes are coloured by keyboard, crossed, undone and shared @desktop", async ({
  player,
  page,
}) => {
  await player.open("carpet/mend/puzzle/easy/3");
  await page.locator(".rug").focus();
  for (const along of ["Right", "Left", "Right"]) {
    for (const key of [along, along, along, "Down"])
      for (const it of ["1", `Arrow${key}`]) await page.keyboard.press(it);
  }
  await expect(page.locator(".stray").first()).toBeVisible();
  const count = await darned(player).count();
  await page.keyboard.press("u");
  await expect(darned(player)).toHaveCount(count - 1);
  for (const stage of ["Look at the marked place", "One of your squares", "The marked square"]) {
    await page.keyboard.press("h");
    await expect(player.status).toContainText(stage);
  }
  await expect.poll(async () => (await player.saved("mend")).game.hints).toBe(1);
  await player.press("Menu");
  const link = await player.copy("Share with moves");
  await player.store({});
  await page.goto(link);
  await expect(darned(player)).toHaveCount(count - 1);
});

test("a newcomer is told of the lesson, and in it of a wrong swatch", async ({ player, page }) => {
  await player.open("carpet/mend/day/today");
  await expect(player.status).toContainText("The menu has a lesson");
  await player.press("Menu", "Learn to play", page.locator(".swatches button:not(.lit)").first());
  await expect(player.status).toHaveText("Not that one. Tap the lit swatch.");
});

test("a turned swatch is taught on the board", async ({ player, page }) => {
  await player.open("carpet/rugs");
  await player.press("Turned swatches 1");
  await expect(player.status).toContainText("Tap one again to turn it");
  do {
    await player.press(page.getByRole("button", { name: /^Lit: / }));
    await player.settle();
  } while ((await player.status.textContent())?.includes("turn it"));
  await player.tap(await player.at(".pointed"));
  await expect(darned(player).first()).toBeVisible();
  await expect(page.locator(".stray, .pointed")).toHaveCount(0);
});

test("pencil marks, the clock and what fits last through a reload", async ({ player, page }) => {
  await page.clock.install();
  await player.open("carpet/mend/puzzle/medium/7");
  await player.press(
    "Menu",
    page.locator("dialog summary"),
    "Show what fits where",
    "Show the clock",
  );
  await player.press("Close", "Pencil", "blue");
  const hole = await player.at("[role=gridcell][aria-label$='a hole'] >> nth=0");
  await player.tap(hole);
  await page.clock.fastForward(65_000);
  await player.reload();
  await expect(page.getByRole("gridcell", { name: "a hole, pencilled blue" })).toHaveCount(1);
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await player.tap(hole);
  await expect(player.status).toContainText("Tap a hole again");
  await expect(darned(player)).toHaveCount(0);
  await player.press(page.locator(".swatches .lit").first());
  await expect(page.locator(".peg.fit").first()).toBeVisible();
});

test("the largest board and all its swatches fit a phone", async ({ player, page }) => {
  await player.open("carpet/mend/puzzle/expert/57");
  await expect(page.locator(".swatches button")).toHaveCount(21);
  expect((await page.getByRole("gridcell").first().boundingBox())?.width).toBeGreaterThan(36);
  for (const part of [".rug", ".swatches", ".tools"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});
