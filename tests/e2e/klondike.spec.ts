import { hintedMove, top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { DEAD_END, KLONDIKE_WIN, LONGEST_COLUMN } from "./samples";

/** Once no column has a card face down, the game finishes itself. */
async function hasHiddenCards(player: Player) {
  return (await player.table()).slice(6).some((name) => name?.includes("more"));
}

test("it is won by drags, across a reload @desktop @slow", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  for (let move = 0; await hasHiddenCards(player); move++) {
    const { from, to } = await hintedMove(player);
    await (to ? player.drag(from, to) : player.tap(from));
    await expect(player.figure("Moves")).not.toHaveText(String(move));
    if (move === 30) await player.reload();
  }
  await expect(player.figure("Home")).toHaveText("52", { timeout: 60_000 });
  await expect(player.status).toHaveText("You won!");
});

test("it is won by taps alone @slow", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  while (await hasHiddenCards(player)) await player.tap((await hintedMove(player)).from);
  await expect(player.status).toHaveText("You won!", { timeout: 60_000 });
});

test("it is won by keyboard alone @desktop @slow", async ({ player, page }) => {
  await player.open(KLONDIKE_WIN);
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-pile"));
  while ((await focused()) === null) await page.keyboard.press("Tab");
  const goTo = async (pile: number) => {
    const places = await page
      .locator("[data-pile]")
      .evaluateAll((piles) =>
        piles.map((it) => it.getBoundingClientRect()).map(({ x, y }) => y * 10_000 + x),
      );
    const key = places[pile] < places[Number(await focused())] ? "ArrowLeft" : "ArrowRight";
    for (let steps = 0; Number(await focused()) !== pile; steps++) {
      expect(steps).toBeLessThan(12);
      await page.keyboard.press(key);
    }
  };
  while (await hasHiddenCards(player)) {
    await page.keyboard.press("h");
    if (await player.dialog.isVisible()) await player.control("Go ahead").press("Enter");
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

test("a dead end leads back to the move that lost, and on to a win @desktop @slow", async ({
  player,
  page,
}) => {
  await player.open(DEAD_END);
  await expect(player.status).toHaveText("A dead end: no move can make progress.");
  await player.press("What lost?");
  await expect(player.status).toHaveText(/^Move 29 lost it: .+\. Better: .+\. Play on!$/);
  await expect(player.figure("Moves")).toHaveText("28");
  await expect(page.locator(".hinted").first()).toBeVisible();
  await player.press("Menu", "Can I still win?");
  await expect(player.status).toHaveText("This can still be won.");
  await player.press("Redo", "Menu", "Can I still win?");
  await expect(player.status).toContainText("This cannot be won from here");
  await player.press("Undo", "Watch win");
  await expect(page.locator(".won")).toContainText("Won with help.", { timeout: 60_000 });
});

test("a deal that never could be won blames no move", async ({ player, page }) => {
  await player.open("klondike/deal/42");
  await player.press("Draw", "Hint", "What lost?");
  await expect(player.status).toHaveText("No move of yours lost it: this deal cannot be won.");
  await player.press("New deal");
  await expect(page.locator(".table")).not.toHaveAttribute("data-deal", "42");
});

test("a hint says so when it is a guess", async ({ player }) => {
  await player.open("klondike/deal/178/draw-3");
  await player.press("Hint");
  await expect(player.status).toContainText("A guess");
  expect((await player.saved("klondike")).game.helped).toBe(true);
});

test("a first deal, each grade and the day's can be won", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await player.open("klondike");
  const grades = ["Easy", "Medium", "Hard"].map((grade) => ["Menu", grade, "New deal"]);
  for (const steps of [
    [],
    ...grades,
    ["Menu", "Any shuffle", "Ways to play", "Other deals", "Deal of the day"],
  ]) {
    const before = String(await page.locator(".table").getAttribute("data-deal"));
    await player.press(...steps);
    if (steps.length > 0)
      await expect(page.locator(".table")).not.toHaveAttribute("data-deal", before);
    await player.press("Menu", "Can I still win?");
    await expect(player.status).toHaveText("This can still be won.");
  }
  await expect(page.locator(".table")).toHaveAttribute("data-deal", /^20270102\d\d$/);
});

test("the clock runs from the first move, and only while the game is open", async ({
  player,
  page,
}) => {
  const elapsed = async () => (await player.saved("klondike")).game.elapsed_ms;
  await page.clock.install();
  await player.open(KLONDIKE_WIN);
  await player.press("Menu", "Show the clock and the score", "Close");
  await page.clock.fastForward(1100);
  await expect(player.figure("Time")).toHaveText("0:00");
  await player.tap(await top(player, 12));
  await expect(player.figure("Score")).toHaveText("5");
  await page.clock.fastForward(1100);
  await expect(player.figure("Time")).not.toHaveText("0:00");
  await player.press("Undo", "Solitaires");
  await expect(page.locator("main .tile").first()).toBeVisible();
  const left = await elapsed();
  await page.clock.fastForward(1100);
  expect([left >= 1000, await elapsed()]).toEqual([true, left]);

  // Time spent thinking goes on the shelf with its game, though the clock is hidden.
  await player.open("klondike");
  await player.press("Menu", "Show the clock and the score", "Close");
  await page.clock.fastForward(1100);
  await player.press("Menu", "New deal");
  await expect(player.status).toContainText("earlier game is saved");
  expect((await player.saved("klondike")).shelf[0].elapsed_ms).toBeGreaterThan(left + 1000);
});

test("without its worker, a hint says why, and works once that is back", async ({
  player,
  page,
  errors,
}) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(script: string | URL, options?: WorkerOptions) {
        super(sessionStorage.isBack ? script : "missing.js", options);
      }
    };
  });
  await player.open(KLONDIKE_WIN);
  await player.press("Hint");
  await expect(player.status).toContainText("The search could not be run");
  await page.evaluate("sessionStorage.isBack = true");
  await player.press("Hint");
  await expect(page.locator(".hinted").first()).toBeVisible();
  errors.splice(0);
});
