// Nothing is lost, marked or left out without the player's word.
import { top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player, Point } from "./player";
import { DEAD_END, FASTEST, finishing, KLONDIKE_WIN, largeTree, seal, splitMoves } from "./samples";

/** A link's game, as the player's own. */
function own(link: string): Record<string, string> {
  const [, , deal, way, moves] = link.split("/");
  const cursor = splitMoves(moves).length;
  const game = { way, deal: Number(deal), moves, cursor, standing: "begun", helped: false };
  const sitting = { solitaire: "Klondike", game, previous: null, records: [] };
  return { "parlour.klondike": seal("solitaire", sitting) };
}

const isHelped = async (player: Player) => (await player.saved("klondike")).game.helped;

test("a dead end is no help, its questions ask first, and going back is undone", async ({
  player,
}) => {
  await player.store(own(DEAD_END));
  await player.open("klondike");
  await player.press("Turn over");
  const moves = await player.figure("Moves").textContent();
  for (const steps of [["What lost?"], ["Menu", "Can I still win?"]]) {
    for (const step of steps) await player.press(player.control(step));
    await expect(player.dialog).toContainText("This counts as help");
    await player.press("Not now");
  }
  expect(await isHelped(player)).toBe(false);

  await player.press("What lost?");
  await expect(player.figure("Moves")).toHaveText("28");
  expect(await isHelped(player)).toBe(true);
  await player.press(player.page.locator(".controls > .primary"), "Menu", player.shelf);
  await expect(player.figure("Moves")).toHaveText(String(Number(moves)));
  await expect(player.status).toContainText("earlier game is saved");
});

test("an answer of undecided is no help", async ({ player }) => {
  await player.open("klondike/deal/178/draw-3");
  await player.press("Menu", "Can I still win?");
  await expect(player.status).toContainText("Undecided");
  expect(await isHelped(player)).toBe(false);
});

test("neither the automatic finish nor Undo after the win runs the clock", async ({
  player,
  page,
}) => {
  await page.clock.install();
  const saves = finishing();
  await player.store(saves);
  await player.open("klondike");
  const save = JSON.parse((await player.storage())["parlour.klondike"]);
  expect(save.data.game.cursor).toBeGreaterThan(0);
  Object.assign(save.data.game, { elapsed_ms: 61_000 });
  await player.store({ "parlour.klondike": JSON.stringify(save) });
  await player.open("klondike");
  await expect(player.status).toHaveText("You won!", { timeout: 60_000 });
  await player.press("Undo");
  await page.clock.fastForward(30_000);
  await player.press("Redo", "Solitaires");
  expect((await player.saved("klondike")).game.elapsed_ms).toBe(61_000);
});

test("playing on from Review after a win is not called help", async ({ player, page }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/1/standard-4");
  await player.watchWin();
  await page.locator(".won").waitFor();
  const save = JSON.parse((await player.storage())["parlour.narcotic"]);
  Object.assign(save.data.game, { helped: false });
  await player.store({ ...FASTEST, "parlour.narcotic": JSON.stringify(save) });
  await player.open("narcotic");
  await player.press("Review", player.shelf.last());
  await player.watchWin();
  await expect(page.locator(".won")).toContainText("This deal was won or shown before");
  await expect(page.locator(".won")).not.toContainText("help");
});

test("Learn to play begins a finished lesson again", async ({ player, page }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/2162359/standard-4");
  await player.watchWin();
  await page.locator(".won").waitFor();
  await player.press("Menu", "More", "Learn to play");
  await expect(page.locator(".won")).toHaveCount(0);
  await expect(player.figure("Pass")).toHaveText("1");
});

test("a puzzle stops promising a win once a card has thrown it away", async ({ player, page }) => {
  await player.open("puzzles/deal/936734");
  await expect(player.status).toContainText("Only one of these decks wins in time");
  await player.press(page.locator(".pile:has(.marked)").last());
  await expect(player.status).toHaveText("Watch what becomes of that deck.");
  await player.press("Try again");
  await expect(page.locator(".choice")).toBeVisible();
});

test("a tree that a link cannot hold whole is offered as a file", async ({ player }) => {
  await player.open("animals/library");
  const rows = Array.from({ length: 70 }, (_, n) => [
    `beast ${n}`,
    ...Array.from({ length: 40 }, (_, bit) => ((n % 37) >> (bit % 6)) & 1),
  ]);
  const header = ["Animal", ...Array.from({ length: 40 }, (_, n) => `Has it the feature ${n}?`)];
  await player.upload("Import a file", "a.csv", [header, ...rows].join("\n"));
  await player.press("Add as a new tree", "Menu", "Library", "Share a link");
  await expect(player.dialog).toContainText("too large for a link");
  expect((await player.download("Export")).match(/beast \d+/g)).toEqual(
    expect.arrayContaining(rows.map(([name]) => name)),
  );
});

test("a workbook is called one", async ({ player }) => {
  await player.open("animals/library");
  await player.upload("Import a file", "a.xlsx", Buffer.from([80, 75, 3, 4, 255, 254]));
  await expect(player.status).toContainText("It is a workbook");
});

for (const contentType of ["text/html", "application/wasm"]) {
  test(`a page sent as ${contentType} in place of the wasm can be tried again`, async ({
    player,
    page,
    errors,
  }) => {
    await page.route("**/parlour_bg.wasm", (route) =>
      route.fulfill({ contentType, body: "<!doctype html><h1>Sign in to the wifi</h1>" }),
    );
    await page.goto(player.url);
    await expect(page.locator(".notice")).toContainText("could not be loaded");
    await page.unrouteAll();
    await player.press("Try again");
    await expect(page.locator("main .tile").first()).toBeVisible();
    expect(errors.splice(0)).not.toEqual([]);
  });
}

test("the zoo follows a change of language, with its round and its riddle", async ({
  player,
  page,
}) => {
  await player.open("animals");
  await player.press("Play with the zoo", "Yes", "No", "You guess");
  await player.press(page.locator(".offers button").first());
  await player.settle();
  const down = await page.locator(".portraits .down").count();
  await player.press("Owl guesses");
  const english = await page.locator(".earlier bdi, .latest").allTextContents();
  for (const [language, title] of [
    ["Español", "Ajustes"],
    ["English", "Settings"],
  ]) {
    await player.open("settings");
    await player.press(language);
    await expect(page.locator("main h1")).toHaveText(title);
    await player.open("animals");
    const asked = language === "English" ? english : [/^¿/, /^¿/, /^¿/];
    await expect(page.locator(".earlier bdi, .latest")).toHaveText(asked);
    await player.open("animals/riddle");
    await expect(page.locator(".portraits .down")).toHaveCount(down);
    await expect(page.locator(".bubble small")).toHaveText(language === "English" ? /^\w/ : /^¿/);
  }
});

const beside = ({ x, y }: Point, pixels: number): Point => ({ x: x + pixels, y });

test("a tap that slides is a tap, on a card, a button and a carpet", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  for (const [moves, point] of [
    ["1", await top(player, 12)],
    ["2", await player.at(".controls > .primary")],
  ] as const) {
    await player.drag(point, beside(point, -12));
    await expect(player.figure("Moves")).toHaveText(moves);
  }
  await player.open("carpet");
  const square = await player.square(1, 1);
  await player.drag(square, beside(square, 12));
  await expect(player.status).toContainText("Matches found");
});

async function withTwoThumbs(player: Player, first: Point, second: Point) {
  await player.touch("Start", first);
  await player.touch("Start", first, second);
  const touchPoints = [{ x: first.x, y: first.y, id: 0 }];
  await (await player.cdp()).send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  await player.rest();
  await player.touch("End");
}

test("a tap that begins before the other thumb lifts counts, and once", async ({ player }) => {
  await player.open(KLONDIKE_WIN);
  await player.still();
  await withTwoThumbs(player, await top(player, 12), await top(player, 0));
  await expect(player.figure("Moves")).toHaveText("2");
  await withTwoThumbs(player, await player.at(".controls > .primary"), await top(player, 0));
  await expect(player.figure("Moves")).toHaveText("4");

  await player.open("tictactoe");
  await player.press("Friend");
  const squares = [0, 8].map((square) => player.at(`[data-square="${square}"]`));
  await withTwoThumbs(player, await squares[0], await squares[1]);
  await expect.poll(async () => (await player.table()).join()).toMatch(/1: X.*3: O$/);
});

test("a touch that the system takes away paints nothing", async ({ player }) => {
  await player.open("carpet/paint");
  await player.carry(await player.square(0, 0), await player.square(3, 3));
  await player.touch("Cancel");
  await player.settle();
  await expect(player.control("Undo")).toBeDisabled();
});

test("a link in a second tab is kept while the first is playing itself", async ({
  player,
  secondTab,
}) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/721/clarke");
  await player.watchWin();
  await expect(player.figure("Pass")).not.toHaveText("1");
  const other = await secondTab();
  await other.open("narcotic/deal/77");
  for (const tab of [other, player])
    await expect(tab.page.locator(".table")).toHaveAttribute("data-deal", "77");
  await other.press("Deal", "Menu");
  await expect(other.shelf).toContainText(["Deal 721"]);
  await expect(other.page.locator(".table")).toHaveAttribute("data-deal", "77");
});

test("every index stands out at 4.5 to 1, in each ink and theme", async ({ player, page }) => {
  await player.open("settings");
  for (const ink of ["Two colours", "Four colours"]) {
    for (const theme of ["Light", "Dark"]) {
      await player.press(ink, theme);
      const contrasts = await page.locator(".samples .up .face").evaluateAll((faces) =>
        faces.map((face) => {
          const [stock, band, index] = [".stock", ".band", "text"].map((part) => {
            const { fill } = getComputedStyle(face.querySelector(part) ?? face);
            return fill.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0];
          });
          const ground = stock.map((it, n) => it + (band[n] - it) * band[3]);
          const luminance = (colour: number[]) =>
            [0.2126, 0.7152, 0.0722].reduce(
              (sum, weight, n) => sum + weight * ((colour[n] / 255 + 0.055) / 1.055) ** 2.4,
              0.05,
            );
          return luminance(ground) / luminance(index);
        }),
      );
      expect(contrasts).toHaveLength(4);
      expect(Math.min(...contrasts), `${ink}, ${theme}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("each card of the waste shows its suit", async ({ player, page }) => {
  await player.open("klondike/deal/40/draw-3");
  await player.press("Draw");
  await player.still();
  const next = await top(player, 1);
  const pips = await page
    .locator(".half-hidden:not(.buried) .edge")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
  expect(pips).toHaveLength(2);
  for (const pip of pips) expect([pip.width > 10, pip.right < next.x]).toEqual([true, true]);
});

test("the zoom buttons cover no part of the tree", async ({ player, page }) => {
  await player.store(largeTree(40, "balanced"));
  await player.open("animals/tree");
  for (const [width, height] of [
    [320, 568],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await player.settle();
    const [corner, zoom] = [await player.at(".viewport", 1, 1), await player.at(".zoom", 0, 0)];
    expect(zoom.x >= corner.x || zoom.y >= corner.y).toBe(true);
  }
});
