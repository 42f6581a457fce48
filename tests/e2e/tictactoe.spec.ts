import { expect, test } from "./fixtures";
import type { Player } from "./player";

const square = (player: Player, at: number) => player.page.locator(`[data-square="${at}"]`);
const tally = (player: Player) => player.page.locator(".stats dd");

async function play(player: Player, ...squares: number[]) {
  for (const at of squares) {
    await expect(player.status).toContainText(/(Player 1|Ann|Bo).* to move/);
    await player.press(square(player, at));
  }
}

async function seat(player: Player, which: string, kind: string) {
  await player.press(player.dialog.getByRole("group", { name: which }).getByLabel(kind));
}

test("two people play to a win, across a reload, and undo @desktop", async ({ player, page }) => {
  await player.open("tictactoe");
  await player.press("Menu");
  await seat(player, "Second player", "Person");
  await player.fill({ "First player’s name": "Ann", "Second player’s name": "<b>Bo" });
  await player.press("Take turns to start", "Start a new tally");
  await play(player, 0, 3, 1);
  await player.reload();
  await play(player, 4, 4);
  await expect(player.status).toContainText("taken");
  await player.press(square(player, 2));
  await expect(player.status).toHaveText(/The winner is .Ann. \(X\)\./);
  await expect(page.locator(".winning")).toHaveCount(1);
  await expect(tally(player)).toHaveText(["1", "0", "0"]);
  await player.press("What lost?");
  await expect(player.status).toContainText("That lost");
  await player.press(square(player, 0));
  await expect(player.status).toContainText("taken");
  await player.press("Done", "Menu");
  await player.fill({ "First player’s name": "Anna" });
  await expect(player.dialog.locator(".primary")).toHaveText("Start a new tally");
  await player.press("Same players: keep the tally");
  await expect(player.status).toContainText("Anna");
  await expect(tally(player)).toHaveText(["1", "0", "0"]);
  await player.press("Undo");
  await expect(tally(player)).toHaveText(["0", "0", "0"]);
  await player.press(square(player, 2), "Next game");
  await expect(player.status).toHaveText(/<b>Bo. \(X\) to move/);
});

test("Classic falls to a fork, played by keyboard @desktop", async ({ player, page }) => {
  await player.open("tictactoe");
  await player.press("Classic");
  await expect(player.page.locator(".controls > .primary")).toHaveText("Hint");
  await square(player, 0).focus();
  for (const keys of ["", "Down Down Right Right"]) {
    await expect(player.status).toContainText("Player 1");
    for (const key of keys.match(/\w+/g) ?? []) await page.keyboard.press(`Arrow${key}`);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator(".o")).toHaveCount(2);
  await player.press("Hint");
  await expect(player.status).toContainText(/it (blocks|forks)/);
  await page.locator(".square:has(.hinted)").press("Enter");
  await expect(page.locator(".o")).toHaveCount(3);
  await player.press("Hint");
  await expect(player.status).toContainText("it wins");
  await page.locator(".square:has(.hinted)").press("Space");
  await expect(player.status).toContainText(/The winner is .Player 1/);
  await expect(page.locator(".confetti")).toHaveCount(1);
});

test("after a loss, the move that lost is found and played again", async ({ player, page }) => {
  await player.open("tictactoe");
  await player.press("Perfect", "Coach");
  await player.reload();
  await expect(page.locator(".squares .draw")).toHaveCount(9);
  let safeMoves = 0;
  for (let turn = 0; !(await player.status.textContent())?.includes("winner"); turn++) {
    const losing = page.locator(".square:has(.loss)");
    const canLose = (await losing.count()) > 0;
    safeMoves += Number(!canLose && safeMoves === turn);
    await player.press((canLose ? losing : page.locator(".square:has(.draw)")).first());
    await expect(page.locator(".o")).toHaveCount(turn + 1);
    await page.locator(".squares text, .winning").first().waitFor({ state: "attached" });
  }
  await player.press("What lost?");
  await expect(player.status).toContainText(new RegExp(`Move ${2 * safeMoves + 1}.*That lost`));
  await player.press("Later", "Earlier", "Play on from here");
  await expect(page.locator(".x")).toHaveCount(safeMoves);
});

test("the first lesson is the defence against opposite corners", async ({ player }) => {
  await player.open("tictactoe");
  await player.press("Easy", "Lessons", square(player, 2));
  await expect(square(player, 2).locator(".wrong")).toBeVisible();
  await expect(player.status).toContainText("Not that one");
  await player.press(square(player, 1));
  await expect(player.status).toContainText("Right! Attack from an edge.");
  await player.press("Next lesson", square(player, 4));
  await expect(tally(player)).toHaveText(["2 of 5", "1", "1"]);
  await player.press("Next lesson", "Next lesson", "Next lesson", "Finish");
  await expect(player.page.locator(".banner")).toContainText("Right at the first try: 1 of 5.");
  await player.press("Back to the game");
  await expect(player.status).toContainText("to move");
});

test("two computers play out 5×5, where the top level is not called Perfect @slow", async ({
  player,
}) => {
  await player.open("tictactoe");
  await player.press("Menu", "5×5");
  await expect(player.dialog).not.toContainText("Perfect");
  await seat(player, "First player", "Strong");
  await player.press("Start a new tally");
  await expect(player.status).toContainText(/The winner is|A draw/, { timeout: 60_000 });
  expect(await player.table()).toHaveLength(25);
});
