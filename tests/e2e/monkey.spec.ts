import { expect, test } from "./fixtures";
import { dice } from "./samples";

const STEPS = Number(process.env.MONKEY_STEPS ?? 1500);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const ROUTES = `narcotic narcotic/deal/7/standard-4 narcotic/deal/x klondike klondike/deal/40
  tictactoe animals animals/tree animals/library animals/share/e30 carpet carpet/paint carpet/hunt
  carpet/share/2x2/RGBY data chess`.split(/\s+/);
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

test("a seeded monkey causes no error and loses no save", async ({ player, page, context }) => {
  test.setTimeout(60_000 + STEPS * 400);
  await context.grantPermissions(["clipboard-write"]);
  await page.addInitScript("window.print = () => {}");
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
  const tapOn = async (selector: string) => player.tap((await middleOf(selector)) ?? anywhere());

  const actions: [weight: number, act: () => Promise<unknown>][] = [
    [70, () => tapOn("button, label, .tabs a, .tile, [role=button]")],
    [30, () => player.tap(anywhere())],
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
    [
      2,
      async () => {
        await player.open("data");
        const before = await page.locator(".page").innerText();
        await player.reload();
        expect(await page.locator(".page").innerText()).toBe(before);
        await player.open(pick(ROUTES));
        await player.reload();
      },
    ],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));

  await player.open("");
  for (let step = 0; step < STEPS; step++) await pick(weighted)();

  await player.open("data");
  await expect(page.locator(".notice")).toHaveCount(0);
  const keys = Object.keys(await player.storage());
  expect(keys.length).toBeGreaterThan(4);
  // The page lists each save that it can read.
  await expect(page.locator(".page li")).toHaveCount(keys.length);
  await expect(page.locator(".page")).not.toContainText("Kept aside");
});
