// Playing a day's games.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures";
import type { Player } from "./player";

/** By the places that tests/cases/daily_sets.tsv has for the date. */
export async function finishTheHunt(player: Player, date: string): Promise<void> {
  const sets = readFileSync("tests/cases/daily_sets.tsv", "utf8");
  const places = sets.match(new RegExp(`^${date}.*\\t[RGBYW]{4} (\\w+)`, "m"))?.[1] ?? "";
  await expect(player.figure("Found")).toHaveText(/^0 of/);
  if (await player.control("Ready").isVisible()) await player.press("Ready");
  await player.settle();
  for (const place of places.match(/../g) ?? []) {
    const [x, y] = [...place].map((digit) => Number.parseInt(digit, 16));
    await player.tap(await player.square(x, y));
  }
  await expect(player.status).toContainText("All found");
}

export async function mendByHints(player: Player): Promise<void> {
  while ((await player.page.locator(".mended").count()) === 0) {
    await player.press("Hint", "Hint", "Hint");
    await player.tap(await player.at(".pointed >> nth=-1"));
    await player.settle();
  }
}
