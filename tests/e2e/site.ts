// A static host, which serves a build from a subfolder.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const SUBFOLDER = "/games/parlour";
/** A page of the same origin on which the app is not running. */
const BLANK = '<link rel="icon" href="data:,">';

/** The build under test. `scripts/test dev` names the development build. */
export const BUILT = process.env.SITE ?? "dist";

export type Site = { url: string; close: () => void };

export async function host(folder: string): Promise<Site> {
  const serve = sirv(folder, { dev: true, brotli: true });
  const waiting: ServerResponse[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    // Two tabs that ask for this are answered at the same instant.
    if (path.startsWith("/meeting")) {
      if (waiting.push(response) === 2) for (const held of waiting.splice(0)) held.end();
      return;
    }
    if (path === "/") return void response.setHeader("content-type", "text/html").end(BLANK);
    // GitHub Pages leaves out whatever starts with an underscore or a dot.
    if (!path.startsWith(`${SUBFOLDER}/`) || /\/[_.]/.test(path))
      return void response.writeHead(404).end();
    request.url = path.slice(SUBFOLDER.length);
    serve(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}/`,
    close: () => server.close().closeAllConnections(),
  };
}
