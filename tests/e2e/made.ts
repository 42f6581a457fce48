// A model of what the player has made, kept from what the screen has shown and never from storage.
import { colours } from "./carpets";
import { expect } from "./fixtures";
import type { Player } from "./player";

const SHELVED = ["klondike", "narcotic", "carpet", "tictactoe"];

/** A game on the table: which it is, and how it stands, unless there is no work in it. */
type Sight = { game: string; id: string; state?: string };

export class Made {
  /** For each game and id, how it stood when it was last seen. */
  private games = new Map<string, Sight>();
  /** The most games that any one tally has counted. */
  private tally = 0;
  private animals = new Set<string>();
  /** Klondike deals whose win has been watched. They may play on after they were last seen. */
  private watched = new Set<string>();

  constructor(private readonly player: Player) {}

  taught(animal: string): void {
    this.animals.add(animal);
  }

  /** Takes in the screen, and what was pressed to get there. Only those can give work up. */
  async see(pressed: string[]): Promise<void> {
    const has = (label: RegExp): boolean => pressed.some((text) => label.test(text));
    if (has(/^animals .*(Undo|Deshacer|danger|in a dialog)/)) this.animals.clear();
    if (has(/^tictactoe Undo/)) this.tally = 0;
    const sight = await this.look(has(/^klondike (Watch win|.*Go ahead)/));
    if (sight?.game === "tictactoe") this.tally = Math.max(this.tally, Number(sight.state));
    else if (sight) this.games.set(`${sight.game} ${sight.id}`, sight);
  }

  private async look(isWatching = false): Promise<Sight | undefined> {
    const seen = await this.player.page.evaluate(() => {
      const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
      const names = all("[data-pile]").map((pile) => pile.getAttribute("aria-label"));
      return {
        game: all("main")[0]?.getAttribute("data-screen") ?? "",
        deal: all("[data-deal]")[0]?.getAttribute("data-deal") ?? "",
        table: names.join(),
        isUnderWay:
          all(".tools > :not([aria-disabled])").some((it) => /Undo|Deshacer/.test(it.innerHTML)) &&
          all(".won").length === 0,
        // In a lesson the figures are no tally, and not all numbers.
        games: all(".stats dd").reduce((sum, count) => sum + Number(count.textContent), 0) || 0,
        size: all(".viewport")[0]
          ?.getAttribute("aria-label")
          ?.match(/\b[2-4] by [2-4]\b/)?.[0],
      };
    });
    const { game, deal: id, isUnderWay } = seen;
    if (game === "klondike") {
      if (isWatching) this.watched.add(id);
      const state = this.watched.has(id) ? id : seen.table;
      return { game, id, state: isUnderWay ? state : undefined };
    }
    // Narcotic may play on by itself after it was last seen.
    if (game === "narcotic")
      return { game, id, state: isUnderWay && !id.endsWith("-4") ? id : undefined };
    if (game === "tictactoe") return { game, id, state: String(seen.games) };
    if (game === "carpet" && seen.size)
      return { game, id: seen.size, state: await colours(this.player) };
  }

  /** After a reload, finds each piece of work as a player would. Gives how many there were. */
  async check(): Promise<number> {
    const { player } = this;
    const wanted = [...this.games.values()].filter(({ state }) => state !== undefined);
    await player.open("data");
    await player.reload();
    const stored = JSON.stringify(await player.storage());
    for (const animal of this.animals) expect(stored).toContain(animal);
    for (const game of SHELVED) {
      const states = wanted.filter((sight) => sight.game === game).map(({ state }) => state);
      const isAllFound = (found: string[]): boolean =>
        game === "tictactoe"
          ? Math.max(...found.map(Number)) >= this.tally
          : states.every((state) => found.includes(state ?? ""));
      await player.open(game);
      const found = [(await this.look())?.state ?? ""];
      for (let turn = 0; !isAllFound(found); turn++) {
        await player.press("Menu");
        const left = (await player.shelf.count()) - turn;
        expect(
          left,
          `${game} has lost one of ${states} or a tally of ${this.tally}`,
        ).toBeGreaterThanOrEqual(0);
        await player.press(player.shelf.last());
        await player.settle();
        found.push((await this.look())?.state ?? "");
      }
    }
    const checked = wanted.length + this.animals.size + Math.sign(this.tally);
    [this.games, this.watched, this.tally] = [new Map(), new Set(), 0];
    return checked;
  }
}
