// The bytes of the first screen, and Lighthouse's scores on its slow 4G phone.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { test } from "@playwright/test";
import { host } from "../../tests/e2e/site";
import { compressedCopy, filesFor, weigh } from "../../tests/e2e/weight";

const CODE = /\.(html|js|wasm)$/;

function codeIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => CODE.test(file));
}

test("size", async ({ page }) => {
  const site = await host("dist");
  const print = (name: string, files: string[], folder = "dist"): void =>
    console.log(`${name}: ${weigh(folder, files)} bytes in ${files.length} files`);
  for (const route of ["tictactoe", "klondike", "carpet/mend", "narcotic", "animals"]) {
    print(route, await filesFor(page, site.url, route));
  }
  const groups = [
    "^index|parlour|parts",
    "^index|parlour|parts|chunk|split",
    "/think",
    "/importer|/think.js",
  ];
  for (const group of groups)
    print(
      group,
      codeIn("dist").filter((file) => file.match(group)),
    );
  const all = readdirSync("dist", { recursive: true, encoding: "utf8" });
  for (const group of ["^index", "zoo.json", "\\bes\\."])
    print(
      group,
      all.filter((file) => file.match(group)),
    );
  print("an empty app", codeIn("target/empty"), "target/empty");
  site.close();
});

test("Lighthouse", async ({ browserName: _ }, info) => {
  const site = await host(compressedCopy(info.outputPath("site")));
  const sandbox = process.getuid?.() === 0 ? "--no-sandbox" : "";
  const command = [
    "--yes",
    "lighthouse@12",
    site.url,
    "--output=json",
    "--no-enable-error-reporting",
  ];
  command.push(`--chrome-flags=--headless --disable-background-networking ${sandbox}`);
  const options = { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM }, maxBuffer: 1e8 };
  for (let run = 0; run < 3; run++) {
    const { categories, audits } = JSON.parse(
      (await promisify(execFile)("npx", command, options)).stdout,
    );
    const scores = ["performance", "accessibility", "best-practices"].map(
      (id) => `${id} ${Math.round(categories[id].score * 100)}`,
    );
    const timings = [
      "first-contentful-paint",
      "largest-contentful-paint",
      "total-blocking-time",
      "cumulative-layout-shift",
    ].map((id) => `${id} ${audits[id].displayValue}`);
    console.log([...scores, ...timings].join(", "));
  }
  site.close();
});
