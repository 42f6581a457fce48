// What phones really do, against stand-ins for their interfaces.
import { expect, test } from "./fixtures";

test("a change of language asks before it drops what storage could not hold", async ({
  player,
  page,
}) => {
  await page.addInitScript("Storage.prototype.setItem = () => { throw new Error('full') }");
  await player.open("klondike/deal/40");
  await player.press("Draw", "Menu", "Settings", "Español");
  await expect(player.dialog).toContainText("what storage could not hold will be lost");
  await player.press("Cancel");
  await expect(player.figure("Moves")).toHaveText("1");

  await player.open("settings");
  await player.press("Español", "Cancel");
  await expect(player.control("English")).toBeChecked();
  await player.press("Español", "Change it anyway");
  await expect(page.locator("main h1")).toHaveText("Ajustes");
});

test("sound goes on after the app was in the background", async ({ player, page }) => {
  // As on iOS, a context that has been in the background says that it runs, and is silent.
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      isDead = false;
      constructor() {
        super();
        document.addEventListener("visibilitychange", () => Object.assign(this, { isDead: true }));
      }
      override createOscillator() {
        sessionStorage.heard = String(!this.isDead);
        return super.createOscillator();
      }
    };
  });
  await player.open("klondike/deal/40");
  await player.press("Menu", "Settings", "Sound", "Close", "Draw");
  await player.hide(true);
  await player.hide(false);
  await page.evaluate("delete sessionStorage.heard");
  await player.press("Draw");
  expect(await page.evaluate("sessionStorage.heard")).toBe("true");
});

test("Vibration is offered only where there is some @desktop", async ({ player, page }) => {
  await player.open("settings");
  await expect(player.control("Vibration")).toHaveCount(player.hasTouch ? 1 : 0);
  await page.addInitScript("delete Navigator.prototype.vibrate");
  await player.reload();
  await expect(player.control("Sound")).toBeVisible();
  await expect(player.control("Vibration")).toHaveCount(0);
});

declare const calls: string[];

test.describe("reading aloud", () => {
  test.use({ locale: "en-AU" });

  test("is in a voice of the region, and stops when the game is left or hidden", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      Object.assign(window, { calls: [] });
      const voices = ["en-US", "en-AU"].map((lang) => ({ lang, localService: true }));
      Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
      speechSynthesis.getVoices = () => voices as SpeechSynthesisVoice[];
      speechSynthesis.speak = ({ text, lang }) => calls.push(`${lang} ${text}`);
      speechSynthesis.cancel = () => calls.push("silence");
    });
    const last = () => page.evaluate(() => calls.at(-1));
    await player.open("animals");
    await player.teach("dog", "Does it bark?");
    await player.press("Read aloud", "Yes");
    await expect.poll(last).toMatch(/^en-AU .*Is it a.*dog/);
    await player.hide(true);
    expect(await last()).toBe("silence");
    await player.hide(false);
    await player.press("Yes");
    await expect.poll(last).toMatch(/^en-AU /);
    await player.press("All games");
    await expect.poll(last).toBe("silence");
  });
});

test("the key is printed whole and alone, in black on white in the dark theme too", async ({
  player,
  page,
}) => {
  await page.addInitScript("calls = []; print = () => calls.push('print')");
  await player.open("settings");
  await player.press("Dark");
  await player.open("animals/library");
  await player.upload("Import a file", "a.csv", "Animal,Barks?\ndog,yes\nfox,yes\ncat,no");
  await player.press("Add as a new tree", "Menu", "Tree", "Print key");
  expect(await page.evaluate(() => calls)).toEqual(["print"]);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  expect(await page.locator("body").innerText()).toMatch(/^a\s+1\. Barks.*dog, fox.*cat\s*$/s);
  await expect(page.locator(".printed")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

for (const [sheet, standIn, isCopied] of [
  ["accepted", "async ({ text }) => void calls.push(text)", false],
  [
    "cancelled",
    "async ({ text }) => { calls.push(text); throw new DOMException('', 'AbortError') }",
    false,
  ],
  ["refused", "async () => { throw new DOMException('', 'NotAllowedError') }", true],
  ["absent", "", true],
] as const) {
  test(`a day goes to the share sheet, which is ${sheet}`, async ({ player, page }) => {
    await page.addInitScript(`calls = []; delete Navigator.prototype.share;
      navigator.clipboard.writeText = async (text) => void calls.push("copied " + text);
      ${standIn && `navigator.share = ${standIn}`}`);
    await player.open("today/2026-01-05");
    await player.press("Share", "Send");
    const text = `^${isCopied ? "copied " : ""}Parlour, [^]*#/today/2026-01-05$`;
    await expect.poll(() => page.evaluate(() => calls)).toEqual([expect.stringMatching(text)]);
    await expect(player.status).toHaveText(
      isCopied ? "It is copied. Paste it to your friend." : "",
    );
  });
}

test("a hidden tab saves its move, stops its clock and waits with its play", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open("klondike/deal/40");
  await player.press("Watch win");
  await expect(player.figure("Moves")).not.toHaveText("0");
  await player.hide(true);
  const left = await page.evaluate(() => localStorage["parlour.klondike"]);
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => localStorage["parlour.klondike"])).toBe(left);
  const { cursor, elapsed_ms } = JSON.parse(left).data.game;
  await expect(player.figure("Moves")).toHaveText(String(cursor));

  await player.hide(false);
  await page.clock.fastForward(2000);
  await player.hide(true);
  const since = (await player.saved("klondike")).game.elapsed_ms - elapsed_ms;
  expect([since >= 2000, since < 5000]).toEqual([true, true]);
});
