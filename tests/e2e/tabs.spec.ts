// Two tabs on one storage.
import { expect, test } from "./fixtures";
import type { Player } from "./player";

const count = (player: Player) => player.page.locator(".summary b");

test("a game in two tabs stays one game", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("klondike/deal/1");
  await other.open("klondike");
  await player.press("Draw");
  // A move is saved just after its paint, which a person sees before turning to the other tab.
  await expect(player.figure("Moves")).toHaveText("1");
  await other.press("Draw");
  for (const tab of [player, other]) await expect(tab.figure("Moves")).toHaveText("2");
});

test("animals that are taught at the same instant are all kept @slow", async ({
  player,
  secondTab,
}) => {
  // A tab that is behind another draws slowly.
  test.slow();
  const tabs = [player, await secondTab()];
  for (const tab of tabs) await tab.open("animals");
  for (let turn = 1; turn <= 3; turn++) {
    for (const [n, tab] of tabs.entries()) {
      await tab.explain(`beast ${turn}.${n}`, `Is it ${turn}.${n}?`);
    }
    // Each holds its thread until both are held, so that neither hears of the other first.
    const teachTogether = () => {
      const request = new XMLHttpRequest();
      request.open("GET", `/meeting?${Math.random()}`, false);
      request.send();
      document.querySelector<HTMLElement>(".controls > .primary")?.click();
    };
    await Promise.all(tabs.map((tab) => tab.page.evaluate(teachTogether)));
    for (const tab of tabs) await tab.storage();
    // A tab that did hear first has kept its lesson, and may have more to ask.
    for (const tab of tabs) {
      await tab.stump();
      if (await tab.control("That is right").isVisible()) await tab.press("That is right");
      await tab.press("Play again");
    }
    for (const tab of tabs) await expect(count(tab)).toHaveText(`${2 * turn} animals`);
  }
});

test("a hunt's clock runs no faster for being watched twice", async ({ player, secondTab }) => {
  const { clock } = player.page.context();
  const now = () => player.page.evaluate(() => Date.now());
  await clock.install();
  await player.open("carpet/hunt");
  const start = await now();
  await player.press("Start a hunt", "Ready");
  await (await secondTab()).open("carpet/hunt");
  for (let second = 0; second < 5; second++) await clock.fastForward(1000);
  const { elapsed_ms } = (await player.saved("hunt")).game;
  expect(elapsed_ms).toBeGreaterThan(3000);
  expect(elapsed_ms).toBeLessThanOrEqual((await now()) - start);
});

test("a tree that is deleted is gone from the other tab too", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await other.open("animals");
  await player.press("Menu", "Library", "Delete tree", "Delete tree");
  await expect(other.control("Teach me from nothing")).toBeVisible();
  await other.teach("cat", "Does it purr?");
  await expect(count(player)).toHaveText("1 animal");
  const { "parlour.animals.album": _, ...others } = await player.storage();
  expect(JSON.stringify(others)).not.toContain("dog");
});

test("no tab shows an answer to a question that it never asked", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await other.open("animals");
  for (const tab of [player, other]) await tab.press("Yes", "No");
  await player.teach("seal", "Does it swim?");
  await expect(other.page.locator(".latest")).toContainText("Does it swim?");
  await expect(other.page.locator(".earlier p")).toHaveText(["Does it bark?Yes", "Is it a dog?No"]);
});
