// From a cold link to a first move, on Lighthouse's slow 4G phone.
import { type Browser, test } from "@playwright/test";
import { PHONE } from "../../playwright.config";
import { host } from "../../tests/e2e/site";
import { compressedCopy } from "../../tests/e2e/weight";
import { report } from "./probe";
import { ROUND_TRIP_MS, slowLineTo } from "./slow-line";

/** The line leaves out the name's look-up, TCP and TLS, so they are added. */
const CONNECTING_MS = 3 * ROUND_TRIP_MS;
const RUNS = 5;

/** A route, the control of its first move, and what then shows, if not just any change. */
const MOVES = [
  ["narcotic", ".controls > .primary"],
  ["puzzles", ".ending"],
  ["klondike", ".controls > .primary"],
  ["spider", ".controls > .primary"],
  ["tictactoe", ".rivals button"],
  ["carpet/mend", ".swatches .lit"],
  ["animals", ".controls button"],
  ["animals", ".controls .primary", ".answers"],
];

/** Runs in the page. Presses the control as soon as it is drawn, and times the paint that follows. */
function pressAtOnce([control, result]: string[]): void {
  const painted = (): Promise<unknown> =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const play = async (): Promise<number> => {
    while (!document.querySelector(control)) await painted();
    await painted();
    const before = document.querySelector("main")?.innerHTML;
    document.querySelector<HTMLElement>(control)?.click();
    const hasMoved = (): unknown =>
      result
        ? document.querySelector(result)
        : document.querySelector("main")?.innerHTML !== before;
    do await painted();
    while (!hasMoved());
    return performance.now();
  };
  Object.assign(window, { moved: play() });
}

async function timeVisit(browser: Browser, address: string, selectors: string[]): Promise<number> {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(pressAtOnce, selectors);
  await page.goto(address, { waitUntil: "commit" });
  const time = await page.evaluate<number>("moved");
  await context.close();
  return CONNECTING_MS + time;
}

test("a first move from a cold link", async ({ browser }, info) => {
  const site = await host(compressedCopy(info.outputPath("site")));
  const line = await slowLineTo(site.url);
  for (const [route, ...selectors] of MOVES) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await timeVisit(browser, `${line.url}#/${route}`, selectors));
    }
    report([route, ...selectors].join(" "), times);
  }
  line.close();
  site.close();
});
