import { finishTheHunt, mendByHints } from "./days";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { FASTEST, KNOWS_HELP, seal } from "./samples";

const link = (player: Player, name: string) =>
  player.page.locator("main .set a", { hasText: name });
const heading = (player: Player) => player.page.locator("main .heading span");

async function moveTo(player: Player, timezoneId: string) {
  await (await player.cdp()).send("Emulation.setTimezoneOverride", { timezoneId });
}

test.beforeEach(({ player }) => moveTo(player, "Europe/London"));

test("a game finished after midnight belongs to its day, and a replay changes nothing", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(new Date("2026-12-25T23:50Z"));
  await player.open("");
  await expect(heading(player)).toHaveText("25 December");
  await player.press(link(player, "Hunt"));
  await player.press("Ready");
  await player.settle();
  await page.clock.setSystemTime(new Date("2026-12-26T00:10Z"));
  await player.tap(await player.square(12, 12));
  await finishTheHunt(player, "2026-12-25");
  await expect(page.locator(".stars")).toHaveText("★★★");
  await player.open("today/2026-12-25");
  await expect(link(player, "Hunt")).toHaveClass("finished");
  const [result, best] = [
    await link(player, "Hunt").textContent(),
    (await player.saved("hunt")).extras,
  ];

  await player.press(link(player, "Hunt"));
  await finishTheHunt(player, "2026-12-25");
  await expect(player.status).toContainText("Only the first attempt counts");
  await player.open("today/2026-12-25");
  await expect(link(player, "Hunt")).toHaveText(result ?? "");
  expect((await player.saved("hunt")).extras).toEqual(best);
  await player.press("Share");
  expect(await player.copy("Send")).toMatch(
    /^Parlour, 25 December: 3 of 15 stars\n··· You guess\n★★★ Hunt\n(···.*\n){3}.*#\/challenge\/2026-12-25!/,
  );
  await player.press("All games");
  await expect(heading(player)).toHaveText("26 December · 1 day in a row");
  await expect(page.locator("main .finished")).toHaveCount(0);
  await player.press("Records");
  await expect(page.locator(".records")).toContainText(/Streak1.*Hunt: Largebest/);
});

test("the screen turns over by itself, at midnight and with the time zone", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(new Date("2027-03-27T23:59:55Z"));
  await player.open("");
  await expect(heading(player)).toHaveText("28 March");
  // The clocks go forward that night, so the day has 23 hours.
  await page.clock.setSystemTime(new Date("2027-03-28T23:00:00Z"));
  await page.clock.fastForward(60_000);
  await expect(heading(player)).toHaveText("29 March");
  await moveTo(player, "America/Los_Angeles");
  await page.clock.fastForward(60_000);
  await expect(heading(player)).toHaveText("28 March");
});

test("Next leads through a Monday's five games to the day's card", async ({ player, page }) => {
  test.slow();
  await player.store({ ...KNOWS_HELP, ...FASTEST });
  await page.clock.setSystemTime(new Date("2027-01-04T21:30Z"));
  await player.open("");
  const tiles = page.locator("main .set b");
  await expect(tiles).toHaveText(["You guess", "Hunt", "TriPeaks", "Mend", "Puzzle"]);
  await player.press(tiles.first());
  await expect(page.locator("main h1")).toHaveText("You guess");
  await expect(page.locator("main h1")).toHaveAttribute("data-goal", /^★★★ \d+ tries$/);
  await expect(page.locator(".tabs")).toBeHidden();
  await player.press("Give up", "Give up");
  await expect(page.locator(".stars")).toHaveText("☆☆☆");
  await player.press("Next");
  await finishTheHunt(player, "2027-01-04");
  await player.press("Next");
  for (const game of ["TriPeaks", "Mend", "Puzzle"]) {
    await expect(page.locator("main h1[data-goal^='★']")).toHaveText(game);
    if (game === "Mend") await mendByHints(player);
    else await player.watchWin();
    await expect(page.locator(".stars")).toHaveText(/^★/, { timeout: 60_000 });
    await player.press("Next");
  }
  await expect(page.locator(".day-card")).toContainText(
    /8 of 15 stars1 day in a rowNew games in 2 h \d+ min/,
  );
  await expect(page.locator(".month")).toContainText("January 2027 · 8 ★");
  await player.open("klondike/day/2027-01-09");
  await expect(player.status).toHaveText("That day has not come yet.");
});

test("a day's solitaire that is lost says so, and the way back costs a star", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(new Date("2027-01-01T12:00Z"));
  await player.open("solitaires/day/today");
  await expect(page.locator("main h1[data-goal^='★']")).toHaveText("Golf");
  await player.drum("Draw", 12);
  await expect(page.locator(".banner.warning")).toContainText("This can no longer be won");
  await player.press("Go back, for a star");
  await expect(player.status).toContainText(/Move \d+ lost it/);
  expect((await player.saved("days"))[0]).toMatchObject({ retried: true, result: null });
  expect((await player.saved("golf")).game.helped).toBe(false);
});

test("a win counts though the tab closes while its last cards fly @slow", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(new Date("2026-12-25T12:00Z"));
  await player.open("klondike/day/today");
  await page.locator("h1[data-goal^='★']").waitFor();
  await player.watchWin();
  await page.locator(".won").waitFor({ timeout: 60_000 });
  const [won, [entry]] = [(await player.saved("klondike")).game, await player.saved("days")];
  // The same game as the player's own, a few moves into its automatic finish.
  const moves = won.moves.replace(/(\.[A-Z]{2}){6}$/, "");
  const cursor = won.cursor - 6;
  const game = { ...won, moves, cursor, standing: "begun", helped: false };
  await player.store({
    "parlour.days": seal("days", [{ ...entry, result: null }]),
    "parlour.klondike": seal("solitaire", { game, shelf: [], extras: [] }, 2),
  });
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  await player.open("klondike");
  await player.open("");
  expect((await player.saved("klondike")).game.cursor).toBeLessThan(won.cursor);
  await expect(link(player, "Klondike")).toContainText("★★★");
});

test("a day's game shows its day, after a reload too, and no other game does", async ({
  player,
  page,
}) => {
  await page.clock.setSystemTime(new Date("2026-12-26T12:00Z"));
  const title = page.locator("main h1");
  for (const game of ["puzzles", "klondike", "carpet/mend", "carpet/hunt", "animals/riddle"]) {
    await player.open(`${game}/day/2026-12-25`);
    await expect(title, game).toHaveAttribute("data-day", "25 December");
    await player.reload();
    await expect(title, game).toHaveAttribute("data-day", "25 December");
  }
  for (const [days, other] of [
    ["animals/riddle", "animals"],
    ["carpet/mend", "carpet/paint"],
    ["klondike", "klondike/deal/1"],
  ]) {
    await player.open(days);
    await expect(title, days).toHaveAttribute("data-day", "25 December");
    await player.open(other);
    await expect(title, other).toHaveAttribute("data-day", "");
  }
});

test("Share opens the phone's share sheet where there is one", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem("shared", data?.text ?? "");
  });
  await player.open("today");
  await player.press("Share", "Send");
  await expect
    .poll(() => page.evaluate(() => sessionStorage.shared))
    .toMatch(/^Parlour, .*#\/today\//s);
});

test("restarting the day's carpet makes a later try only if it gives up stitches", async ({
  player,
  page,
}) => {
  const isRetried = async () => {
    await player.settle();
    return page.evaluate(() => /"retried":true/.test(localStorage["parlour.days"]));
  };
  await player.open("carpet/mend/day/today");
  await player.press("Menu", "Restart");
  expect(await isRetried()).toBe(false);
  await player.press("Hint", "Hint", "Hint");
  await player.tap(await player.at(".pointed >> nth=-1"));
  await player.press("Menu", "Restart");
  expect(await isRetried()).toBe(true);
});

test("a friend's link to the day's game leaves the player's own attempt as it was", async ({
  player,
  page,
}) => {
  const diary = async () => (await player.storage())["parlour.days"];
  await player.open("klondike/day/2026-12-20");
  await page.locator("h1[data-day='20 December']").waitFor();
  await player.press("Draw");
  const [before, { deal, way }] = [await diary(), (await player.saved("klondike")).game];
  await player.open(`klondike/deal/${deal}/${way}/ddd`);
  await player.press("Draw");
  await player.open("klondike/day/2026-12-20");
  await expect(player.figure("Moves")).toHaveText("1");
  expect(await diary()).toBe(before);
  await player.press(player.control("Hint"));
  await expect(player.dialog).toContainText("This counts as help");
});
