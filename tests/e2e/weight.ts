import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** The files that a first visit to a game has asked for by the time that the game has arrived. */
export async function filesFor(page: Page, site: string, game: string): Promise<string[]> {
  await page.goto("about:blank");
  await page.addInitScript(() => {
    const names = (): string[] => performance.getEntriesByType("resource").map((it) => it.name);
    const fetched = new Promise((tell) => addEventListener("parlour-arrived", () => tell(names())));
    Object.assign(window, { fetched });
  });
  await page.goto(`${site}#/${game}`);
  const addresses: string[] = await page.evaluate("window.fetched");
  const files = addresses.map((address) => address.slice(site.length));
  return ["index.html", ...files.filter((file) => /\.(js|wasm)$/.test(file))];
}

/** Each file is compressed on its own, with brotli at its best. */
export function weigh(folder: string, files: string[]): number {
  const sizes = files.map((file) => brotliCompressSync(readFileSync(`${folder}/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** Copies the build to a folder, with brotli beside each file as a good host has it. */
export function compressedCopy(folder: string): string {
  cpSync("dist", folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (/\.(html|js|wasm|csv|json)$/.test(file)) {
      writeFileSync(`${folder}/${file}.br`, brotliCompressSync(readFileSync(`${folder}/${file}`)));
    }
  }
  return folder;
}
