// Moves on the card table.
import { expect } from "./fixtures";
import type { Player, Point } from "./player";

/** A point on the top card of a pile, or on its empty place. */
export function top(player: Player, pile: number): Promise<Point> {
  return player.at(`[data-pile="${pile}"] > .focus`, 0.5, 0.9);
}

/** Makes a Narcotic move, written as in a save, by dragging or by tapping. */
export async function makeMove(player: Player, move: string, byDrag: boolean): Promise<void> {
  if (move.length === 1) return player.tap(await top(player, 0));
  const [from, to] = [...move].map((letter) => letter.charCodeAt(0) - "A".charCodeAt(0));
  const start = await top(player, from);
  await (byDrag ? player.drag(start, await top(player, to)) : player.tap(start));
}

/** Asks for a hint, and gives the index of the card that it points at and where that should go. */
export async function hintedMove(player: Player): Promise<{ from: Point; to?: Point }> {
  await player.press("Hint");
  const from = await player.at(".hinted:not(.target)", 0.5, 0.02);
  const hasTarget = (await player.page.locator(".hinted.target").count()) > 0;
  return { from, to: hasTarget ? await player.at(".hinted.target", 0.5, 0.2) : undefined };
}

const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

export function card({ page }: Player, code: string) {
  return page.locator(`.table [data-card="${code}"]`);
}

/** Every card that a pile's name lists is drawn on that pile, face up and in that order. */
export async function expectCardsInPlace(player: Player): Promise<void> {
  await player.still();
  const faults = await player.page.evaluate((ranks) => {
    const faults: string[] = [];
    const cards = [...document.querySelectorAll<HTMLElement>(".table .card:not(.absent)")];
    let counted = 0;
    for (const pile of document.querySelectorAll(".pile")) {
      const [name, zone] = [
        pile.ariaLabel ?? "",
        pile.querySelector(".focus")?.getBoundingClientRect(),
      ];
      const lying = cards.filter((card) => {
        const { left, top, right, bottom } = card.getBoundingClientRect();
        return (
          zone &&
          left > zone.left - 2 &&
          top > zone.top - 2 &&
          right < zone.right + 2 &&
          bottom < zone.bottom + 2
        );
      });
      lying.sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex));
      const named = [...name.matchAll(/(\w+) of (\w)/g)].map(
        ([, rank, suit]) => "A23456789TJQK"[ranks.indexOf(rank)] + suit.toUpperCase(),
      );
      const beneath = Number(name.match(/(\d+) (more|face down)/)?.[1] ?? 0);
      const seen = lying.slice(beneath).map((it) => (it.matches(".up") ? it.dataset.card : "down"));
      if (lying.length !== beneath + named.length || `${seen}` !== `${named}`)
        faults.push(`${name}: ${seen}`);
      counted += lying.length;
    }
    return counted === cards.length ? faults : [...faults, `${cards.length - counted} astray`];
  }, RANKS);
  expect(faults).toEqual([]);
}
