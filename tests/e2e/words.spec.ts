import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { brokenWords, misfits } from "./misfits";
import { tour } from "./tour";

/** Animals has files of its own, and the rest are names and examples. */
const UNTRANSLATED = /^(Parlour( [\d.]+)?|English|Español|BRYG|[RGBYW]{4})$/;

test.use({ locale: "es-MX", serviceWorkers: "block" });

test("every word on every screen comes from the catalogue", async ({ player, page }) => {
  // An invisible mark after each sentence, so that the tour can still find its way.
  const english = Object.keys(JSON.parse(readFileSync("words/en.json", "utf8")));
  const marked = english.map((text) => [text, text.replace(/$|(?=,\S)/gm, "\u200b")]);
  await page.route("**/es.json", (route) => route.fulfill({ json: Object.fromEntries(marked) }));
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

test("a language that cannot be fetched says so, and English goes on", async ({
  player,
  page,
  errors,
}) => {
  await page.route("**/es.json", (route) => route.abort());
  await player.open("settings");
  await expect(page.locator(".notice")).toContainText("Your language could not be loaded");
  await page.unrouteAll();
  await player.press("Try again");
  await expect(page.locator("main h1")).toHaveText("Ajustes");
  expect(errors.splice(0)).not.toEqual([]);
});

test.describe("at 320 px", () => {
  test.use({ locale: "en-GB", viewport: { width: 320, height: 568 } });

  test("neither Spanish nor words two fifths longer break a layout", async ({ player, page }) => {
    const messages = (file: string) =>
      new Map(
        [...readFileSync(`public/${file}`, "utf8").matchAll(/^([\w.]+) ?= ?(.*)$/gm)].map(
          ([, key, text]) => [key, text],
        ),
      );
    const [english, spanish] = ["animals.properties", "animals.es.properties"].map(messages);
    const catalogue: Record<string, string> = {
      ...JSON.parse(readFileSync("words/es.json", "utf8")),
      ...Object.fromEntries([...english].map(([key, text]) => [text, spanish.get(key)])),
    };
    // The words are changed in place and put back, so that the tour can still find its way.
    const reword = (catalogue?: Record<string, string>) => {
      const longer = (word: string) =>
        word + word.slice(-Math.ceil(word.length * 0.4)).toLowerCase();
      const elements = [...document.querySelectorAll("body :not(script, svg *)")];
      const texts = elements.flatMap((it) => [...it.childNodes]).filter((it) => it instanceof Text);
      const changes = texts.map((text) => {
        const before = text.data;
        text.data = catalogue
          ? (catalogue[before] ?? before)
          : before.replace(/\p{L}{3,}/gu, longer);
        return { text, before, after: text.data };
      });
      return () => {
        for (const { text, before, after } of changes) if (text.data === after) text.data = before;
      };
    };
    await tour(player, async (stop) => {
      await player.still();
      for (const language of [catalogue, undefined]) {
        const putBack = await page.evaluateHandle(reword, language);
        await player.settle();
        const faults = [...(await misfits(page)), ...(await brokenWords(page))];
        expect.soft(faults, `${stop}, ${language ? "Spanish" : "stretched"}`).toEqual([]);
        await putBack.evaluate((run) => run());
      }
    });
  });
});

test.describe("in a Spanish browser", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("the home screen, the cards and the zoo are Spanish, until English is chosen", async ({
    player,
    page,
  }) => {
    await player.open("");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.locator("main .tile")).toContainText(["Tres en raya", "Animales"]);
    await player.open("narcotic/deal/1");
    await expect(page.locator("[data-pile='1']")).toHaveAttribute("aria-label", /as de picas/);
    await player.open("animals");
    await player.press("Jugar con el zoo");
    await expect(page.locator(".latest")).toHaveText(/^¿/);
    await player.open("settings");
    await player.press("English");
    await expect(page.locator("main h1")).toHaveText("Settings");
    await player.open("animals");
    while (!(await page.locator(".caption").textContent())?.startsWith("Guess"))
      await player.press("No");
    await expect(page.locator(".latest")).toHaveText(/^Is it una? /);
  });

  test("a file that is damaged, or opened in the wrong place, is refused in Spanish", async ({
    player,
  }) => {
    const file = (kind: string): string => JSON.stringify({ kind, version: 1, data: {} });
    await player.open("animals/library");
    for (const [text, cause] of [
      [file("backup"), "Es una copia de seguridad"],
      [file("animals-tree").slice(0, -2), "está incompleto"],
    ]) {
      await player.upload("Importar un archivo", "a.json", text);
      await expect(player.dialog).toContainText(cause);
      await player.press("Cerrar");
    }
    await player.open("data");
    await player.upload("Restaurar", "a.json", file("animals-tree"));
    await expect(player.status).toContainText("Es un árbol, no una copia");
  });
});
