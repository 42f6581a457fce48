// The bytes of the first screen, and Lighthouse's scores on its slow 4G phone.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompressSync } from "node:zlib";
import { test } from "@playwright/test";
import { host } from "../../tests/e2e/site";
import { firstScreenBytes } from "../../tests/e2e/weight";

test("size", () => {
  for (const folder of ["dist", "target/empty"]) console.log(folder, firstScreenBytes(folder));
});

test("Lighthouse", async ({ browserName: _ }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  for (const file of readdirSync(folder).filter((file) => /\.(html|js|wasm)$/.test(file))) {
    writeFileSync(`${folder}/${file}.br`, brotliCompressSync(readFileSync(`${folder}/${file}`)));
  }
  const site = await host(folder);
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
