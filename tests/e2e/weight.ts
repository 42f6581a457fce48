import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

export type Weight = { html: number; js: number; wasm: number; total: number };

/** The page, its script and its wasm, each compressed with brotli at its best. */
export function firstScreenBytes(folder: string): Weight {
  const [html, js, wasm] = [/^index\.html$/, /-.*\.js$/, /-.*\.wasm$/].map((name) => {
    const files = readdirSync(folder).filter((file) => name.test(file));
    if (files.length !== 1) throw new Error(`${folder} has ${files.length} files like ${name}`);
    return brotliCompressSync(readFileSync(`${folder}/${files[0]}`)).length;
  });
  return { html, js, wasm, total: html + js + wasm };
}
