import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { Page, Route } from "@playwright/test";
import { expect, test } from "./fixtures";
import { Player } from "./player";
import { host } from "./site";

const isInstalled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit, every game works with the host gone", async ({ page }) => {
  const site = await host("dist");
  const player = new Player(page, site.url, true);
  await player.open("");
  await isInstalled(page);
  const { errors } = await (await player.cdp()).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  site.close();

  await page.goto("about:blank");
  await player.open("narcotic/deal/8");
  await player.press("Hint");
  await expect(player.status).toContainText("You can win in 14 more passes");
  await player.open("animals/library");
  await player.press("Load the zoo");
  await expect(page.locator(".caption")).toHaveText("Question 1 of 20");
  await player.open("settings");
  await player.press("Español");
  await expect(page.locator("main h1")).toHaveText("Ajustes");
  for (const game of ["klondike", "tictactoe", "carpet"]) {
    await player.open(game);
    await player.reload();
    await expect(page.locator(".table .card:not(.buried), .rivals, .cloth").first()).toBeVisible();
  }
});

test("a new version arrives whole, on the player's say, and costs no game", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await host(folder);
  const player = new Player(page, site.url, true);
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, "utf8").replace(from, to));
  const checkForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
    });
  await player.open("klondike/deal/1");
  await player.press("Draw");
  await isInstalled(page);

  edit("index.html", "<h1>Parlour", "<h1>Newer");
  edit("sw.js", 'BUILD = "', 'BUILD = "newer');
  rmSync(`${folder}/icons/icon-512.png`);
  await checkForUpdate();
  await expect(page.locator(".notice")).toHaveCount(0);

  cpSync("dist/icons", `${folder}/icons`, { recursive: true });
  await checkForUpdate();
  await player.reload();
  await expect(page.locator(".masthead h1")).toHaveText("Parlour");
  await player.press("Update");
  await expect(page.locator(".masthead h1")).toHaveText("Newer");
  await expect(player.figure("Moves")).toHaveText("1");
  site.close();
});

/** Turns a copy of the site into the next build: none of its files is where it was. */
function moveOn(folder: string) {
  const [old] = readdirSync(folder).filter((name) => name.startsWith("page-"));
  renameSync(`${folder}/${old}`, `${folder}/${old}1`);
  for (const file of [`${folder}/index.html`, `${folder}/sw.js`]) {
    const text = readFileSync(file, "utf8").replaceAll(old, `${old}1`);
    writeFileSync(file, text.replace('BUILD = "', 'BUILD = "newer'));
  }
}

test("a tab from before an update plays, hints and opens a game that it had not loaded", async ({
  page,
  context,
  errors,
}, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await host(folder);
  const [old, other] = [page, await context.newPage()].map((it) => new Player(it, site.url, true));
  // It stands for a tab whose early fetch of the other games had failed.
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = (file) =>
      /split_animals/.test(String(file)) && !sessionStorage.isBack
        ? Promise.reject(new Error("offline"))
        : real(file);
  });
  await old.open("klondike/deal/40");
  await isInstalled(page);
  await other.open("");
  moveOn(folder);
  await other.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([other.page.waitForEvent("load"), other.press("Update")]);
  await expect(other.page.locator("html")).toHaveAttribute("data-folder", /1\/$/);
  await other.settle();

  await old.press("Draw", "Hint");
  await expect(page.locator(".hinted").first()).toBeVisible();
  await page.evaluate("sessionStorage.isBack = true");
  await old.open("animals");
  await old.press("Play with the zoo");
  await expect(page.locator(".caption")).toHaveText("Question 1 of 20");

  const builds = () => other.page.evaluate(async () => (await caches.keys()).length);
  expect(await builds()).toBe(2);
  await page.close();
  await other.reload();
  await expect.poll(builds).toBe(1);
  expect(errors.splice(0).filter((it) => !it.includes("offline"))).toEqual([]);
  site.close();
});

test("an update asks before it drops what storage could not hold", async ({ page }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await host(folder);
  const player = new Player(page, site.url, true);
  await player.open("klondike/deal/40");
  await isInstalled(page);
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0");
  await player.press("Draw");
  moveOn(folder);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await player.press("Update");
  await expect(page.locator("#trouble")).toContainText("what is not saved will be lost");
  await expect(player.figure("Moves")).toHaveText("1");
  await player.press("Reload anyway");
  await expect(player.figure("Moves")).toHaveText("0");
  site.close();
});

test("a cache that another app has cleared is filled again", async ({ page }) => {
  const site = await host("dist");
  const player = new Player(page, site.url, true);
  await player.open("");
  await isInstalled(page);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await player.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("manifest.webmanifest"))))
    .toBe(true);
  site.close();
  await player.reload();
  await expect(page.locator("main .tile")).toHaveCount(5);
});

test("a browser that is too old is told so, and still looks for a newer build", async ({
  page,
  site,
  errors,
}) => {
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "\0asm\x09" }),
  );
  await page.goto(site.url);
  await expect(page.locator(".notice")).toContainText("This browser is too old");
  expect(errors.splice(0)).not.toEqual([]);
  await isInstalled(page);
});

test("without WebAssembly there is a plain message", async ({ page, site }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(site.url);
  await expect(page.locator(".notice")).toContainText("Parlour needs WebAssembly");
});

test("the home screen is painted and used before the wasm arrives", async ({ player, page }) => {
  const download = new Promise<Route>((held) => page.route("**/parlour_bg.wasm", held));
  await page.goto(player.url, { waitUntil: "domcontentloaded" });
  await player.press(page.locator(".tile", { hasText: "Narcotic" }));
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await download).continue();
  await expect(player.figure("Pass")).toHaveText("1");
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("the home screen does not shift when the wasm fills it in @desktop", async ({
  player,
  page,
}) => {
  const backup = JSON.parse(readFileSync("tests/formats/v2/backup.json", "utf8"));
  await page.clock.setSystemTime(new Date(2026, 11, 25, 12));
  await player.store(Object.fromEntries(backup.data.entries));
  const download = new Promise<Route>((held) => page.route("**/parlour_bg.wasm", held));
  await page.goto(player.url, { waitUntil: "domcontentloaded" });
  const boxes = () =>
    page
      .locator(".home a:visible")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const before = await boxes();
  await (await download).continue();
  await expect(page.locator(".finished")).toHaveCount(2);
  expect(await boxes()).toEqual(before);
});

test("a failed download shows a plain message", async ({ page, site, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("heading", { name: "Parlour" })).toBeVisible();
  await expect(page.locator(".notice")).toContainText("could not be loaded");
  expect(errors.splice(0)).not.toEqual([]);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("main .tile")).toHaveCount(5);
});

test("a panic shows a plain message, and costs no game", async ({ player, page, errors }) => {
  await player.open("klondike");
  await player.press("Draw");
  // Leptos panics when the browser gives it no element.
  await page.evaluate(
    "document.createElement = ((make) => (tag) => { if (tag === 'header') throw 0; return make(tag); })(document.createElement.bind(document))",
  );
  await player.press("Menu");
  await expect(page.locator(".notice")).toContainText("Parlour has stopped");
  expect(errors.splice(0).join()).toContain("panicked");
  await player.press(
    "Start again",
    page.locator(".tile", { hasText: "Solitaires" }),
    page.locator(".tile", { hasText: /^Klondike/ }),
  );
  await expect(player.figure("Moves")).toHaveText("1");
});
