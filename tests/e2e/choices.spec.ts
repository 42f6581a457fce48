// Narcotic as a game of choices: the lesson, the quick pace, par, the review and the puzzles.
import { top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { BEFORE_THE_LOOP, FASTEST, KNOWS_HELP } from "./samples";

const decks = ({ page }: Player) => page.locator(".choice .ending");
const progress = ({ page }: Player) => page.locator(".progress");

/** Waits for a choice or the win. Says whether it is a choice. */
async function isAtChoice({ page }: Player): Promise<boolean> {
  await page.locator(".choice, .won").waitFor();
  return page.locator(".choice").isVisible();
}

async function tapRinged(player: Player): Promise<void> {
  const ringed = player.page.locator(".pile:has(.hinted:not(.target))");
  await player.tap(await top(player, Number(await ringed.getAttribute("data-pile"))));
  await player.settle();
}

async function takeHintedDeck(player: Player): Promise<void> {
  await player.press("Hint");
  await player.page.locator(".ending.lit").waitFor();
  await player.press("Take this deck");
  await player.settle();
}

test("a newcomer who obeys the screen scores within 25 taps and wins within 60 @desktop", async ({
  player,
  page,
}) => {
  await player.open("");
  await player.press(page.locator(".tile").first());
  let [taps, tapsToScore] = [1, 0];
  const ideas = new Set<string | null>();
  for (; taps < 60; taps++) {
    await player.settle();
    await player.settle();
    if (!tapsToScore && (await player.figure("Score").textContent()) !== "0/16") tapsToScore = taps;
    if (await page.locator(".won").isVisible()) break;
    ideas.add(await progress(player).textContent());
    if (await page.locator(".choice").isVisible()) {
      await expect(player.status).toContainText("gold");
      await expect(decks(player).last()).toContainText("A trap");
      await player.takeDeck(".ending:not(:has(i:not(.leaving)))");
      taps++;
    } else {
      await tapRinged(player);
    }
  }
  expect([tapsToScore, taps, ideas.size]).toEqual([14, 23, 5]);
  expect((await player.saved("narcotic")).game.helped).toBe(false);

  await player.press("New game");
  for (const option of ["Guided", "Easy"]) await expect(player.control(option)).toBeChecked();
  await player.press("Medium", "Clarke’s", "New deal");
  await expect(page.locator(".table")).toHaveAttribute("data-deal", /clarke-7$/);
  await expect(progress(player)).toContainText(/Par \d+/);
  await expect(player.control("Play on")).toBeVisible();
});

test("the lesson can be skipped, mends a wrong choice, and spares those with settings", async ({
  player,
  page,
}) => {
  await player.open("narcotic");
  await player.press("Skip", "Full", "New deal");
  await expect(player.figure("Score")).toHaveText("0/52");
  await player.press("Menu", "More", "Learn to play");
  await expect(progress(player)).toHaveText("Lesson: 1 of 5");
  while (!(await page.locator(".choice").isVisible())) await tapRinged(player);
  await player.takeDeck(".ending.trap");
  await player.press("Back to the choice");
  await expect(decks(player)).toHaveText([/Clears the table/, /./, /You took this/]);

  await player.store(FASTEST);
  await player.open("narcotic");
  await expect(player.figure("Score")).toHaveText("0/52");
  await expect(player.control("Deal")).toBeVisible();
});

test("a full deal at the quick pace is won at par in at most 60 taps, hints included @slow", async ({
  player,
  page,
}) => {
  await player.store({ ...FASTEST, ...KNOWS_HELP });
  const counts: number[] = [];
  for (const deal of [1, 2, 3, 4, 5]) {
    await player.open(`narcotic/deal/${deal}`);
    if (deal === 1) await player.pace("Quick");
    await player.press("Play on");
    let taps = 1;
    for (; await isAtChoice(player); taps += 2) await takeHintedDeck(player);
    await expect(page.locator(".won")).toContainText(/in (\d+) passes. Par, .* is \1\./);
    counts.push(taps);
  }
  expect(counts.sort((a, b) => a - b)[2], `${counts}`).toBeLessThanOrEqual(60);
});

test("looking at the decks is no help, and whatever is help says so first", async ({
  player,
  page,
}) => {
  const isHelped = async () => (await player.saved("narcotic")).game.helped;
  await player.open("narcotic/deal/8");
  await expect(progress(player)).toHaveText("Par 15 · 14 passes to go");
  await player.pace("Quick");
  await player.press("Play on", "Skip ahead");
  await expect(decks(player).first().locator("i")).toHaveCount(52);
  const pass = Number(await player.figure("Pass").textContent());
  await player.press(decks(player).first());
  await expect(player.status).toContainText("This is its next pass");
  await expect(page.locator(".minis.playing")).toHaveCount(1);
  for (const help of ["Hint", "Watch win", "Judge the decks"]) {
    if (help !== "Hint") await player.press("Menu", "This deal");
    await player.press(player.control(help));
    await expect(player.dialog).toContainText("This counts as help");
    await player.press("Not now");
  }
  expect(await isHelped()).toBe(false);

  await player.press("Menu", "This deal", "Judge the decks");
  const best = `.ending:has-text("wins in ${15 - pass}")`;
  await page.locator(best).first().waitFor();
  expect(await isHelped()).toBe(true);
  await player.takeDeck(best);
  await expect(player.figure("Pass")).not.toHaveText(String(pass));
  await player.press("Undo", "Hint");
  await expect(player.status).toContainText(`You can win in ${15 - pass} more passes.`);
  await expect(page.locator(".ending.lit")).toBeVisible();
});

test("a hint that may not be the shortest says so", async ({ player }) => {
  await player.open("narcotic/deal/1/clarke");
  await expect(progress(player)).toContainText(/Par \d+ or less/);
  await player.press("Hint");
  await expect(player.status).toContainText("which may not be the fewest");
});

test("a loop is announced at once, with a way back to a choice that can win", async ({
  player,
  page,
}) => {
  await player.open(BEFORE_THE_LOOP);
  await expect(page.locator(".warning")).toHaveCount(0);
  await player.press("Gather");
  await expect(page.locator(".warning")).toContainText("The deck is as it was in pass 3.");
  await player.press("Last good choice");
  await expect(page.locator(".choice")).toBeVisible();
  await player.press("Hint");
  await expect(player.status).toContainText("You can win");
});

test("a review says what each choice cost, and plays on from one", async ({ player, page }) => {
  await player.store({ ...FASTEST, ...KNOWS_HELP });
  await player.open("narcotic/deal/8");
  await player.pace("Quick");
  await player.press("Play on");
  await isAtChoice(player);
  const pass = await player.figure("Pass").textContent();
  await player.press("Hint");
  await page.locator(".ending.lit").waitFor();
  await player.takeDeck(".ending:not(.lit)");
  await isAtChoice(player);
  await player.watchWin();
  await expect(page.locator(".won")).toContainText("Par", { timeout: 60_000 });
  const over = Number(await player.figure("Pass").textContent()) - 15;
  await player.press("Review");
  const costly = player.dialog.locator(".costly");
  await expect(costly).toContainText(new RegExp(`Pass ${pass}: .*Better: .*cost ${over} pass`));
  await player.press(costly);
  await expect(player.figure("Pass")).toHaveText(String(pass));
  await expect(page.locator(".choice")).toBeVisible();
});

test("a puzzle shows a wrong choice failing, and keeps count of those solved", async ({
  player,
  page,
}) => {
  await player.store({ ...FASTEST, ...KNOWS_HELP });
  await player.open("narcotic");
  await player.press("Menu", "Puzzles");
  await expect(progress(player)).toHaveText("Win in 2 · 2 passes to go");
  await player.press("Hint");
  await page.locator(".ending.lit").waitFor();
  await player.takeDeck(".ending:not(.lit)");
  await expect(page.locator(".warning")).toContainText("Out of passes");
  await player.reload();
  await player.press("Try again");
  for (let solved = 1; solved <= 3; solved++) {
    while (await isAtChoice(player)) await takeHintedDeck(player);
    await expect(page.locator(".won")).toContainText(`Win in 2: ${solved} solved so far.`);
    await player.press("Next puzzle");
    await page.locator(".choice").waitFor();
  }
  await expect(progress(player)).toContainText("Win in 3");

  await player.open("puzzles/deal/31");
  await expect(page.locator(".warning")).toContainText("Not a puzzle");
});
