import { hintedMove } from "./cards";
import { expect, test } from "./fixtures";
import { KLONDIKE_WIN, LONGEST_COLUMN } from "./samples";

/** After this many hinted moves every card is face up, and the game finishes itself. */
const MOVES = 62;

test("it is won by drags, across a reload @desktop", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  for (let move = 0; move < MOVES; move++) {
    const { from, to } = await hintedMove(player);
    await (to ? player.drag(from, to) : player.tap(from));
    await expect(player.figure("Moves")).not.toHaveText(String(move));
    if (move === 30) await player.reload();
  }
  await expect(player.figure("Home")).toHaveText("52", { timeout: 60_000 });
  await expect(player.status).toHaveText("You won!");
});

test("it is won by taps alone", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  for (let move = 0; move < MOVES; move++) await player.tap((await hintedMove(player)).from);
  await expect(player.status).toHaveText("You won!", { timeout: 60_000 });
});

test("it is won by keyboard alone @desktop", async ({ player, page }) => {
  await player.open(KLONDIKE_WIN);
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-pile"));
  while ((await focused()) === null) await page.keyboard.press("Tab");
  const goTo = async (pile: number) => {
    const distance = pile - Number(await focused());
    for (let step = 0; step < Math.abs(distance); step++) {
      await page.keyboard.press(distance < 0 ? "ArrowLeft" : "ArrowRight");
    }
  };
  for (let move = 0; move < MOVES; move++) {
    await page.keyboard.press("h");
    const source = page.locator(".pile:has(.hinted:not(.target))");
    const from = Number(await source.getAttribute("data-pile"));
    if (from === 0) {
      await page.keyboard.press("d");
      continue;
    }
    const to = Number(await page.locator(".pile:has(.target)").getAttribute("data-pile"));
    const card = (await player.status.textContent())?.match(/the \w+ of \w+/)?.[0];
    await goTo(from);
    await page.keyboard.press("Space");
    for (let more = 1; !(await player.status.textContent())?.includes(`Holding ${card}`); more++) {
      expect(more).toBeLessThan(13);
      for (const key of ["Escape", ...Array(more).fill("ArrowUp"), "Space"]) {
        await page.keyboard.press(key);
      }
    }
    await goTo(to);
    await page.keyboard.press("Space");
  }
  await expect(player.status).toHaveText("You won!", { timeout: 60_000 });
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test(`every index of the longest column shows at ${viewport.width} wide`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.open(LONGEST_COLUMN);
    await player.still();
    const column = await player.at('[data-pile="12"]');
    const cards = await page.locator(".card.up:not(.buried)").evaluateAll(
      (all, middle) =>
        all
          .map((card) => {
            const { left, right, top, bottom, height } = card.getBoundingClientRect();
            const [index, unit] = [card.querySelector("text"), height / 140];
            const [baseline, fontSize] = ["y", "font-size"].map(
              (name) => Number(index?.getAttribute(name)) * unit,
            );
            return {
              isThere: left < middle && middle < right,
              top,
              bottom,
              baseline: top + baseline,
              fontSize,
            };
          })
          .filter((card) => card.isThere)
          .sort((a, b) => a.top - b.top),
      column.x,
    );
    expect(cards).toHaveLength(13);
    for (const [index, card] of cards.slice(0, -1).entries()) {
      expect(card.baseline).toBeLessThanOrEqual(cards[index + 1].top);
      expect(card.fontSize).toBeGreaterThan(14);
    }
    expect(cards[12].bottom).toBeLessThanOrEqual((await player.at(".stage", 0, 1)).y);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
  });
}
