// Checks on the words of whatever screen is open.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** Animals has files of its own, and the rest are names and examples. */
const UNTRANSLATED = /^(Parlour( [\d.]+)?|English|Español|Ann|Bo|BRYG|[RGBYW]{4})$/;

/** Gives a Spanish browser English with an invisible mark after each sentence, so that a test can
 * still find its way. */
export async function markSentences(page: Page): Promise<void> {
  const english = Object.keys(JSON.parse(readFileSync("words/en.json", "utf8")));
  const marked = english.map((text) => [text, text.replace(/$|(?=,\S)/gm, "\u200b")]);
  // "en" is the code of the catalogue's language.
  const json = { ...Object.fromEntries(marked), en: "en" };
  await page.route("**/es.json", (route) => route.fulfill({ json }));
  await page.route("**/es.zoo.json", (route) => route.fulfill({ json: {} }));
  await page.route("**/animals.es.properties", (route) =>
    route.fulfill({ path: "public/animals.properties", contentType: "text/plain" }),
  );
}

/** The texts that did not come from the catalogue of `markSentences`. */
export async function unmarked(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const elements = [
      ...document.querySelectorAll("body:not(:has([data-screen=animals])) *:not(script)"),
    ];
    return elements.flatMap((element) => [
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ...[...element.childNodes].map((node) =>
        node instanceof Text && !element.closest("noscript") ? node.data : "",
      ),
    ]);
  });
  const missed = texts.filter((text) => /\p{L}{2}/u.test(text) && !text.includes("\u200b"));
  return missed.filter((text) => !UNTRANSLATED.test(text));
}

function messages(file: string): Map<string, string> {
  const lines = readFileSync(`public/${file}`, "utf8").matchAll(/^([\w.]+) ?= ?(.*)$/gm);
  return new Map([...lines].map(([, key, text]) => [key, text]));
}

const [english, spanish] = ["animals.properties", "animals.es.properties"].map(messages);

export const SPANISH: Record<string, string> = {
  ...JSON.parse(readFileSync("words/es.json", "utf8")),
  ...Object.fromEntries([...english].map(([key, text]) => [text, spanish.get(key)])),
};

/** Runs in the page. Translates its words in place, or with no catalogue makes each two fifths
 * longer. What it returns puts them back. */
export function reword(catalogue?: Record<string, string>): () => void {
  const longer = (word: string): string =>
    word + word.slice(-Math.ceil(word.length * 0.4)).toLowerCase();
  const elements = [...document.querySelectorAll("body :not(script, svg *)")];
  const texts = elements.flatMap((it) => [...it.childNodes]).filter((it) => it instanceof Text);
  const changes = texts.map((text) => {
    const [before, plain] = [text.data, text.data.replaceAll("\u200b", "")];
    text.data = catalogue ? (catalogue[plain] ?? plain) : plain.replace(/\p{L}{3,}/gu, longer);
    return { text, before, after: text.data };
  });
  return () => {
    for (const { text, before, after } of changes) if (text.data === after) text.data = before;
  };
}
