import { expect, test } from "./fixtures";
import { everySave } from "./samples";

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
  "from a newer version": (text) => text.replace('"version":1', '"version":2'),
};
for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`each save, ${name}, is kept aside and reported`, async ({ player, page }) => {
    for (const [key, text] of Object.entries(everySave())) {
      await player.store({ ...everySave(), [key]: damage(text) });
      for (const screen of SCREENS) await player.open(screen);
      const short = key.replace("parlour.", "");
      await expect(page.locator(".notice")).toContainText(`“${short}” cannot be opened`);
      const stored = await player.storage();
      expect(stored[`parlour.aside.${short}.1`]).toBe(damage(text));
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

test("with storage full, nothing is overwritten, and saving resumes", async ({ player, page }) => {
  await player.store({ "parlour.klondike": "{damaged" });
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await player.open("klondike");
  await player.press("Draw");
  await expect(page.locator(".notices")).toContainText(/storage is full.*left as it is/);
  expect(await page.evaluate(() => localStorage["parlour.klondike"])).toBe("{damaged");
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.press("No");
  await player.teach("cat", "Does it purr?");
  await player.reload();
  await expect(page.locator(".summary b")).toHaveText("2 animals");
});

test("a game in two tabs stays one game", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("klondike/deal/1");
  await other.open("klondike");
  await player.press("Draw");
  await other.press("Draw");
  for (const tab of [player, other]) await expect(tab.figure("Moves")).toHaveText("2");
});

test("a restore shows what it replaces, and is all or nothing @desktop", async ({
  player,
  page,
}) => {
  await player.store(everySave());
  await player.open("data");
  const backup = await player.download("Back up");
  await player.store({ "another.app": "kept" });
  await player.open("klondike/deal/77");
  await player.open("data");
  const before = await player.storage();

  await player.upload("Restore", "a.json", backup.replace("colours", "colors"));
  await expect(player.status).toContainText(/Nothing was restored.*parlour\.carpet/);
  const tooLarge = JSON.parse(backup);
  tooLarge.data.push(["parlour.aside.large.1", "x".repeat(6_000_000)]);
  await player.upload("Restore", "a.json", JSON.stringify(tooLarge));
  await player.press("Replace everything");
  await expect(player.dialog.getByRole("status")).toContainText("Nothing was restored");
  expect(await player.storage()).toEqual(before);

  await player.press("Close");
  await player.upload("Restore", "a.json", backup);
  await expect(player.dialog).toContainText(/It will replace.*Klondike: deal 77/);
  await Promise.all([page.waitForEvent("load"), player.press("Replace everything")]);
  expect(await player.storage()).toEqual({ ...everySave(), "another.app": "kept" });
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
