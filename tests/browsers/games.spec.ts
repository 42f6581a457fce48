// Plays each game in Firefox and in WebKit, and leaves a picture of each in test-results.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";
import { host } from "../e2e/site";

const BROWSERS = [
  { name: "Firefox", driver: "geckodriver", port: 4461, wanted: { browserName: "firefox" } },
  { name: "WebKit", driver: "WebKitWebDriver", port: 4462, wanted: { browserName: "MiniBrowser" } },
];

/** A route, then buttons to press by their words or after `@` by selector, then what must show. */
const GAMES = [
  [
    "narcotic/deal/1/standard-4",
    "Deal",
    "Menu",
    "@dialog summary",
    "Watch win",
    "Go ahead",
    "You won!",
  ],
  ["klondike/deal/40", "Draw", "Watch win", "Go ahead", "You won!"],
  [
    "tictactoe",
    "@.rivals button",
    ...[0, 3, 1, 4, 2].map((at) => `@[data-square="${at}"]`),
    "The winner is",
  ],
  ["animals", "Play with the zoo", "Yes", "Not sure", "No", "4 of 20"],
  ["carpet/mend", "@.swatches .lit", "@.pointed rect", "That one is done"],
  ["carpet", "@.swatch", "@.swatch", "@.swatch", "@.swatch", "Matches found"],
  ["carpet/hunt", "Start a hunt", "Ready", "Tap each place"],
  ["", "Continue"],
];

for (const { name, driver, port, wanted } of BROWSERS) {
  test(`every game is played in ${name}`, async () => {
    const [site, server] = [
      await host("dist"),
      spawn(driver, [`--port=${port}`], { stdio: "ignore" }),
    ];
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass();
    const browser = await new Builder().usingServer(address).withCapabilities(wanted).build();
    try {
      await browser.manage().window().setRect({ width: 500, height: 800 });
      for (const [route, ...steps] of GAMES) {
        await browser.get("about:blank");
        await browser.get(`${site.url}#/${route}`);
        for (const step of steps.slice(0, -1)) {
          const by = step.startsWith("@")
            ? By.css(step.slice(1))
            : By.xpath(`//button[.="${step}"]`);
          const origin = await browser.wait(until.elementLocated(by), 30_000);
          // Longer than a dialog takes to slide, and than the guard against a second tap.
          await browser.sleep(500);
          // WebKit's driver cannot aim at a part of an SVG, so it is given a point.
          const [x, y] = await browser.executeScript<number[]>(
            "const { x, y, width, height } = arguments[0].getBoundingClientRect(); return [x + width / 2, y + height / 2].map(Math.round)",
            origin,
          );
          await browser.actions().move({ x, y }).click().perform();
        }
        const text = () =>
          browser.executeScript("return document.querySelector('main')?.textContent");
        await expect.poll(text, { timeout: 90_000 }).toContain(steps.at(-1));
        const picture = test.info().outputPath(`${route.replaceAll("/", "-") || "home"}.png`);
        writeFileSync(picture, await browser.takeScreenshot(), "base64");
      }
    } finally {
      await browser.quit();
      server.kill();
      site.close();
    }
  });
}
