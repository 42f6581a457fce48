// One walk through every screen, with all the checks that each must pass.
import { readFileSync } from "node:fs";
import type { AxeResults, RunOptions } from "axe-core";
import { expect, test } from "./fixtures";
import { brokenWords, misfits, outOfReach } from "./misfits";
import type { Player } from "./player";
import { FASTEST } from "./samples";
import { LEGS, take } from "./tour";
import { markSentences, reword, SPANISH, unmarked } from "./wording";

declare const axe: { run(options: RunOptions): Promise<AxeResults> };

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const PHONE = [360, 640];
const SIZES = [PHONE, [640, 360], [320, 480], [802, 293]];

async function resize(player: Player, [width, height]: number[]) {
  await player.page.setViewportSize({ width, height });
  await player.rest();
}

async function checkWithAxe(player: Player, stop: string) {
  for (const colorScheme of ["dark", "light"] as const) {
    await player.page.emulateMedia({ colorScheme });
    await player.rest();
    const found = await player.page.evaluate(async (runOnly) => {
      const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
    }, RULES);
    expect.soft(found, `${stop}, ${colorScheme}`).toEqual([]);
  }
}

async function checkFitAndFocus(player: Player, stop: string) {
  const { page } = player;
  for (const size of SIZES) {
    const where = `${stop}, ${size.join("×")}`;
    if (size !== PHONE) await resize(player, size);
    expect.soft(await misfits(page), where).toEqual([]);
    await expect.soft(page.locator("main:focus, main :focus"), where).toHaveCount(1);
    if ((await page.locator(".screen").count()) > 0) {
      expect.soft(await page.evaluate(() => document.body.scrollHeight), where).toBe(size[1]);
    }
  }
}

async function checkLongerWords(player: Player, stop: string) {
  await resize(player, [320, 568]);
  for (const language of [SPANISH, undefined]) {
    const putBack = await player.page.evaluateHandle(reword, language);
    await player.rest();
    const checks = [misfits, brokenWords, outOfReach];
    const faults = (await Promise.all(checks.map((check) => check(player.page)))).flat();
    expect.soft(faults, `${stop}, ${language ? "Spanish" : "stretched"}`).toEqual([]);
    await putBack.evaluate((run) => run());
  }
}

/** With 200% text, forced colours and reduced motion. */
async function checkWithAids(player: Player, stop: string) {
  const [page, cdp] = [player.page, await player.cdp()];
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const size of [[412, 400], PHONE]) {
    await resize(player, size);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    const putBack = size === PHONE ? null : await page.evaluateHandle(reword, SPANISH);
    const faults = [...(await misfits(page)), ...(await outOfReach(page))];
    expect.soft(faults, `${stop}, 200% text at ${size.join("×")}`).toEqual([]);
    await putBack?.evaluate((run) => run());
  }
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  await page.emulateMedia({ forcedColors: "none" });
}

test.use({ locale: "es-MX", serviceWorkers: "block" });

for (const [leg, stops] of Object.entries(LEGS)) {
  test(`every screen of ${leg} fits, reads and is in the catalogue`, async ({ player, page }) => {
    await page.addInitScript(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    await markSentences(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.store(FASTEST);
    for (const [stop, ...steps] of stops) {
      await take(player, steps);
      const durations = () => document.getAnimations().map((it) => it.effect?.getTiming().duration);
      const longest = Math.max(0, ...(await page.evaluate(durations)).map(Number));
      expect.soft(longest, `${stop}, reduced motion`).toBeLessThan(5);
      expect.soft(await unmarked(page), stop).toEqual([]);
      await checkWithAxe(player, stop);
      await checkFitAndFocus(player, stop);
      await checkLongerWords(player, stop);
      await checkWithAids(player, stop);
    }
  });
}
