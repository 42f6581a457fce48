// A line as slow as Lighthouse's 4G. Chromium's own throttling would not reach the workers.
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Site } from "../../tests/e2e/site";

export const ROUND_TRIP_MS = 150;
const BYTES_A_MILLISECOND = (1.6 * 1024 * 1024) / 8 / 1000;
const PACKET = 1460;

/** All its connections share the line, a packet each in turn. */
export async function slowLineTo(url: string): Promise<Site> {
  const address = new URL(url);
  const port = Number(address.port);
  const waiting = new Map<Socket, Buffer>();
  const later = (work: () => void): unknown => setTimeout(work, ROUND_TRIP_MS / 2);
  const server = createServer({ noDelay: true }, (browser) => {
    const host = connect({ port, host: address.hostname, noDelay: true });
    browser.on("data", (data) => later(() => host.write(data)));
    host.on("data", (data: Buffer) =>
      later(() => waiting.set(browser, Buffer.concat([waiting.get(browser) ?? Buffer.of(), data]))),
    );
    for (const end of [browser, host]) end.on("error", () => {});
    browser.on("close", () => host.destroy());
  });
  let sentUntil = 0;
  const sending = setInterval(() => {
    // Setting a socket again puts it at the back of the queue.
    for (const [browser, data] of waiting) {
      if (sentUntil > performance.now()) return;
      waiting.delete(browser);
      if (browser.destroyed) continue;
      browser.write(data.subarray(0, PACKET));
      sentUntil += Math.min(PACKET, data.length) / BYTES_A_MILLISECOND;
      if (data.length > PACKET) waiting.set(browser, data.subarray(PACKET));
    }
    sentUntil = Math.max(sentUntil, performance.now());
  }, 1);
  await new Promise<void>((listening) => server.listen(0, address.hostname, listening));
  address.port = String((server.address() as AddressInfo).port);
  const close = (): void => {
    clearInterval(sending);
    server.close();
  };
  return { url: address.href, close };
}
