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
