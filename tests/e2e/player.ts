// Drives the page as a person does: by touch on a phone, and by mouse elsewhere.
import { readFileSync } from "node:fs";
import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";

export type Point = { x: number; y: number };

export class Player {
  private session?: CDPSession;

  constructor(
    readonly page: Page,
    readonly url: string,
    readonly hasTouch: boolean,
  ) {}

  get status(): Locator {
    return this.page.locator("main > .status");
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  async open(route: string): Promise<void> {
    await this.page.goto(`${this.url}#/${route}`);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until what was done has been drawn. */
  async settle(): Promise<void> {
    await this.page.locator("main").waitFor();
    await this.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
  }

  /** The control with this name: the one in the dialog, if there are two. */
  control(name: string): Locator {
    const by = (role: "button" | "link" | "radio" | "checkbox"): Locator =>
      this.page.getByRole(role, { name, exact: true });
    return by("button").or(by("link")).or(by("radio")).or(by("checkbox")).last();
  }

  async press(...controls: (string | Locator)[]): Promise<void> {
    for (const control of controls) {
      const target = typeof control === "string" ? this.control(control) : control;
      await (this.hasTouch ? target.tap() : target.click());
    }
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [name, text] of Object.entries(fields)) {
      await this.page.getByRole("textbox", { name, exact: true }).fill(text);
    }
  }

  async tap({ x, y }: Point): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async cdp(): Promise<CDPSession> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session;
  }

  async touch(phase: "Start" | "Move" | "End" | "Cancel", ...points: Point[]): Promise<void> {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    const type = `touch${phase}` as const;
    await (await this.cdp()).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Drags without letting go. */
  async carry(from: Point, to: Point, steps = 2): Promise<void> {
    const { mouse } = this.page;
    if (this.hasTouch) await this.touch("Start", from);
    else await mouse.move(from.x, from.y).then(() => mouse.down());
    for (let step = 1; step <= steps; step++) {
      const along = (axis: "x" | "y"): number =>
        from[axis] + ((to[axis] - from[axis]) * step) / steps;
      if (this.hasTouch) await this.touch("Move", { x: along("x"), y: along("y") });
      else await mouse.move(along("x"), along("y"));
    }
  }

  async drag(from: Point, to: Point, steps = 2): Promise<void> {
    await this.carry(from, to, steps);
    await (this.hasTouch ? this.touch("End") : this.page.mouse.up());
  }

  /** A point in an element, given as fractions of its width and height. */
  async at(selector: string, across = 0.5, down = 0.5): Promise<Point> {
    const box = await this.page.locator(selector).evaluate((it) => it.getBoundingClientRect());
    // It was redrawn between being found and being measured.
    if (box.width === 0) return this.at(selector, across, down);
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  /** The middle of a carpet's square, counted from 0. */
  square(x: number, y: number): Promise<Point> {
    return this.page.locator(".cloth > g[transform]").evaluate(
      (cloth: SVGGraphicsElement, middle) => {
        const { x, y } = DOMPoint.fromPoint(middle).matrixTransform(cloth.getScreenCTM() ?? {});
        return { x, y };
      },
      { x: x + 0.5, y: y + 0.5 },
    );
  }

  figure(label: string): Locator {
    return this.page.locator(`.stats dt:text-is("${label}") + dd`);
  }

  /** The names of all that is on a card table or a board. */
  table(): Promise<(string | null)[]> {
    const parts = this.page.locator("[data-pile], [data-square]");
    return parts.evaluateAll((all) => all.map((part) => part.getAttribute("aria-label")));
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  // biome-ignore lint/suspicious/noExplicitAny: each key has a format of its own.
  async saved(name: string): Promise<any> {
    return JSON.parse((await this.storage())[`parlour.${name}`]).data;
  }

  /** Puts these in the place of all that is stored, while the app is not running. */
  async store(entries: Record<string, string>): Promise<void> {
    await this.page.goto(new URL("/", this.url).href);
    await this.page.evaluate((entries) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
    }, entries);
  }

  async upload(label: string, name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel(label).setInputFiles(file);
  }

  async download(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path(), "utf8");
  }

  async copy(button: string): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.press(button);
    await expect(this.status).toContainText("is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async teach(animal: string, question: string): Promise<void> {
    await this.fill({
      "What animal is it?": animal,
      "What question should I have asked?": question,
    });
    await this.press("Teach me");
  }
}
