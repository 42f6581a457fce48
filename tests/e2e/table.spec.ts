// The cards as things that move.
import { card, expectCardsInPlace, top } from "./cards";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { DECK_USED_UP, dice, FASTEST, finishing, KNOWS_HELP, SMALL_HUNT } from "./samples";

declare const moved: string[];

/** Lists each card that the browser starts to glide, turn or shake. */
function watchMotions() {
  Object.assign(window, { moved: [] });
  addEventListener("transitionrun", ({ target }) => {
    const element = target as HTMLElement;
    moved.push(
      `${element.matches(".card") ? "glide" : "turn"} ${element.closest<HTMLElement>(".card")?.dataset.card}`,
    );
  });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (this: HTMLElement, frames, timing) {
    moved.push(`${frames && "translate" in frames ? "shake" : "fly"} ${this.dataset.card}`);
    return animate.call(this, frames, timing);
  };
}

/** How many cards have made each motion since this was last asked. */
async function motions(player: Player) {
  await player.settle();
  await player.still();
  const counts: Record<string, number> = {};
  for (const motion of new Set(await player.page.evaluate(() => moved.splice(0)))) {
    const kind = motion.split(" ")[0];
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

test.beforeEach(({ page }) => page.addInitScript(watchMotions));

test("the deal, a draw, an undo and a refusal all move lasting cards @desktop", async ({
  player,
}) => {
  await player.open("klondike/deal/40/draw-3");
  const ace = await card(player, "AH").elementHandle();
  expect(await motions(player)).toEqual({ glide: 28, turn: 7 });
  for (const button of ["Draw", "Undo", "Redo"]) {
    await player.press(button);
    expect(await motions(player), button).toEqual({ glide: 3, turn: 3 });
  }
  await player.tap(await top(player, 7));
  expect(await motions(player)).toEqual({ shake: 1 });
  expect(await ace?.evaluate((it) => it.isConnected)).toBe(true);
});

test("Narcotic's Deal and Gather simply appear", async ({ player }) => {
  await player.store(FASTEST);
  await player.open("narcotic/deal/1");
  await player.press("Deal");
  expect(await motions(player)).toEqual({});
  await player.pace("Quick");
  await player.page.locator(".choice").waitFor();
  await player.pace("By hand");
  expect((await motions(player)).glide).toBeGreaterThan(0);
  await player.press("Gather");
  expect(await motions(player)).toEqual({});
});

test("any burst of taps, undos, turns and hidings leaves each card where it belongs @slow", async ({
  player,
  page,
}) => {
  await player.store(KNOWS_HELP);
  const roll = dice(11);
  let [width, height] = [360, 640];
  const anyPile = async () => top(player, roll(await page.locator(".pile").count()));
  const actions = [
    ...Array(4).fill(async () => player.tapAtOnce(await anyPile())),
    ...["d", "d", "u", "r", "h"].map((key) => () => page.keyboard.press(key)),
    async () => player.drag(await anyPile(), await anyPile()),
    async () => {
      await player.carry(await anyPile(), { x: 100, y: 150 });
      await page.evaluate(() =>
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
      );
      await player.touch("Cancel");
    },
    async () => {
      [width, height] = [height, width];
      await page.setViewportSize({ width, height });
    },
  ];
  for (const deal of ["klondike/deal/40/draw-3", "narcotic/deal/721", "klondike/deal/2"]) {
    await player.open(deal);
    for (let burst = 0; burst < 6; burst++) {
      for (let step = 0; step < 12; step++) await actions[roll(actions.length)]();
      await player.settle();
      await expectCardsInPlace(player);
    }
  }
});

test("the pile that will take the cards lights up, and a card put back stays @desktop", async ({
  player,
  page,
}) => {
  await player.open("klondike/deal/13");
  await player.still();
  const [before, eight] = [await player.table(), await player.middleOf(card(player, "8D"))];
  const moveTo = (x: number) =>
    player.hasTouch ? player.touch("Move", { ...eight, x }) : page.mouse.move(x, eight.y);
  const next = await player.middleOf(page.getByRole("button", { name: /nine of (clubs|spades)/ }));
  await player.carry(eight, { x: next.x, y: eight.y });
  await expect(page.locator(".pile:has(.taking)")).toHaveAccessibleName(/nine of/);
  await moveTo(eight.x + 7 * Math.sign(next.x - eight.x));
  await expect(page.locator(".taking")).toHaveCount(0);
  await (player.hasTouch ? player.touch("End") : page.mouse.up());
  await expectCardsInPlace(player);
  expect(await player.table()).toEqual(before);
});

test("the finish goes on after a reload, a redo and a hint, into a cascade that a tap ends", async ({
  player,
  page,
}) => {
  const home = async () => Number(await player.figure("Home").textContent());
  await player.store(finishing());
  await player.open("klondike");
  for (const interrupt of [
    () => player.reload(),
    () => player.press("Undo", "Redo"),
    () => player.press("Hint"),
  ]) {
    await interrupt();
    const before = await home();
    await expect.poll(home).toBeGreaterThan(before);
  }
  await expect(player.status).toHaveText("You won!");
  await expect
    .poll(() => page.evaluate(() => moved.filter((it) => it.startsWith("fly")).length))
    .toBe(52);
  await player.tap({ x: 20, y: 70 });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectCardsInPlace(player);
  const [result, kings] = [await player.at(".won", 1, 1), await player.at("[data-card=KS]", 0, 0)];
  expect(result.y).toBeLessThan(kings.y);
});

test("with reduced motion, nothing flies or shakes", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.store(finishing());
  await player.open("klondike");
  await expect(player.status).toHaveText("You won!");
  await page.waitForTimeout(600);
  expect(await motions(player)).not.toHaveProperty("fly");
});

test("a deck with nothing to turn does not offer to", async ({ player, page }) => {
  await player.open(DECK_USED_UP);
  await expect(page.locator(".controls > .primary")).not.toHaveText("Turn over");
  await expect(page.locator('[data-pile="0"] svg')).toHaveCount(0);
});

test("spare cards go home if asked to, and one undo takes them back", async ({ player }) => {
  await player.open("klondike/deal/2");
  await player.press("Menu", "Send spare cards home", "Close");
  const start = await player.table();
  await player.press("Draw");
  await expect(player.figure("Home")).not.toHaveText("0");
  await player.press("Undo");
  await player.page.waitForTimeout(500);
  expect(await player.table()).toEqual(start);
});

test("settings hold for the whole app, and it is silent until asked", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      moved.push("sound");
      start.call(this, when);
    };
    navigator.vibrate = () => moved.push("buzz") > 0;
  });
  await player.open("klondike/deal/1");
  await player.press("Draw");
  expect(Object.keys(await motions(player)).sort()).toEqual(["glide", "turn"]);
  await player.press("Menu", "Settings");
  await expect(player.control("Large index")).toBeChecked();
  await player.press("Classic", "No colour", "Left hand", "Dark", "Sound", "Vibration");
  await player.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(21, 26, 24)");
  await player.open("klondike/deal/40/draw-1/d");
  await motions(player);
  await expect(card(player, "8H").locator(".body use")).toHaveCount(8);
  await expect(card(player, "8H").locator("text")).toHaveCSS("fill", "rgb(17, 19, 24)");
  expect((await top(player, 0)).x).toBeLessThan(60);
  await player.open("tictactoe");
  await player.press("Perfect");
  await player.press(page.locator('[data-square="4"]'));
  expect(await motions(player)).toEqual({ sound: 1, buzz: 1 });
});

test("keys are explained only where there are some @desktop", async ({ player, page }) => {
  const help = player.dialog.getByText("D plays the deck");
  await player.open("klondike");
  await player.press("Rules");
  await expect(help).toBeVisible({ visible: !player.hasTouch });
  await page.keyboard.press("Tab");
  await expect(help).toBeVisible();
});

test("a wrong tap in a hunt shows where it fell", async ({ player }) => {
  await player.store(SMALL_HUNT);
  await player.open("carpet/hunt");
  await player.press("Ready");
  await player.settle();
  const square = await player.square(6, 0);
  await player.tap(square);
  const cross = await player.at(".missed");
  expect(Math.hypot(cross.x - square.x, cross.y - square.y)).toBeLessThan(2);
});

test("cards have names, and moves are announced", async ({ player, page }) => {
  await player.open("narcotic/deal/1");
  await expect(player.control("pile 1: ace of spades")).toBeVisible();
  await player.press("Deal");
  await expect(page.locator("main > [aria-live]")).toHaveText(
    "Dealt ten of hearts, two of hearts, three of diamonds, four of diamonds.",
  );
});
