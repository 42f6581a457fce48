import { expect, test } from "./fixtures";
import type { Player } from "./player";

const darned = (player: Player) => player.page.locator(".darned");

/** Does what the hint that is showing says. */
async function obey(player: Player) {
  await player.settle();
  const text = (await player.status.textContent()) ?? "";
  const colour = ["red", "blue", "yellow"].findIndex((name) => text.endsWith(` ${name}.`));
  const place = await player.at(".pointed >> nth=-1");
  for (let tap = 0; tap <= Math.max(colour, 0); tap++) await player.tap(place);
}

test("a newcomer is led through the first carpet @desktop", async ({ player, page }) => {
  await player.open("");
  await player.press(
    page.locator(".tile", { hasText: "Mystery Carpet" }),
    page.locator(".tile", { hasText: "Mend" }),
  );
  await player.settle();
  await player.drag(await player.at(".swatches .lit"), await player.at(".pointed"), 5);
  await expect(player.status).toContainText("It ticked itself off");
  await expect(page.locator(".swatches .used").first()).toBeVisible();
  while ((await page.locator(".swatches").count()) > 0) {
    await player.press(page.locator(".swatches .lit"));
    await obey(player);
    await player.settle();
  }
  await player.press("Next carpet");
  await expect(page.locator(".rug")).toHaveAttribute("aria-label", /4 by 4/);
});

test("a hard carpet falls to its hints, across a reload", async ({ player, page }) => {
  await player.open("carpet/mend/puzzle/hard/5");
  const reasons = new Set<string>();
  for (let step = 0; (await page.locator(".swatches").count()) > 0; step++) {
    if (step === 3) await player.reload();
    await player.press("Hint");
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
  await page.keyboard.press("h");
  await expect(player.status).toContainText("The marked square is wrong");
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
