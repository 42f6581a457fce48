import { expect, test } from "./fixtures";
import { Made } from "./made";
import { dice } from "./samples";

const STEPS = Number(process.env.MONKEY_STEPS ?? 1000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

/** Few enough steps that no shelf can overflow in between. */
const STEPS_PER_CHECK = 100;

const ROUTES =
  `narcotic narcotic/deal/7/standard-4 narcotic/deal/x solitaires spider pyramid freecell/deal/617 klondike klondike/deal/40
  tictactoe animals animals/riddle animals/album animals/tree animals/library animals/share/e30 carpet carpet/paint carpet/hunt
  carpet/play carpet/rugs carpet/race carpet/mend/puzzle/turned-easy/1
  carpet/mend carpet/mend/puzzle/medium/2 carpet/share/2x2/RGBY today records data chess`.split(
    /\s+/,
  );
const KEYS =
  `Tab Tab Enter Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown d d h u r 1 2 3
  4 7 + - Backspace`.split(/\s+/);
const TEXTS = [
  "",
  "2",
  "9",
  "256",
  "-1",
  "99999999999",
  "BRYG",
  "owl",
  "<b>{0}",
  "🐘 فيل",
  "a,b\nc,y",
];

declare const pressed: string[];

/** Runs in the page, and lists each control that acts, with its screen. */
function listPresses() {
  Object.assign(window, { pressed: [] });
  const note = (control?: Element | null) => {
    const screen = control?.closest("main")?.getAttribute("data-screen");
    const marks = [
      control?.matches(".danger") && "danger",
      control?.closest("dialog") && "in a dialog",
    ];
    if (control) pressed.push([screen, control.textContent, ...marks.filter(Boolean)].join(" "));
  };
  // The guard against a second tap is on the window, so it comes first.
  document.addEventListener(
    "click",
    ({ target }) => note((target as Element).closest("button")),
    true,
  );
}

/** A change of language reloads the page in mid-step, and the monkey reads only English. */
function keepToEnglish() {
  const ignore = (event: Event) => {
    const label = (event.target as Element).closest("label");
    if (label?.textContent === "Español") event.stopImmediatePropagation();
  };
  addEventListener("change", ignore, true);
}

test("a seeded monkey causes no error and loses no work @slow", async ({
  player,
  page,
  context,
}) => {
  test.setTimeout(60_000 + STEPS * 800);
  await context.grantPermissions(["clipboard-write"]);
  await page.addInitScript("window.print = () => {}");
  await page.addInitScript(listPresses);
  await page.addInitScript(keepToEnglish);
  page.on("filechooser", () => {});
  const roll = dice(SEED);
  const pick = <T>(items: T[]) => items[roll(items.length)];
  let [width, height] = [360, 640];
  const anywhere = () => ({ x: roll(width), y: roll(height) });
  const middleOf = (selector: string) =>
    page.evaluate(
      ([selector, choice]) => {
        const root = document.querySelector("dialog[open]") ?? document;
        const boxes = [...root.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
        const seen = boxes.filter((box) => box.top >= 0 && box.bottom <= innerHeight);
        const box = seen[choice % seen.length];
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      [selector, roll(1000)] as const,
    );
  const tapOn = async (selector: string) =>
    player.tapAtOnce((await middleOf(selector)) ?? anywhere());
  const CONTROLS = "button, label, .tabs a, .tile, [role=button]";
  const made = new Made(player);
  const presses = () => page.evaluate(() => pressed.splice(0));
  const letters = (count: number) => Array.from({ length: count }, () => "RGBYW"[roll(5)]).join("");
  const link = () => {
    const [deal, width, height] = [1 + roll(40), 2 + roll(3), 2 + roll(3)];
    return pick([
      `klondike/deal/${deal}`,
      `klondike/deal/${deal}/draw-1/d`,
      "narcotic/deal/1/standard/d",
      `carpet/share/${width}x${height}/${letters(width * height)}`,
    ]);
  };
  const teach = async () => {
    await player.open("animals");
    const animal = `beast ${roll(1e9)}!`;
    // Whatever the round has come to, the last button goes on with it.
    for (let turn = 0, typed = 0; turn < 50; turn++) {
      const field = page.locator(".controls input");
      if ((await field.count()) > 0)
        await field.fill(typed++ === 0 ? animal : `Is it ${roll(1e9)}?`);
      await page.locator(".controls button").last().press("Enter");
      await player.settle();
      const isTaught = (await page.locator(".gloating").count()) > 0;
      if (isTaught && (await page.locator(".latest").textContent())?.includes(animal))
        return made.taught(animal);
    }
  };
  const playTicTacToe = async () => {
    await player.open("tictactoe");
    if (await player.control("Easy").isVisible()) await player.control("Easy").press("Enter");
    for (let square = 0; square < 9; square++) {
      await page.locator(`[data-square="${square}"]`).press("Enter");
      await page.waitForTimeout(150);
    }
  };
  const back = async () => {
    await player.back();
    if (!page.url().startsWith(player.url)) await player.open(pick(ROUTES));
  };

  const actions: [weight: number, act: () => Promise<unknown>][] = [
    [60, () => tapOn(CONTROLS)],
    [14, async () => player.drumAtOnce((await middleOf(CONTROLS)) ?? anywhere())],
    [8, () => player.open(link())],
    [6, back],
    [2, teach],
    [1, playTicTacToe],
    [20, () => player.tapAtOnce(anywhere())],
    [30, () => player.drag(anywhere(), anywhere())],
    [40, () => page.keyboard.press(pick(KEYS))],
    [16, () => tapOn(".field").then(() => page.keyboard.insertText(pick(TEXTS)))],
    [8, () => player.open(pick(ROUTES))],
    [
      4,
      () => {
        [width, height] = [height, width];
        return page.setViewportSize({ width, height });
      },
    ],
    [2, () => player.reload()],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));

  await player.open("");
  let checked = 0;
  for (let step = 1; step <= STEPS; step++) {
    await pick(weighted)();
    await made.see(await presses());
    if (step % STEPS_PER_CHECK === 0) checked += await made.check();
  }

  await player.open("data");
  await expect(page.locator(".notice, .leftover")).toHaveCount(0);
  expect(checked).toBeGreaterThan(STEPS / STEPS_PER_CHECK);
});
