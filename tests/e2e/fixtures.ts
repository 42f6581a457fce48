import { test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { BUILT, host, type Site } from "./site";

export { expect };

type Fixtures = { player: Player; secondTab: () => Promise<Player>; errors: string[] };

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await host(BUILT);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // Any console error, uncaught exception or request to another origin fails the test.
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) errors.push(request.url());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  player: ({ page, site, hasTouch }, use) => use(new Player(page, site.url, hasTouch)),

  secondTab: ({ context, site, hasTouch }, use) =>
    use(async () => new Player(await context.newPage(), site.url, hasTouch)),
});
