// Saves and games that several tests and the benchmarks start from.
import { readFileSync } from "node:fs";

/** Following the hints wins this Klondike deal. */
export const KLONDIKE_WIN = "klondike/deal/40";
/** Neither the deck nor the waste has a card. */
export const DECK_USED_UP =
  "klondike/deal/1/draw-1/GCLDLILEHMdddBCddBHBHdBJBJdBMddddddBCdBHddBGHK4dddBHJH3KJ5JG6IK2IFLFMFKFdBHdddFKBKdgdBGMG2dBIddddBMddBHddddgdBMddBHKH4IK2MI3MJBMdddBMLMLEJL2JDHEHFMEHEGMGFGEHFKH2KEKCMG3MFMLHM3HFMH4MDGDGCHDGDHCGCHDBDBKGEHCGFHEKCHCKEHELCGL2GEIHICIELG3LCdBFdBDGDGFHDGDHFGFHD";
/** No move makes progress, and move 29 lost it. */
export const DEAD_END =
  "klondike/deal/3/draw-1/HCLHIKdddBDdBMdddBLdddBKMK2JMdBMdBHdddBMHM3MH7LM2LMBLdBGKG5ddBDdddBEMEMDdBFGFddBEMEJM";
/** Column 7 holds six cards face down, and king to ace. */
export const LONGEST_COLUMN =
  "klondike/deal/66/draw-1/JMdddddddddBMdddddddddBMHMdddddBMdgddddddddddddddddBMdddddgdddddddddBMdddBMGMKMddddddBMIM";

/** Plain play of Narcotic deal 721: twelve passes, and then one that repeats for ever. */
const LEAD_IN =
  "EBdddDCEDdDCddEBddEDdEBdddgdCBdCBdCBEDEBdddDCEBEBdddDCdEDddECECdDBgdCBEDdCBDBdDCECdEDdCBDCECdCBEDdEDdEDECddCBDCdEDECEBdDBEDdEBgdCBEDddDCdEDdCBEDdCBEDdDCDBDBECdDCdDCECEBECdDCdCBDBdDCdCBDBgdCBdDCdDCECEBdDCdCBDBECdCBDBdCBdCBEDEBEBdrdCBEDdCBdDCdgdCBEBdEDdDCDBDBECdCBEDdCBEDdCBdCBEDdDCDBDBECdCBDCdDCDCEBddgdrdCBDBdDCdDCdCBEDEBdCBDBdDCECdrdCBDBdEDECdCBCBCBDCdECEDgdCBDBdDCECdrdrdrdDCdDCECEBdDCdDCdgdCBDBdDCdEDdDCDBDBdCBEDEBEBEDdCBCBCBdCBDCDBgdrdDCECdrdrdCBDBdCBDBdCBDBECEBgdrdCBDBdCBDBdCBDBgdCBDBdCBEDEBdDBDBDBg";
const LOOP = "dCBDBdCBEDEBdCBg";
/** One Gather short of a repeat of pass 3, with no trap on the way. */
export const BEFORE_THE_LOOP =
  "narcotic/deal/48/standard-4/CBEDdCBDBdCBdgdCBEDdDCDBDBECdrdDBgdCBEDdDCDBDBdCBDBgdCBEDdDCDBDBECdCBDC";

export function seal(kind: string, data: unknown, version = 1): string {
  return JSON.stringify({ kind, version, data });
}

/** A guided choice of more than three decks, with a trap among them. */
export const MANY_DECKS = "narcotic/deal/63/guided-4/CBDBddCBCBDBEDd";

export const FASTEST = {
  "parlour.narcotic.settings": seal("narcotic-settings", {
    auto_stack: false,
    winnable_only: true,
    pause_ms: 5,
  }),
};

/** Help is given without asking first. */
export const KNOWS_HELP = {
  "parlour.settings": seal("settings", {
    faces: null,
    inks: "two",
    hand: "right",
    theme: "system",
    sound: false,
    vibration: false,
    knows_help: true,
  }),
};

/** A save under every key, as the first release wrote them. */
export function everySave(): Record<string, string> {
  return Object.fromEntries(JSON.parse(readFileSync("tests/formats/v1/backup.json", "utf8")).data);
}

/** A stored tree in which each question takes one animal off the rest, or halves them. */
export function largeTree(animals: number, shape: "chain" | "balanced"): Record<string, string> {
  const nodes: object[] = [];
  const spans = [[0, animals]];
  for (const [from, to] of spans) {
    if (to - from === 1) {
      nodes.push({ animal: `beast ${from}` });
    } else {
      const middle = shape === "chain" ? from + 1 : (from + to) >> 1;
      nodes.push({ question: `Below ${middle}?`, yes: spans.length, no: spans.length + 1 });
      spans.push([from, middle], [middle, to]);
    }
  }
  return { "parlour.animals.tree.0": seal("animals-tree", { name: shape, nodes }) };
}

/** A Narcotic game of over 20,000 moves. */
export function longGame(): Record<string, string> {
  const moves = LEAD_IN + LOOP.repeat(20_000 / splitMoves(LOOP).length);
  const cursor = splitMoves(moves).length;
  const game = { way: "standard", deal: 721, moves, cursor, standing: "begun", helped: false };
  const sitting = { solitaire: "Narcotic", game, previous: null, records: [] };
  return { "parlour.narcotic": seal("solitaire", sitting) };
}

export function splitMoves(moves: string): string[] {
  return moves.match(/[drg]|[A-Z]{2}\d*/g) ?? [];
}

/** A seeded stream of whole numbers below a bound. */
export function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** The player's own Klondike game, with every card face up, so that it finishes by itself. */
export function finishing(): Record<string, string> {
  const moves =
    "MHJLILLI3dBCJCLJJK2ICJCKJ3KLdBGIG3KIKIGK5dBDddBEdddBDddBIdBILI2LGBGddBFLFLHdddBIddBGddBEdBLddBFMFMGMFMEMIHM3";
  const cursor = splitMoves(moves).length;
  const game = { way: "draw-1", deal: 40, moves, cursor, standing: "begun", helped: false };
  return {
    "parlour.klondike": seal("solitaire", {
      solitaire: "Klondike",
      game,
      previous: null,
      records: [],
    }),
  };
}

/** tests/golden.rs holds its carpet and its pattern. */
export const SMALL_HUNT = {
  "parlour.hunt": seal("hunt", {
    size: "small",
    seed: 20261225,
    taps: [],
    elapsed_ms: 0,
    best_ms: [],
  }),
};

/** Ann's challenge at Golf, and Bo's answer. */
export const ANSWER =
  "challenge/-!QW5u~golf:103:ddFBdFBEBHBGBFBFBCBFBDBdEBIBdEBHBIBGBCBCBCBdDBEBHBDBHBCBGBdHBdIBGBDBddIBGBDBdEBIB:0:0!Qm8~golf:103:ddFBdFBEBHBGBFBFBCBFBDBdEBIBdEBHBIBGBCBCBCBdDBEBHBDBHBCBGBdHBdIBGBDBddIBGBDBdEBIB:1:0/0fef609c";
