// Presses every control of every screen, menu and dialog, and gives each answer to each question.
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { installPresser, type Layer, type Presser } from "./presser";
import { AREAS, FILES, type Start } from "./starts";

declare const presser: Presser;

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

/** These come only after a game played out or a turn taken. The today, carpet and friends specs press them. */
const AFTER_PLAY = ["Go back, for a star", "Race again", "Send your answer", "Send your move"];

function sourceOf(path: string): string {
  if (statSync(path).isFile()) return readFileSync(path, "utf8");
  return readdirSync(path)
    .map((name) => sourceOf(`${path}/${name}`))
    .join("");
}

/** The controls that the source names: a list that owes nothing to what the search came upon. */
function controlsIn(paths: string[]): string[] {
  const source = paths.map((path) => sourceOf(`src/web/${path}`)).join("");
  const messages = readFileSync("public/animals.properties", "utf8");
  const message = (key: string) => messages.split(`\n${key} = `)[1]?.split("\n")[0] ?? key;
  const control = /(?:<(?:Button|FileButton|Toggle)\s+label=|\.toggle\()t\("([^"]+)"\)/g;
  const answer = /Confirmation::new\(.*t\("([^"]+)"\)\)/g;
  return [
    ...[...source.matchAll(control)].map(([, text]) => message(text)),
    ...[...source.matchAll(answer)].map(([, text]) => text),
  ];
}

/** A way to a control. `opener` tells it from the same control of a dialog opened elsewhere. */
type Way = { start: Start; presses: string[]; dialog: string | null; opener: string };

class Search {
  readonly seen = new Set<string>();
  readonly pressed = new Set<string>();
  readonly names = new Set<string>();
  private readonly ways = new Map<string, Way>();

  constructor(
    private readonly page: Page,
    private readonly url: string,
  ) {}

  async from(start: Start) {
    const presses = start.presses ?? [];
    let here = { start, presses, dialog: null, opener: presses.join() } as Way;
    let layer = await this.replay(here);
    for (;;) {
      // Going on from here saves starting again.
      const next =
        this.note(here, layer) ?? [...this.ways.keys()].find((it) => !this.pressed.has(it));
      const way = this.ways.get(next ?? "");
      if (!next || !way) return;
      const [before, name] = [way.presses.slice(0, -1), way.presses[way.presses.length - 1]];
      if (before.join() !== here.presses.join()) await this.replay({ ...way, presses: before });
      this.pressed.add(next);
      layer = await this.press(way, name);
      const isSameDialog = layer.dialog === null || general(layer.dialog) === way.dialog;
      const opener = isSameDialog ? way.opener : `${way.dialog ?? ""} > ${general(name)}`;
      here = { ...way, opener };
    }
  }

  /** Notes the way to each control that is new, and gives the first that has not been pressed. */
  private note(here: Way, { dialog, controls }: Layer): string | undefined {
    const place =
      dialog === null ? here.start.route.split("/deal")[0] : `${here.opener} > ${dialog}`;
    let first: string | undefined;
    for (const { name, isDisabled } of controls) {
      const id = general(`${place} > ${name}`);
      if (dialog !== null) this.seen.add(id);
      if (isDisabled || this.pressed.has(id)) continue;
      const way = { ...here, presses: [...here.presses, name], dialog: dialog && general(dialog) };
      if (!this.ways.has(id)) this.ways.set(id, way);
      if (first) continue;
      first = id;
      this.ways.set(id, way);
    }
    return first;
  }

  private async replay(way: Way): Promise<Layer> {
    const { route, storage = {}, script = "" } = way.start;
    await this.page.goto(new URL("/", this.url).href);
    await this.page.evaluate((storage) => {
      for (const kept of [localStorage, sessionStorage]) kept.clear();
      Object.assign(localStorage, storage);
    }, storage);
    await this.page.goto(`${this.url}#/${route}`);
    await this.page.evaluate(script);
    let layer = await this.page.evaluate(() => presser.look());
    for (const name of way.presses) layer = await this.press(way, name);
    return layer;
  }

  private async press(way: Way, name: string): Promise<Layer> {
    this.names.add(name);
    return this.page
      .evaluate((name) => presser.press(name), name)
      .catch((error) => {
        throw new Error(`${way.start.route}: ${way.presses.join(" → ")}: ${error}`);
      });
  }
}

/** Without the numbers of a deal or a count. */
function general(text: string): string {
  return text.replace(/\d+/g, "#");
}

for (const [area, { sources, starts }] of Object.entries(AREAS)) {
  const tag = area === "Narcotic" ? "" : " @slow";
  test(`every control of ${area} can be pressed${tag}`, async ({ page, site }) => {
    await page.addInitScript(installPresser, FILES);
    const search = new Search(page, site.url);
    for (const start of starts) await search.from(start);
    expect.soft([...search.seen].filter((id) => !search.pressed.has(id))).toEqual([]);
    const reached = new Set([...search.names, ...AFTER_PLAY]);
    expect(controlsIn(sources).filter((name) => !reached.has(name))).toEqual([]);
  });
}

test("every view is in one of those areas", () => {
  const covered = Object.values(AREAS).flatMap((area) => area.sources);
  // A part that cannot be fetched is tried again in parts.spec.ts, and a finished game is sent in
  // friends.spec.ts.
  const elsewhere = controlsIn(["midend/parts.rs", "midend/results.rs", "midend/sending.rs"]);
  const named = new Set([...controlsIn(covered), ...elsewhere]);
  expect(controlsIn([""]).filter((name) => !named.has(name))).toEqual([]);
  expect(named.size).toBeGreaterThan(80);
});
