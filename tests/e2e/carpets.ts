import type { Player } from "./player";

/** The letters of a carpet that is small enough to be drawn whole, read from the drawing. */
export function colours({ page }: Player): Promise<string> {
  return page.evaluate(() => {
    const rows: string[][] = [];
    for (const path of document.querySelectorAll(".cloth path[fill^=url]")) {
      for (const run of path.getAttribute("d")?.matchAll(/M(\d+) (\d+)h(\d+)/g) ?? []) {
        const [x, y, length] = run.slice(1).map(Number);
        rows[y] ??= [];
        for (let n = 0; n < length; n++) rows[y][x + n] = path.getAttribute("fill")?.[5] ?? "";
      }
    }
    return rows.flat().join("");
  });
}
