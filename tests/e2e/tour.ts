// Every screen and dialog, for the checks that apply to them all.
import type { Player } from "./player";
import { ANSWER, BEFORE_THE_LOOP, DEAD_END, LONGEST_COLUMN } from "./samples";

/** The legs of the tour, which each start afresh. A stop is its name, then its steps: a route after
 * `#`, a selector to await after `?` or to press after `@`, or a control's name. */
export const LEGS: Record<string, string[][]> = {
  Narcotic: [
    ["home", "#"],
    ["first lesson", "#narcotic/deal/2162359/standard-4", "Deal"],
    ["narcotic", "#narcotic/deal/8"],
    ["choice", "Menu", "Quick", "Close", "Play on", "?.choice"],
    ["verdicts", "Menu", "This deal", "Judge the decks", "?.ending em:not(:empty)"],
    ["rules", "Rules"],
    ["menu", "Close", "Menu", "This deal", "More"],
    ["ways", "Close", "New", "Other deals"],
    ["shelf", "#narcotic/deal/9", "Menu"],
    ["by hand", "Close", "Play on", "?.choice", "Menu", "By hand", "Close"],
    ["loop", `#${BEFORE_THE_LOOP}`, "Gather"],
    [
      "won",
      "#narcotic/deal/1/standard-4",
      "Menu",
      "This deal",
      "Watch win",
      "?.won p:has-text('Par')",
    ],
    ["record", "Menu", "Record"],
    ["review", "Close", "Review", "?.listed"],
    ["puzzle", "#puzzles", "?.choice"],
    ["puzzle levels", "New"],
  ],
  "Klondike and Tic-tac-toe": [
    ["klondike", "#klondike/deal/40/draw-3", "Draw", "Hint", "?.hinted"],
    ["daily", "#klondike/deal/2026122500"],
    ["klondike menu", "Menu", "Show the clock and the score"],
    ["dead end", `#${DEAD_END}`],
    ["what lost", "What lost?", "?.hinted"],
    ["column", `#${LONGEST_COLUMN}`],
    ["rivals", "#tictactoe"],
    ["coach", "Perfect", "row 1, column 2: empty", "?.o", "Coach", "?.squares text"],
    ["lesson", "Lessons"],
    ["lessons over", ...Array(4).fill("Next lesson"), "Finish"],
    ["players", "Menu"],
    ["ultimate", "Ultimate", "@[data-square='36']", "?.o"],
    ["ultimate's rivals", "Easy"],
  ],
  Solitaires: [
    ["solitaires", "#solitaires"],
    ["seahaven", "#seahaven"],
    ["seahaven's rules", "Rules"],
    ["spider", "#spider", "Deal"],
    ["spider's ways", "Menu", "Ways to play"],
    ["pyramid", "#pyramid"],
    ["make", "#make/klondike/cells=1", "?.odds:has-text('Likely')"],
    ["own game", "Play", "?[data-deal*='cells=1']", "Menu", "Ways to play"],
    ["kept", "Change the rules", "?button:has-text('Remove')"],
    ["no move", "#golf/deal/2/standard/dddddddddddddddd"],
    ["vegas", "#klondike/deal/1/draw=3,score=vegas", "Menu", "Ways to play"],
  ],
  Animals: [
    ["owl", "#animals"],
    ["teach", "Teach me from nothing"],
    ["riddle", "You guess", "?.offers button"],
    ["a guess", "#animals/riddle/wall/7", "@.offers button", "@.portraits > button:not(.down)"],
    ["riddle's ideas", "My words"],
    ["by hand", "Close", "Menu", "I do (harder)", "Close", "Cancel"],
    ["found", "Guess", "@.portraits > button", "@.offers .primary"],
    ["album", "Album"],
    ["whole zoo", "#animals/riddle/seed/1", "?.caption:not(:empty)"],
    ["round", "Menu", "Library", "Load the zoo", "?.answers", "Yes", "Not sure"],
    ["owl's menu", "Menu"],
    ["tree", "Tree"],
    ["outline", "Outline"],
    ["mend", "@.outline .question > :last-child"],
    ["branch", "Teach an animal here"],
    ["mend an animal", "Close", "Unfold all", "@.outline .animal > :last-child"],
    ["facts", "What I know of it"],
    ["library", "Close", "Library"],
    ["more", "More"],
    ["paste", "Paste cells or a link"],
    ["delete", "Close", "Delete tree"],
  ],
  "the carpet and the other pages": [
    ["first mend", "#carpet/play", "@.swatches .lit"],
    ["hard mend", "#carpet/mend/puzzle/hard/1", "Hint"],
    ["pencil", "#carpet/mend/puzzle/five-hard/1", "Pencil"],
    ["mend menu", "Menu", "@dialog summary"],
    ["rugs", "Close", "Rugs"],
    ["race", "#carpet/race", "Ready"],
    ["search", "#carpet", "red", "blue", "green", "white"],
    ["ranking", "Commonest and rarest"],
    ["weave", "Close", "Menu"],
    ["paint", "Close", "Paint"],
    ["hunts", "Hunt"],
    ["before a hunt", "Start a hunt"],
    ["hunt", "Ready"],
    ["hunt shelf", "New hunt", "Start a hunt", "Menu"],
    ["a day's hunt", "Close", "#carpet/hunt/day/2025-09-24", "Ready"],
    ["today", "#today"],
    ["sending", "Share", "?.code path"],
    ["challenge", "Close", `#${ANSWER}`, "?.challenge td"],
    ["watching", "@.challenge td button", "Stop"],
    ["records", "Close", "#records"],
    ["data", "#data"],
    ["settings", "#settings"],
    ["unknown", "#chess"],
    ["continue", "#"],
  ],
};

export async function take(player: Player, steps: string[]): Promise<void> {
  for (const step of steps) {
    if (step.startsWith("#")) await player.open(step.slice(1));
    else if (step.startsWith("?")) await player.page.locator(step.slice(1)).first().waitFor();
    else if (step.startsWith("@")) await player.press(player.page.locator(step.slice(1)).first());
    else await player.press(step);
  }
  await player.settle();
}
