// What scripts/write-worker puts in front of sw.js.
declare const BUILD: string;
declare const FILES: string[];
