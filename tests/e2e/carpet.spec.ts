import { colours } from "./carpets";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { SMALL_HUNT } from "./samples";

async function weave(player: Player, width: number, height: number, letters?: string) {
  await player.press("Menu");
  await player.fill({ Width: String(width), Height: String(height) });
  if (letters) await player.press("Typed");
  await player.fill(letters ? { "Letters R G B Y W, row by row": letters } : { Seed: "1" });
  await player.press("Weave");
  await player.settle();
}

test("pasted rows are searched, overlaps and all, across a reload @desktop", async ({
  player,
  page,
}) => {
  await player.open("carpet");
  await weave(player, 9, 4, "r r r\r\nR R R\n\ng b y\n");
  await player.press("red", "red", "red", "red");
  await expect(player.status).toHaveText("Matches found: 2");
  await player.reload();
  await expect(page.locator(".found button")).toHaveText(["(1, 1)", "(2, 1)"]);
  await player.press("Next match", "Next match");
  await expect(player.status).toHaveText("Match 2 of 2, at (2, 1).");
  await player.tap(await player.square(1, 1));
  await expect(page.getByRole("textbox")).toHaveValue("RRBY");
  await player.fill({ Pattern: "RRBX" });
  await expect(player.status).toHaveText("Error: Unknown color.");
  await player.press("Commonest and rarest");
  await expect(player.dialog.locator(".listed").first()).toContainText("RRRR2×");
});

test("a wrong carpet is refused in the game's own words", async ({ player }) => {
  await player.open("carpet");
  for (const [width, letters, error] of [
    [1, "RG", "Carpet cannot be smaller than pattern."],
    [257, "RG", "Carpet cannot be larger than 256 x 256."],
    [2, "RGX", "Wrong amount of colors."],
    [2, "RGB🐘", "Unknown color."],
  ] as const) {
    await weave(player, width, 2, letters);
    await expect(player.dialog.getByRole("status")).toHaveText(`Error: ${error}`);
    await player.press("Close");
  }
});

test("a stroke is painted, undone, copied, saved and shared @desktop", async ({ player }) => {
  await player.open("carpet/share/4x2/WWWWWWWW");
  await player.press("Paint", "blue");
  await player.settle();
  await player.drag(await player.square(0, 1), await player.square(3, 1));
  await expect.poll(() => colours(player)).toBe("WWWWBBBB");
  await player.press("Undo");
  await expect.poll(() => colours(player)).toBe("WWWWWWWW");
  await player.press("Redo", "Menu");
  expect(await player.download("Save SVG")).toContain("d='M0 1h4v1h-4z'");
  expect(await player.copy("Copy text")).toMatch(/W W W W\s+B B B B/);
  await player.press("Menu");
  expect(await player.copy("Share")).toBe(`${player.url}#/carpet/share/4x2/WWWWBBBB`);
});

test("256×256 is pinched and stepped through with few elements", async ({ player, page }) => {
  await player.open("carpet");
  await weave(player, 256, 256);
  await player.fill({ Pattern: "BRYG" });
  await expect(player.status).toHaveText(/Matches found: \d\d+/);
  const pitch = async () => (await player.square(1, 0)).x - (await player.square(0, 0)).x;
  const far = await pitch();
  await player.touch("Start", { x: 160, y: 250 }, { x: 200, y: 250 });
  await player.touch("Move", { x: 100, y: 250 }, { x: 260, y: 250 });
  await player.touch("End");
  await expect.poll(pitch).toBeGreaterThan(3 * far);

  await player.press("Previous match");
  const [x, y] = (await player.status.textContent())?.match(/\((\d+), (\d+)\)/)?.slice(1) ?? [];
  const shown = await player.square(Number(x) - 1, Number(y) - 1);
  const [from, to] = [await player.at(".viewport", 0, 0), await player.at(".viewport", 1, 1)];
  expect(from.x < shown.x && shown.x < to.x && from.y < shown.y && shown.y < to.y).toBe(true);
  expect(await page.locator(".cloth *").count()).toBeLessThan(150);
});

test("zoom buttons hide no square of a large hunt", async ({ player, page }) => {
  await player.open("carpet/hunt/seed/13/1");
  await player.press("Ready");
  for (const [width, height] of [
    [375, 553],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height });
    await player.settle();
    const [carpet, zoom] = [await player.at(".viewport", 1, 1), await player.at(".zoom", 0, 0)];
    expect(carpet.x <= zoom.x || carpet.y <= zoom.y).toBe(true);
  }
});

test.describe("a hunt", () => {
  test.beforeEach(async ({ player, page }) => {
    await page.clock.install();
    await player.store(SMALL_HUNT);
    await player.open("carpet/hunt");
    await page.clock.fastForward(3000);
    await expect(player.figure("Time")).toHaveText("0:00");
    await player.press("Ready");
    await player.settle();
  });

  test("has no clock, and no carpet, under the rules", async ({ player, page }) => {
    await player.press("Rules");
    await expect(page.locator(".viewport")).toBeHidden();
    const stopped = (await player.saved("hunt")).game.elapsed_ms;
    await page.clock.fastForward(1200);
    expect((await player.saved("hunt")).game.elapsed_ms).toBe(stopped);
  });

  const rows = "BWWYBRR BWGGWRY YWRYBRR BWYBBGG BWWBWWY GRGBWWR GGWBWWB".split(" ");
  const matches = rows.slice(1).flatMap((lower, y) =>
    [...lower].flatMap((_, x) => {
      return rows[y].slice(x, x + 2) + lower.slice(x, x + 2) === "BWBW" ? [{ x, y }] : [];
    }),
  );

  test("is finished by taps, across a reload, and a wrong one costs @desktop", async ({
    player,
    page,
  }) => {
    await player.tap(await player.square(6, 0));
    await expect(player.status).toHaveText("Not there: 5 seconds more.");
    await player.press("All games", page.getByRole("link", { name: "Carpet" }));
    await player.press("New hunt", "Back to the hunt");
    for (const [found, { x, y }] of matches.entries()) {
      await player.reload();
      await expect(player.figure("Found")).toHaveText(`${found} of ${matches.length}`);
      await player.tap(await player.square(x, y));
    }
    await expect(player.status).toContainText("your best time");
    await expect(page.locator(".tag")).toHaveText(matches.map((_, n) => `${n + 1}`));
    expect((await player.saved("hunt")).extras[0]).toBeGreaterThan(5000);
  });

  test("is finished by keyboard @desktop", async ({ player, page }) => {
    await page.locator(".viewport").focus();
    for (const { x, y } of matches) {
      const keys = (key: string, times: number) => Array(times).fill(`Arrow${key}`);
      const there = [...keys("Left", 6), ...keys("Up", 6), ...keys("Right", x), ...keys("Down", y)];
      for (const key of [...there, "Enter"]) await page.keyboard.press(key);
    }
    await expect(player.status).toContainText("All found");
  });
});

test("two people race, with their fingers down at once", async ({ player, page }) => {
  await player.open("carpet/hunt");
  await player.press("Race a friend", "Ready");
  await player.settle();
  const square = (lane: number, n: number) =>
    player.at(`.track >> nth=${lane}`, ((n % 7) + 0.5) / 7, (Math.floor(n / 7) + 0.5) / 7);
  await player.touch("Start", await square(0, 0), await square(1, 24));
  await player.touch("End");
  // The far player's carpet is upside down, so those were different squares, and each counted.
  await expect(page.locator(".tally b")).toHaveText([/1/, /1/]);
  for (let n = 0; n < 98 && !(await player.control("Race again").isVisible()); n++) {
    await player.tap(await square(1, n % 49));
  }
  await player.press("Race again");
  await expect(page.locator(".tally b")).toHaveText(["0", "0"]);
});
