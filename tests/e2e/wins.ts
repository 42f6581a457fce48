// A win of each described solitaire, and playing it by touch.
import { readFileSync } from "node:fs";
import type { Player, Point } from "./player";

export type Win = { game: string; route: string; moves: string[] };

export const WINS: Win[] = readFileSync("tests/cases/solitaire_wins.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [game, way, deal, moves] = line.split("\t");
    const route = `${game}/deal/${deal}/${way}`;
    return { game, route, moves: moves.match(/\.?([dg]|_?[A-Z]_?[A-Z]\d*)/g) ?? [] };
  });

export function winOf(game: string): Win {
  return WINS.filter((win) => win.game === game)[0];
}

/** The piles and the count of a move such as `C_B2`. A move of the deck has none. */
export function partsOf(move: string): { from: number; to: number; count: number } | undefined {
  const [from, to] = [...move.matchAll(/(_?)([A-Z])/g)].map(
    ([, lap, letter]) => lap.length * 26 + letter.charCodeAt(0) - "A".charCodeAt(0),
  );
  return to === undefined ? undefined : { from, to, count: Number(move.match(/\d+/) ?? 1) };
}

/** Just inside the head of the lowest of a pile's top cards, where it comes to rest. */
export function headOf({ page }: Player, pile: number, count = 1): Promise<Point> {
  return page.evaluate(
    ([pile, count]) => {
      const boxOf = (selector: string) =>
        document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      const [felt, extent] = [boxOf(".table"), boxOf(`[data-pile="${pile}"] > .focus`)];
      const corners = [...document.querySelectorAll<HTMLElement>(".table .card")]
        .map(({ style }) => new DOMMatrix(style.transform))
        .map(({ e, f }) => ({ x: felt.x + e, y: felt.y + f }))
        .filter(({ x }) => x > extent.left - 2 && x < extent.right - extent.width * 0.4)
        .filter(({ y }) => y > extent.top - 2 && y < extent.bottom - 40)
        .sort((a, b) => b.y - a.y || b.x - a.x);
      const isAlone = extent.height < extent.width * 1.45 && extent.height > extent.width * 1.35;
      const { x, y } = (isAlone && count === 1 ? extent : corners[count - 1]) ?? extent;
      return { x: x + 12, y: y + 2 };
    },
    [pile, count],
  );
}

/** Makes the player's own moves of a win, and waits for those that make themselves. */
export async function play(player: Player, { game, moves }: Win, upTo = moves.length) {
  for (const [made, move] of moves.slice(0, upTo).entries()) {
    if (move.startsWith(".")) continue;
    await player.page.waitForFunction(
      ([key, made]) => (JSON.parse(localStorage[key] ?? "{}").data?.game.cursor ?? 0) === made,
      [`parlour.${game}`, made] as const,
    );
    const parts = partsOf(move);
    if (!parts) await player.tap(await headOf(player, 0));
    else
      await player.drag(
        await headOf(player, parts.from, parts.count),
        await headOf(player, parts.to),
      );
  }
}
