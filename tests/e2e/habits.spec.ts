// Narcotic rewards thought: scripts that read only the page play its easy deals.
import { top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { FASTEST, MANY_DECKS } from "./samples";

/** Runs in the page. Takes the first deck, or with a seed any that is in view or a tap away. */
async function playOut(seed: number | null): Promise<boolean> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const roll = (count: number): number => {
    if (seed === null) return 0;
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const isGuided = all(".table[data-deal*='guided']").length > 0;
  for (let choices = 0; isGuided || choices < 150; await frame()) {
    if (all(".won").length > 0) return true;
    if (!isGuided && all(".warning").length > 0) return false;
    if (all(".ending").length > 0) {
      // A deck that was taken back is shown, wherever it is. The count begins at the first.
      for (let isLast = false; !isLast && all(".choice header button").length > 0; await frame()) {
        isLast = all(".choice header button")[0].textContent === "First decks";
        all(".choice header button")[0].click();
      }
      const more = Number.parseInt(all(".choice header button")[0]?.textContent ?? "", 10) || 0;
      const place = roll(all(".ending").length + more);
      for (let turns = Math.floor(place / 3); turns > 0; turns--) {
        all(".choice header button")[0]?.click();
        await frame();
      }
      const deck = all(".ending")[place % 3];
      // A trap is lost however it goes on.
      if (!isGuided && deck?.textContent?.includes("A trap")) return false;
      deck?.click();
      choices++;
      await frame();
    }
    if (all(".won").length === 0) all(".controls > .primary")[0].click();
  }
  return false;
}

/** Of so many new deals, how many are won. */
async function wins(player: Player, options: string[], deals: number, isRandom: boolean) {
  await player.store(FASTEST);
  await player.open("narcotic");
  await player.pace("Quick");
  let won = 0;
  for (let deal = 1; deal <= deals; deal++) {
    await player.dealAnother("New", ...options);
    won += Number(await player.page.evaluate(playOut, isRandom ? deal * 7_919 : null));
  }
  return won;
}

for (const length of ["Short", "Medium", "Full"]) {
  test(`${length}: the first deck wins an easy deal`, async ({ player }) => {
    expect(await wins(player, [length, "Standard"], 1, false)).toBe(1);
  });

  test(`${length}: habits win nine easy deals in ten, and chance under half @slow`, async ({
    player,
  }) => {
    test.slow();
    const sound = await wins(player, [length, "Standard"], 20, false);
    const lucky = await wins(player, [length, "Standard"], 20, true);
    console.log(`${length}: of 20, the first deck won ${sound}, and a random one ${lucky}`);
    expect(sound).toBeGreaterThanOrEqual(18);
    expect(lucky).toBeLessThan(10);
  });
}

test("guided games are won by chance alone", async ({ player }) => {
  expect(await wins(player, ["Short", "Guided"], 3, true)).toBe(3);
});

test("the guide takes a losing deck back for a pass, and a reload changes nothing", async ({
  player,
  page,
}) => {
  await player.store(FASTEST);
  await player.open(MANY_DECKS);
  const pass = await player.figure("Pass").textContent();
  await expect(page.locator(".ending")).toHaveCount(3);
  while ((await page.locator(".trap").count()) === 0)
    await player.press(page.locator(".choice header button"));
  await player.takeDeck(".trap");
  await expect(player.status).toContainText("It costs you a pass.");
  for (const again of [async () => {}, () => player.reload()]) {
    await again();
    await expect(player.figure("Pass")).toHaveText(`${pass}+1`);
    await expect(page.locator(".lost")).toContainText("Tried: it loses");
  }
  await player.press(page.locator(".lost"));
  await expect(player.control("Take this deck")).toBeDisabled();
});

test("unguided, a trap that is taken is called one, and four of a kind leave at a tap", async ({
  player,
  page,
}) => {
  await player.store(FASTEST);
  await player.open(MANY_DECKS.replace("guided", "standard"));
  while ((await page.locator(".trap").count()) === 0)
    await player.press(page.locator(".choice header button"));
  await player.takeDeck(".trap");
  await expect(page.locator(".warning")).toContainText("They can never meet.");
  await player.open("narcotic/deal/1/standard-4");
  await player.watchWin();
  await page.locator(".won").waitFor();
  const { moves } = (await player.saved("narcotic")).game;
  await player.open(`narcotic/deal/1/standard-4/${moves.replace(/\.?r$/, "")}`);
  await player.tap(await top(player, 2));
  await expect(player.figure("Score")).toHaveText("16/16");
});
