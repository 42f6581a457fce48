import { expect, test } from "./fixtures";

test.use({ locale: "es-MX", serviceWorkers: "block" });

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
    await expect(page.locator(".latest")).toHaveText(/^Is it an? /);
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
