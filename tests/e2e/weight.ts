import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** The page, its script and its wasm, each compressed with brotli at its best. */
export function firstScreenBytes(folder: string): number {
  const files = readdirSync(folder).filter((file) => /^index\.html$|-.*\.(js|wasm)$/.test(file));
  if (files.length !== 3) throw new Error(`${folder} does not hold one build: ${files}`);
  const sizes = files.map((file) => brotliCompressSync(readFileSync(`${folder}/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size);
}
