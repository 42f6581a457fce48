// The page's wasm comes in parts, and a game needs only its own.
import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { filesFor, weigh } from "./weight";

test.use({ serviceWorkers: "block" });

/** Each budget is just above its figure in docs/performance.md, so that growth is a decision. */
const GAMES: [route: string, budget: number, move: (player: Player) => Promise<void>][] = [
  ["narcotic", 344_500, (player) => player.press("Deal")],
  ["klondike", 344_000, (player) => player.press("Draw")],
  ["spider", 344_000, (player) => player.press("Deal")],
  ["tictactoe", 232_500, (player) => player.press(player.page.locator(".stage button").first())],
  ["animals", 307_000, (player) => player.press(player.page.locator(".controls button").first())],
  ["carpet/mend", 324_000, (player) => player.press(player.page.locator(".swatches .lit").first())],
];

for (const [route, budget, move] of GAMES) {
  test(`${route} is played from files within its budget`, async ({ page, player }) => {
    const files = await filesFor(page, player.url, route);
    expect(weigh("dist", files)).toBeLessThanOrEqual(budget);

    await page.goto("about:blank");
    const isOther = ({ href }: URL): boolean => !files.includes(href.slice(player.url.length));
    await page.route(
      (url) => url.pathname.includes("/page-") && isOther(url),
      () => {},
    );
    await player.open(route);
    const before = await page.locator("main").innerHTML();
    await move(player);
    await expect.poll(() => page.locator("main").innerHTML()).not.toBe(before);
  });
}

test("a game that cannot be fetched says so, and is fetched on the next try", async ({
  page,
  player,
  errors,
}) => {
  await player.open("");
  await page.route("**/split_solitaires.wasm", (route) => route.abort());
  await player.press(page.locator(".tile", { hasText: "Solitaires" }));
  await expect(page.locator(".missing")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.evaluate("window.isSameVisit = true");
  await player.press("Try again");
  await expect(page.locator("main h1")).toHaveText("Solitaires");
  expect(await page.evaluate("window.isSameVisit")).toBe(true);
  expect(errors.splice(0)).not.toEqual([]);
});

test("soon after the first game, no other needs the host", async ({ page, player }) => {
  await player.open("klondike");
  // Chromium may tell Playwright that a streamed file was aborted, though it came whole.
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some((it) => it.name.endsWith("/split_carpet.wasm")),
  );
  await page.route("**/*.wasm", (route) => route.abort());
  for (const route of ["tictactoe", "animals/library", "carpet/paint", "data"]) {
    await player.open(route);
    await expect(page.locator(".missing")).toHaveCount(0);
  }
});

test("a host need not know the type of .wasm files", async ({ page, player }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await player.open("klondike");
  await expect(player.figure("Moves")).toHaveText("0");
  await page.unrouteAll({ behavior: "wait" });
});

test("a menu waits for its part, and Back meanwhile costs nothing", async ({ page, player }) => {
  const download = new Promise<Route>((held) => page.route("**/split_more.wasm", held));
  await player.open("klondike/deal/1");
  await player.press("Draw", "Menu");
  await expect(player.dialog).toContainText("Loading…");
  await page.goBack();
  await player.press("Draw", "Menu");
  await (await download).continue();
  await expect(player.control("Restart")).toBeVisible();
  await expect(player.figure("Moves")).toHaveText("2");
});

test("a game that arrives after the player has left it stays away", async ({ page, player }) => {
  const download = new Promise<Route>((held) => page.route("**/split_animals.wasm", held));
  await player.open("");
  await player.press(page.locator(".tile", { hasText: "Animals" }));
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.goBack();
  await player.press(page.locator(".tile", { hasText: "Solitaires" }));
  await (await download).continue();
  await player.settle();
  await expect(page.locator("main h1")).toHaveText("Solitaires");
});

test("Tic-tac-toe waits for nothing of the solitaires", async ({ page, player }) => {
  const hasTheirPart = async (route: string) => {
    const files = await filesFor(page, player.url, route);
    await page.goto("about:blank");
    return files.some((file) => file.endsWith("split_solitaires.wasm"));
  };
  expect([await hasTheirPart("tictactoe"), await hasTheirPart("freecell")]).toEqual([false, true]);
});
