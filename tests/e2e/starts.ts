// Where controls.spec.ts begins its searches, so that between them they meet every control.
import { readFileSync } from "node:fs";
import {
  ANSWER,
  BEFORE_THE_LOOP,
  DEAD_END,
  everySave,
  FASTEST,
  MANY_DECKS,
  SMALL_HUNT,
  seal,
} from "./samples";

export type Start = {
  route: string;
  storage?: Record<string, string>;
  /** Runs once the page has opened. */
  script?: string;
  presses?: string[];
};

const BACKUP = readFileSync("tests/formats/v2/backup.json", "utf8");
const SAVES: Record<string, string> = Object.fromEntries(JSON.parse(BACKUP).data.entries);

export const FILES = {
  Restore: BACKUP,
  "Import a file": readFileSync("tests/cases/sheets/x_or_blank.csv", "utf8"),
  "Load a .properties file": "think = Think!",
};

const FULL = `Storage.prototype.setItem = ((set) => function (key, text) {
  if (/before-restore|klondike$/.test(key)) throw new Error("full");
  set.call(this, key, text);
})(Storage.prototype.setItem)`;

const tree = (nodes: object[]) => ({
  "parlour.animals.tree.0": seal("animals-tree", { name: "Pets", nodes }),
});
const PETS = tree([
  { question: "Does it bark?", yes: 1, no: 2 },
  { animal: "dog" },
  { animal: "cat" },
]);

const LESSONS = ["Lessons", ...Array(4).fill("Next lesson")];
const PLAY_TO_A_WIN = `(async () => {
  await presser.press("Friend");
  for (const square of [0, 1, 2, 3, 4, 5, 6]) {
    document.querySelector('[data-square="' + square + '"]').dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await presser.look();
  }
})()`;
const THROW_THE_PUZZLE = `(async () => {
  await presser.look();
  document.querySelector(".pile:has(.marked)").click();
  while (!document.querySelector(".warning")) await presser.look();
})()`;
const OBEY_THE_LESSON = `(async () => {
  while (await presser.look(), !document.querySelector(".choice")) {
    document.querySelector(".pile:has(.hinted:not(.target))")?.click();
  }
})()`;
const LESSON = ["Yes", "No", "No", "Next", "Next", "Yes"];
const OWN_WORDS = {
  "parlour.animals.words": seal("animals-words", { language: "", file: "think = Think!" }),
};

const OWN_GOLF = {
  "parlour.solitaires.own": seal("own-solitaires", [
    { name: "Putting", game: "golf", way: "wraps=yes" },
  ]),
};

const WALL_BY_HAND = {
  "parlour.animals.riddle": readFileSync("tests/formats/v1/animals-wall.json", "utf8"),
};

/** More than hang on one wall. */
function manyRugs(): Record<string, string> {
  const save = JSON.parse(readFileSync("tests/formats/v2/mend.json", "utf8"));
  const { rugs } = save.data.extras;
  for (let seed = 1000; seed < 1060; seed++) rugs.push({ ...rugs[0], recipe: `easy/${seed}` });
  return { "parlour.mend": JSON.stringify(save) };
}

export const AREAS: Record<string, { sources: string[]; starts: Start[] }> = {
  Narcotic: {
    sources: ["narcotic", "solitaire"],
    starts: [
      { route: "narcotic/deal/8", storage: FASTEST, presses: ["Deal", "Deal", "Undo"] },
      { route: "narcotic" },
      { route: BEFORE_THE_LOOP, storage: FASTEST, presses: ["Gather"] },
      {
        route: "narcotic/deal/1/standard-4",
        storage: FASTEST,
        presses: ["Menu", "Watch win", "Go ahead", "Menu", "Record"],
      },
      { route: MANY_DECKS, storage: FASTEST },
      { route: "puzzles", storage: FASTEST },
      { route: "puzzles/deal/936734", storage: FASTEST, script: THROW_THE_PUZZLE },
      { route: "narcotic", script: OBEY_THE_LESSON, presses: [".trap", "Take this deck"] },
    ],
  },
  Klondike: {
    sources: ["described/coach.rs", "described/house.rs", "settings.rs"],
    starts: [
      { route: "klondike/deal/40", storage: everySave(), presses: ["Draw"] },
      { route: DEAD_END },
      { route: "klondike/deal/1/draw=1,score=vegas", presses: ["Menu"] },
      { route: "klondike", script: FULL, presses: ["Draw", "Menu", "Settings"] },
    ],
  },
  "the other solitaires": {
    sources: ["described/menu.rs", "described/make"],
    starts: [
      { route: "freecell" },
      { route: "black-hole" },
      { route: "make/golf/wraps=yes", storage: OWN_GOLF },
    ],
  },
  "Tic-tac-toe": {
    sources: ["tictactoe"],
    starts: [
      { route: "tictactoe" },
      { route: "tictactoe", presses: ["Friend", "Menu", "Play by link"] },
      { route: "ultimate" },
      { route: "tictactoe", storage: everySave(), presses: [...LESSONS, "Finish"] },
      { route: "tictactoe", script: PLAY_TO_A_WIN, presses: ["What lost?"] },
    ],
  },
  Animals: {
    sources: ["animals", "widgets"],
    starts: [
      { route: "animals" },
      { route: "animals", storage: PETS },
      { route: "animals/tree", storage: PETS },
      { route: "animals", storage: PETS, presses: [...LESSON, "That is right"] },
      { route: "animals/library", storage: { ...PETS, ...OWN_WORDS } },
      { route: "animals/riddle", storage: PETS },
      { route: "animals/album" },
      { route: "animals/riddle", storage: WALL_BY_HAND },
    ],
  },
  "Mystery Carpet": {
    sources: ["carpet"],
    starts: [
      { route: "carpet", storage: SAVES },
      { route: "carpet/paint" },
      { route: "carpet/mend", storage: SAVES },
      { route: "carpet/rugs", storage: manyRugs() },
      { route: "carpet/hunt", storage: SMALL_HUNT },
      { route: "carpet/race", presses: ["Ready"] },
    ],
  },
  "the other pages": {
    sources: ["shell", "midend/dialog.rs", "midend/frame.rs"],
    starts: [
      { route: "today" },
      { route: ANSWER },
      {
        route: "data",
        storage: { ...SAVES, "parlour.aside.klondike.1": everySave()["parlour.klondike"] },
      },
      { route: "data", storage: everySave(), script: FULL, presses: ["Restore"] },
      { route: "tictactoe", storage: { "parlour.tictactoe": "{damaged" }, presses: ["Dismiss"] },
    ],
  },
};
