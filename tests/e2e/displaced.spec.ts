// No ordinary tap, link or reload costs the player any work.
import { colours } from "./carpets";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { seal } from "./samples";

const tally = (player: Player) => player.page.locator(".stats dd");

/** Ann has just beaten Bo, who had won two games before. */
const WON_MATCH = {
  "parlour.tictactoe": seal("tictactoe", {
    seats: ["Ann", "Bo"].map((name) => ({ name, computer: null })),
    side: 3,
    take_turns: false,
    swapped: false,
    earlier: [0, 2, 0],
    moves: [0, 3, 1, 4, 2],
  }),
};

test("links, a new deal and a restart all go on the shelf @desktop", async ({ player }) => {
  await player.open("klondike/deal/7");
  await player.press("Draw");
  for (let link = 0; link < 2; link++) await player.open("klondike/deal/9/draw-1/d");
  await player.press("Draw", "Menu", "New deal");
  await expect(player.status).toContainText("earlier game is saved");
  await player.reload();
  await player.press(
    "Menu",
    "Deal 7 (Draw one), at move 1",
    "Draw",
    "Draw",
    "Menu",
    "Restart",
    "Draw",
  );
  await player.reload();
  await player.press("Menu");
  await expect(player.shelf).toHaveText([
    "Deal 7 (Draw one), at move 3",
    "Deal 9 (Draw one), at move 2",
  ]);
  await player.press(player.shelf.first());
  await expect(player.figure("Moves")).toHaveText("3");
});

test("a painting outlasts two links, and its undo a reload", async ({ player }) => {
  await player.open("carpet/share/2x2/WWWW");
  await player.press("Paint");
  await player.settle();
  for (const x of [0, 1]) await player.tap(await player.square(x, 0));
  for (const letters of ["GGGG", "BBBB"]) await player.open(`carpet/share/2x2/${letters}`);
  await player.reload();
  await player.press("Paint", "Menu", player.shelf.last());
  await player.reload();
  await player.press("Undo");
  await player.reload();
  expect(await colours(player)).toBe("RWWW");
  await player.press("Redo");
  await expect.poll(() => colours(player)).toBe("RRWW");
});

test("a pinch in Paint leaves no dot, and keeps Redo", async ({ player }) => {
  await player.open("carpet/share/3x2/WWWWWW");
  await player.press("Paint");
  await player.settle();
  await player.tap(await player.square(0, 0));
  await player.press("Undo");
  const fingers = [await player.square(1, 1), await player.square(2, 1)];
  await player.touch("Start", fingers[0]);
  await player.touch("Start", ...fingers);
  await player.touch("End");
  await player.press("Redo");
  await expect.poll(() => colours(player)).toBe("RWWWWW");
});

test("a hunt that is left for another comes back", async ({ player }) => {
  await player.open("carpet/hunt");
  await player.press("Large", "Start a hunt", "New hunt", "Small", "Start a hunt");
  await player.reload();
  await player.press("Menu", player.shelf);
  await player.press("Ready");
  await expect(player.page.getByRole("application")).toHaveAccessibleName(/13 by 13/);
});

test("forgetting asks first, and Undo after Rename undoes the name", async ({ player, page }) => {
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await player.press("Menu", "Library", "Forget everything", "Cancel");
  await player.fill({ Name: "Pets" });
  await player.press("Rename");
  await expect(page.locator(".summary")).toHaveText(/Pets.*1 animal/);
  await player.press("Undo");
  await expect(page.locator(".summary")).toHaveText(/My animals.*1 animal/);
  await expect(page.getByLabel("Name")).toHaveValue("My animals");
});

test("a round waits in its tree while another is open", async ({ player, page }) => {
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await player.press("Yes", "Menu", "Library", "Load the zoo");
  await expect(page.locator(".summary bdi")).toHaveText("Zoo");
  await player.reload();
  await player.press(
    "Menu",
    "Library",
    page.locator(".listed", { hasText: "My animals" }),
    "Owl guesses",
  );
  await expect(page.locator(".latest")).toHaveText("Is it a dog?");
});

test("a tally outlasts Enter in a name, practice, and a new tally", async ({ player, page }) => {
  await player.store(WON_MATCH);
  await player.open("tictactoe");
  await player.press("Menu");
  await page.getByLabel("First player’s name").press("Enter");
  await expect(player.dialog).toBeHidden();
  await expect(player.status).toContainText("The winner is");
  await player.press("What lost?", "Play on from here");
  await expect(player.status).toContainText("practice");
  await expect(tally(player)).toHaveText(["1", "0", "2"]);
  await player.press("Menu", "Start a new tally");
  await expect(tally(player)).toHaveText(["0", "0", "0"]);
  await player.reload();
  await player.press("Menu", player.shelf);
  await expect(tally(player)).toHaveText(["1", "0", "2"]);
});

test("what is typed in a dialog outlasts a slip, Back and a reload @desktop", async ({
  player,
  page,
}) => {
  const [cells, beside] = [
    page.getByLabel("Cells with their row of headings, or a link"),
    { x: 20, y: 20 },
  ];
  await player.open("animals/library");
  await player.press("More", "Paste cells or a link");
  await player.still();
  await player.drag(await player.middleOf(cells), beside);
  await cells.fill("dog,yes");
  await player.tap(beside);
  await expect(player.dialog).toBeVisible();
  await player.back();
  await player.press("More", "Paste cells or a link");
  await expect(cells).toHaveValue("dog,yes");
  await player.reload();
  await player.press("More", "Paste cells or a link");
  await expect(cells).toHaveValue("dog,yes");
  await player.tap(beside);
  await expect(player.dialog).toBeHidden();
});

test("Swap takes a typed correction with it", async ({ player, page }) => {
  const rows = page.locator(".outline bdi");
  await player.open("animals");
  await player.teach("dog", "Does it purr?");
  await player.press("Menu", "Tree", "Outline", rows.first());
  await player.fill({ Question: "Does it meow?" });
  await player.press("Swap yes and no", "Swap yes and no");
  await expect(rows).toHaveText(["Does it meow?", "(nothing yet)", "🐕 dog"]);
  await player.press("Undo", "Undo");
  await expect(rows).toHaveText(["Does it purr?", "🐕 dog", "(nothing yet)"]);
  await player.press(rows.first());
  await expect(page.getByRole("textbox", { name: "Question" })).toHaveValue("Does it purr?");
});
