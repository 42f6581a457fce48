// A static host, which serves a build from a subfolder.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const SUBFOLDER = "/games/parlour";
/** A page of the same origin on which the app is not running. */
const BLANK = '<link rel="icon" href="data:,">';

export type Site = { url: string; close: () => void };

export async function host(folder: string): Promise<Site> {
  const serve = sirv(folder, { dev: true, brotli: true });
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    if (path === "/") return void response.setHeader("content-type", "text/html").end(BLANK);
    if (!path.startsWith(`${SUBFOLDER}/`)) return void response.writeHead(404).end();
    request.url = path.slice(SUBFOLDER.length);
    serve(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}/`,
    close: () => server.close().closeAllConnections(),
  };
}
