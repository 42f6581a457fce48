// Playing with someone else, by links. Emptying the storage stands for the friend's browser.
import { finishTheHunt } from "./days";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { KNOWS_HELP } from "./samples";

/** Presses Send in the open dialog, and gives the link. */
async function sent(player: Player): Promise<string> {
  await expect(player.dialog.locator(".code path")).toBeVisible();
  return (await player.copy("Send")).split("\n").at(-1) ?? "";
}

async function becomeAnother(player: Player, storage: Record<string, string>, link: string) {
  const before = await player.storage();
  await player.store(storage);
  await player.page.goto(link);
  await player.settle();
  return before;
}

test("a challenge goes to a fresh browser and back, and displaces nothing", async ({
  player,
  page,
}) => {
  const name = "<i>Ann</i>";
  await player.open("carpet/hunt/seed/13/20261225");
  await player.press("Ready");
  await player.settle();
  await player.tap(await player.square(12, 12));
  await finishTheHunt(player, "2026-12-25");
  await player.press("Challenge a friend");
  await player.fill({ "Your name": name });
  const link = await sent(player);
  await player.press("New hunt", "Start a hunt", "All games");

  const anns = await becomeAnother(player, {}, link);
  await player.open("carpet/hunt/seed/7/1");
  await page.goto(link);
  await expect(page.locator(".challenge h2")).toContainText(`${name} challenges you`);
  await expect(page.locator(".challenge td button")).toHaveCount(0);
  await player.press("Take the challenge");
  await finishTheHunt(player, "2026-12-25");
  await player.press("Compare");
  await expect(page.locator(".challenge .best")).toHaveCount(1);
  expect((await player.saved("hunt")).game.seed).toBe(1);
  await player.press(page.locator(".challenge td button").first());
  await expect(player.dialog.locator(".ringed")).not.toHaveCount(0);
  await player.press("Close", "Send your answer");
  await player.fill({ "Your name": "Bo" });
  const answer = await sent(player);

  await becomeAnother(player, anns, answer);
  await expect(page.locator(".challenge th")).toHaveText(["Game", name, "Bo", "Hunt: Large"]);
  await expect(page.locator(".challenge td button")).toHaveCount(2);
  expect(await player.storage()).toEqual(anns);

  await page.goto(answer.slice(0, -20));
  await expect(page.locator(".challenge")).toContainText("it is cut short");
  await page.goto(answer.replace(":0:", ":1:"));
  await expect(page.locator(".challenge")).toContainText("it has changed since it was made");
});

test("a solitaire's challenge is replayed, and a day's counts as the friend's own day", async ({
  player,
  page,
}) => {
  await player.store(KNOWS_HELP);
  await player.open("golf/deal/103");
  await player.press("Watch win");
  await page.locator(".won").waitFor({ timeout: 30_000 });
  await player.press("Challenge a friend");
  await page.goto(await sent(player));
  await expect(page.locator(".challenge td").first()).toHaveText(/^\d\d moves, with help$/);

  await player.open("carpet/hunt/day/2026-12-25");
  await finishTheHunt(player, "2026-12-25");
  await player.open("today/2026-12-25");
  await player.press("Share");
  await becomeAnother(player, {}, await sent(player));
  await player.press("Take the challenge");
  await finishTheHunt(player, "2026-12-25");
  await player.open("today/2026-12-25");
  await expect(page.locator(".set .finished")).toHaveCount(1);
  await player.press(page.getByRole("link", { name: /challenges you/ }));
  await expect(page.locator(".challenge td button")).toHaveCount(2);
});

test("Guess my animal sends a riddle whose link does not name it", async ({ player, page }) => {
  await player.open("animals");
  await player.press("Menu", "Guess my animal");
  await player.fill({ "Which animal will your friend guess?": "giraffe" });
  await player.press(player.dialog.getByRole("button", { name: /giraffe/ }));
  const link = await sent(player);
  expect(link).toMatch(/riddle\/seed\/\d+$/);
  await becomeAnother(player, {}, link);
  await player.press("Give up", "Give up");
  await expect(page.locator("main")).toContainText("It was a giraffe!");
  await player.press("Challenge a friend");
  await page.goto(await sent(player));
  await expect(page.locator(".challenge td").first()).toHaveText("missed");
});

for (const game of ["tictactoe", "ultimate"]) {
  test(`${game} is played by a link for each turn`, async ({ player, page }) => {
    const [first, second] = game === "ultimate" ? [36, 4] : [0, 4];
    const take = (square: number) => player.press(page.locator(`[data-square="${square}"]`));
    await player.open(game);
    if (game === "ultimate") await player.press("Easy", "By link", "New game");
    else await player.press("Friend");
    await take(first);
    await player.press(...(game === "ultimate" ? ["Send your move"] : ["Menu", "Play by link"]));
    const anns = await becomeAnother(player, {}, await sent(player));
    await expect(player.control("Send your move")).toHaveCount(0);
    await take(second);
    await player.press("Send your move");
    await becomeAnother(player, anns, await sent(player));
    await expect(page.locator(".square .x, .square .o")).toHaveCount(2);
    expect((await player.saved(game)).shelf).toEqual([]);
  });
}

test("Ultimate keeps to its boards, and its hints beat the easy computer @slow", async ({
  player,
  page,
}) => {
  test.slow();
  await player.open("tictactoe");
  await player.press(
    page.getByRole("link", { name: /Ultimate/ }),
    page.locator("[data-square='36']"),
  );
  await expect(page.locator(".square .o")).toHaveCount(1);
  await player.press(page.locator(".ultimate > g:not(:has(.lit)) .square").first());
  await expect(player.status).toContainText("Play in a lit board");
  await expect(page.locator(".ultimate .lit")).toBeVisible();
  await player.press("Undo");
  await expect(page.locator(".square .x, .square .o")).toHaveCount(0);
  await page.locator("[data-square='0']").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[data-square='4'] .x")).toHaveCount(1);
  for (;;) {
    await expect(player.status).not.toContainText(/^O to move|^This /);
    if ((await player.control("Next game").count()) > 0) break;
    await player.press("Hint", page.locator(".square:has(.hinted)"));
  }
  await expect(player.status).toHaveText("You won!");
  await player.open("records");
  await expect(page.locator(".records")).toContainText("Ultimate: Easywon 1");
});
