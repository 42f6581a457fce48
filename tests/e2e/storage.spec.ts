import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { everySave, seal } from "./samples";

const SCREENS = ["narcotic", "klondike", "tictactoe", "animals/library", "carpet", "carpet/hunt"];

test("the saves of the first release open, whole", async ({ player, page }) => {
  await player.store(everySave());
  await player.open("");
  await expect(page.getByText("Continue")).toHaveCount(5);
  for (const screen of SCREENS) await player.open(screen);
  await expect(page.locator(".notice")).toHaveCount(0);
});

const DAMAGE: Record<string, (text: string) => string> = {
  "cut short": (text) => text.slice(0, text.length / 2),
  garbled: (text) => text.replace('"data":{', '"data":[{').replace(/}$/, "]}"),
  "of another game": (text) =>
    everySave()[text.includes("Narcotic") ? "parlour.klondike" : "parlour.narcotic"],
};
for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`each save, ${name}, is set aside and reported${name === "cut short" ? "" : " @slow"}`, async ({
    player,
    page,
  }) => {
    for (const [key, text] of Object.entries(everySave())) {
      await player.store({ ...everySave(), [key]: damage(text) });
      for (const screen of SCREENS) await player.open(screen);
      const short = key.replace("parlour.", "");
      await expect(page.locator(".notice")).toContainText(`“${short}” cannot be opened`);
      const stored = await player.storage();
      expect(stored[`parlour.aside.${short}.1`]).toBe(damage(text));
      expect(stored[key]).not.toBe(damage(text));
      for (const [other, text] of Object.entries(everySave())) {
        // The hunt's clock has run.
        if (other !== key && other !== "parlour.hunt") expect(stored[other]).toBe(text);
      }
    }
  });
}

test("with storage blocked, play goes on under a notice", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await player.open("klondike");
  await expect(page.locator(".notice")).toContainText("storage is blocked");
  await player.press("Draw");
  for (const screen of [...SCREENS, "klondike"]) await player.open(screen);
  await expect(player.figure("Moves")).toHaveText("1");
  await player.open("data");
  expect(await player.download("Back up")).toContain("parlour.klondike");
});

function fillStorage(player: Player) {
  return player.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
}

test("with storage full, leaving is warned of, and room is used as soon as there is some", async ({
  player,
  page,
}) => {
  await player.store({ "parlour.klondike": "{damaged" });
  await fillStorage(player);
  await player.open("klondike/deal/7");
  await player.press("Draw");
  await expect(page.locator(".notices")).toContainText(/storage is full.*cannot be opened/);
  expect(await page.evaluate(() => localStorage["parlour.klondike"])).toBe("{damaged");
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  const warning = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await warning).type()).toBe("beforeunload");
  await (await warning).dismiss();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.locator(".notices")).not.toContainText("storage is full");
  await player.reload();
  await expect(page.locator(".summary b")).toHaveText("1 animal");
  expect((await player.saved("klondike")).game).toMatchObject({ deal: 7, moves: "d" });
});

test("a save from a newer version is left in place", async ({ player, page, secondTab }) => {
  const newer = (n: number) => `{"kind":"solitaire","version":99,"data":${n}}`;
  const other = await secondTab();
  await other.store({ "parlour.klondike": newer(0) });
  await player.open("klondike/deal/7");
  for (let write = 1; write <= 3; write++) {
    await other.page.evaluate(
      (text) => localStorage.setItem("parlour.klondike", text),
      newer(write),
    );
    await player.press("Draw");
  }
  await expect(player.figure("Moves")).toHaveText("3");
  await expect(page.locator(".notices")).toContainText("a newer version of Parlour");
  expect(await player.storage()).toEqual({ "parlour.klondike": newer(3) });
});

test("a copy that an older tab set aside is offered back", async ({ player, page }) => {
  await player.open("klondike/deal/7/draw-1/dd");
  const ours = (await player.storage())["parlour.klondike"];
  await player.store({ ...everySave(), "parlour.aside.klondike.1": ours });
  await player.open("");
  await player.press("A save was set aside. Bring it back", "Bring back", "All games");
  await expect(page.locator(".offer")).toBeHidden();
  await player.open("klondike");
  await expect(player.figure("Moves")).toHaveText("2");
  await player.press("Menu");
  await expect(player.shelf).toHaveText(["Deal 40 (Draw three), at move 2"]);
});

test("a damaged save is listed once, and is deleted for good", async ({ player, page }) => {
  await player.store({ "parlour.tictactoe": "{damaged" });
  for (const route of ["tictactoe", "data"]) await player.open(route);
  await expect(page.locator(".page").getByText("tictactoe")).toHaveCount(1);
  await player.press("Delete", "Delete for good");
  await player.open("tictactoe");
  await player.reload();
  expect(await player.storage()).toEqual({});
});

test("a restore shows what it replaces, and is all or nothing @desktop", async ({ player }) => {
  await player.store(everySave());
  await player.open("data");
  const backup = await player.download("Back up");
  await player.store({ "another.app": "kept" });
  await player.open("klondike/deal/77");
  await player.open("data");
  const before = await player.storage();

  await player.upload("Restore", "a.json", backup.replace("RGBYWR", "RGBYWW"));
  await expect(player.status).toContainText(/Nothing was restored.*changed since it was made/);
  const entries = [...Object.entries(everySave()), ["parlour.aside.large.1", "x".repeat(6e6)]];
  await player.upload("Restore", "a.json", seal("backup", entries));
  await player.press("Replace everything", "Replace for good");
  await expect(player.status).toContainText("Nothing was restored");
  expect(await player.storage()).toEqual(before);

  await player.upload("Restore", "a.json", backup);
  await expect(player.dialog).toContainText(/Replacing would lose.*Klondike: deal 77/);
  await player.press("Replace everything");
  await expect(player.status).toHaveText("Everything is restored.");
  expect(await player.storage()).toMatchObject({ ...everySave(), "another.app": "kept" });
  await player.open("klondike");
  await expect(player.figure("Moves")).toHaveText("2");

  await player.open("data");
  await player.reload();
  await player.upload("Restore", "a.json", backup);
  await expect(player.dialog).toContainText(/no longer be undone.*Klondike: deal 77/);
  await player.press("Close", "Undo the restore", "Replace everything");
  const { "parlour.before-restore": _, ...undone } = await player.storage();
  expect(undone).toEqual(before);
});

test("a page that is closed before a move is painted still keeps it", async ({
  player,
  page,
  secondTab,
}) => {
  await player.open("klondike/deal/7");
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    document.querySelector<HTMLElement>(".controls > .primary")?.click();
  });
  await page.close();
  const next = await secondTab();
  await next.open("klondike");
  await expect(next.figure("Moves")).toHaveText("1");
});

test("persistent storage is asked for once there is something to keep", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = "yes";
      return true;
    };
  });
  await player.open("animals");
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await player.teach("dog", "Does it bark?");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
});

test("a restore joins two devices, and a second changes nothing", async ({ player, page }) => {
  const day = (day: number) => ({
    "parlour.days": seal("days", [
      { day, game: "hunt", id: day, zone: 0, late: false, retried: false, result: { won: 9 } },
    ]),
  });
  await player.store(day(20261224));
  await player.open("klondike/deal/5");
  await player.press("Draw");
  await player.open("data");
  const tablets = await player.download("Back up");
  await player.store(day(20261225));
  await player.open("klondike/deal/6");
  await player.press("Draw");
  await player.open("data");
  const join = async () => {
    await player.upload("Restore", "backup.json", tablets);
    await player.press("Join with what is here");
    const { "parlour.before-restore": _, ...saves } = await player.storage();
    return saves;
  };
  expect(await join()).toEqual(await join());
  const { game, shelf } = await player.saved("klondike");
  expect([game.deal, shelf[0].deal]).toEqual([6, 5]);
  await player.open("records");
  await expect(page.locator(".records")).toContainText("Longest streak2");
});
