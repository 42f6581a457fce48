import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import type { Player } from "./player";

const link = (player: Player, name: string) =>
  player.page.locator("main .set a", { hasText: name });
const heading = (player: Player) => player.page.locator("main .heading span");

/** The places of 25 December's hunt, as tests/cases/daily_sets.tsv has them. */
const PLACES = (
  readFileSync("tests/cases/daily_sets.tsv", "utf8")
    .match(/^2026-12-25.*\t[RGBYW]{4} (\w+)/m)?.[1]
    .match(/../g) ?? []
).map((place) => [...place].map((digit) => Number.parseInt(digit, 16)));

async function finishTheHunt(player: Player) {
  await expect(player.figure("Found")).toHaveText(/^0 of/);
  for (const [x, y] of PLACES) await player.tap(await player.square(x, y));
  await expect(player.status).toContainText("All found");
}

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
  await player.figure("Found").waitFor();
  await page.clock.setSystemTime(new Date("2026-12-26T00:10Z"));
  await player.tap(await player.square(12, 12));
  await finishTheHunt(player);
  await player.press("25 December");
  await expect(link(player, "Hunt")).toHaveClass("ticked");
  const [result, best] = [
    await link(player, "Hunt").textContent(),
    (await player.saved("hunt")).extras,
  ];

  await player.press(link(player, "Hunt"));
  await finishTheHunt(player);
  await expect(player.status).toContainText("Only the first attempt counts");
  await player.press("25 December");
  await expect(link(player, "Hunt")).toHaveText(result ?? "");
  expect((await player.saved("hunt")).extras).toEqual(best);
  expect(await player.copy("Share")).toMatch(
    /^Parlour, 25 December\n[\s\S]*✅ Hunt · \d:\d\d\n.*\n.*#\/today\/2026-12-25$/,
  );
  await player.press("All games");
  await expect(heading(player)).toHaveText("26 December · 1 day in a row");
  await expect(page.locator("main .ticked")).toHaveCount(0);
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

test("each of a day's games is dealt, and gives its result @slow", async ({ player, page }) => {
  await page.clock.setSystemTime(new Date("2026-12-26T12:00Z"));
  await player.open("today");
  await player.press(page.locator(".calendar a", { hasText: "25 December" }), link(player, "Owl"));
  await player.press("Give up", "Give up", "25 December");
  await expect(link(player, "Owl")).toContainText("missed");
  for (const game of ["Narcotic", "Klondike"]) {
    await player.press(link(player, game));
    await expect(page.locator("[data-deal]")).toHaveAttribute("data-deal", /^(20)?261225/);
    await player.press("Watch win");
    await page.locator(".won").waitFor({ timeout: 90_000 });
    await player.press("25 December");
    await expect(link(player, game)).toContainText("with help");
  }
  await player.press(link(player, "Mend"), "Menu");
  await expect(player.dialog).toContainText("The carpet of 25 December (Medium)");
  await player.open("today");
  await expect(page.locator(".day")).toContainText("Finish one to begin a streak.");
  await player.open("klondike/day/2027-01-01");
  await expect(player.status).toHaveText("That day has not come yet.");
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
  await player.press("Share");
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
  await player.press("Hint");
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
