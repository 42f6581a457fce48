import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { tour } from "./tour";

/** Animals has files of its own, and the rest are names and examples. */
const UNTRANSLATED = /^(Parlour( [\d.]+)?|BRYG|[RGBYW]{4})$/;

test("every word on every screen comes from the catalogue", async ({ player, page }) => {
  // An invisible mark after each sentence, so that the tour can still find its way.
  const english = Object.keys(JSON.parse(readFileSync("words/en.json", "utf8")));
  const marked = english.map((text) => [text, text.replace(/$/gm, "\u200b")]);
  await page.addInitScript(
    (catalogue) => {
      addEventListener("DOMContentLoaded", () => {
        const script = Object.assign(document.createElement("script"), {
          id: "words",
          type: "application/json",
        });
        document.head.appendChild(script).textContent = catalogue;
      });
    },
    JSON.stringify(Object.fromEntries(marked)),
  );
  await tour(player, async (stop) => {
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
    expect
      .soft(
        missed.filter((text) => !UNTRANSLATED.test(text)),
        stop,
      )
      .toEqual([]);
  });
});
