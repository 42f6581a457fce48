// Moves on the card table.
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
  const from = await player.at(".hinted:not(.target)", 0.5, 0.04);
  const hasTarget = (await player.page.locator(".hinted.target").count()) > 0;
  return { from, to: hasTarget ? await player.at(".hinted.target", 0.5, 0.2) : undefined };
}
