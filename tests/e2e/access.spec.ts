import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures";
import { misfits } from "./misfits";
import { tour } from "./tour";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

for (const colorScheme of ["light", "dark"] as const) {
  test(`no screen has an axe violation, in ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(player, async (stop) => {
      await player.still();
      const { violations } = await new AxeBuilder({ page }).withTags(RULES).analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
      expect.soft(found, stop).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [320, 480],
  [802, 293],
]) {
  test(`every screen fits ${width}×${height}, and keeps the focus`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await tour(player, async (stop) => {
      await player.still();
      expect.soft(await misfits(page), stop).toEqual([]);
      await expect.soft(page.locator("main:focus, main :focus"), stop).toHaveCount(1);
      if ((await page.locator(".screen").count()) > 0) {
        expect.soft(await page.evaluate(() => document.body.scrollHeight), stop).toBe(height);
      }
    });
  });
}

test("every screen works with 200% text, forced colours and reduced motion", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await (await player.cdp()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(player, async (stop) => {
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    expect.soft(await misfits(page), stop).toEqual([]);
    const durations = () => document.getAnimations().map((it) => it.effect?.getTiming().duration);
    expect.soft(Math.max(0, ...(await page.evaluate(durations)).map(Number)), stop).toBeLessThan(5);
  });
});

test("cards have names, and moves are announced", async ({ player, page }) => {
  await player.open("narcotic/deal/1");
  await expect(player.control("pile 1: ace of spades")).toBeVisible();
  await player.press("Deal");
  await expect(page.locator("main > [aria-live]")).toHaveText(
    "Dealt ten of hearts, two of hearts, three of diamonds, four of diamonds.",
  );
});
