// Drives the page as a person does: by touch on a phone, and by mouse elsewhere.
import { readFileSync } from "node:fs";
import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";

export type Point = { x: number; y: number };

/** A tap this soon after another, and this near it, may be taken for a slip. */
const [SOON_MS, NEAR] = [610, 30];

/** Where a control will be, if it has yet to come to rest. It is near everything. */
const ANYWHERE = { x: Number.NaN, y: Number.NaN };

const HELP = [
  "Hint",
  "Judge the decks",
  "Watch win",
  "Last good choice",
  "Review",
  "What lost?",
  "Can I still win?",
];

/** Puts forward the clock that the page reads from pointer events, so that no test waits for it. */
function putTapsForward(milliseconds: number): void {
  const before = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "timeStamp");
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
  const ahead = milliseconds + (before ? Reflect.get(window, "tapsAhead") : 0);
  Reflect.set(window, "tapsAhead", ahead);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    configurable: true,
    get(): number {
      return real?.call(this) + ahead;
    },
  });
}

export class Player {
  private session?: CDPSession;
  private last = { x: 0, y: 0, at: 0 };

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
    await this.page.waitForFunction(
      () => document.querySelector("main") && !document.querySelector(".loading"),
    );
    await this.rest();
  }

  /** Lets two frames pass: one for a change, and one for what measures it. */
  async rest(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
  }

  /** The control with this name: the one in the dialog, if there are two. */
  control(name: string): Locator {
    const by = (role: "button" | "link" | "radio" | "checkbox"): Locator =>
      this.page.getByRole(role, { name, exact: true });
    const fold = this.page.locator("summary").getByText(name, { exact: true });
    return by("button").or(by("link")).or(by("radio")).or(by("checkbox")).or(fold).last();
  }

  async press(...controls: (string | Locator)[]): Promise<void> {
    for (const control of controls) {
      const target = typeof control === "string" ? this.control(control) : control;
      const { isReady, ...point } = await this.middleOf(target);
      // Playwright's own tap waits for the control to be ready, which takes frames even if it is.
      if (isReady) await this.tap(point);
      else await this.aim(ANYWHERE, () => (this.hasTouch ? target.tap() : target.click()));
      if (typeof control === "string" && HELP.includes(control)) await this.consent();
    }
  }

  /** Presses these, and waits for the solitaire's deal that the worker finds. */
  async dealAnother(...controls: (string | Locator)[]): Promise<void> {
    const deal = await this.page.locator(".table").getAttribute("data-deal");
    await this.press(...controls, "New deal");
    await this.page.locator(`.table:not([data-deal="${deal}"])`).waitFor();
    await this.settle();
  }

  /** Narcotic keeps it in the menu. */
  async watchWin(): Promise<void> {
    await this.page.locator(".table").waitFor();
    if (await this.control("New").isVisible()) await this.press("Menu", "This deal");
    await this.press("Watch win");
  }

  /** Sets Narcotic's pace. */
  async pace(pace: "Quick" | "By hand"): Promise<void> {
    await this.press("Menu", pace, "Close");
  }

  /** Touches one of Narcotic's decks, and takes it. */
  async takeDeck(selector = ".ending"): Promise<void> {
    await this.press(this.page.locator(selector).first(), "Take this deck");
  }

  /** Goes ahead, if asked about something that counts as help. */
  async consent(): Promise<void> {
    if (await this.control("Go ahead").isVisible()) await this.press("Go ahead");
  }

  /** With whether a tap there would now reach the control, and the control would heed it. */
  async middleOf(target: Locator): Promise<Point & { isReady: boolean }> {
    return target.evaluate(async (it) => {
      // A tap falls where the control comes to rest, so its dialog must have slid in.
      const slides = it.closest("dialog")?.getAnimations() ?? [];
      await Promise.allSettled(slides.map((slide) => slide.finished));
      await new Promise(requestAnimationFrame);
      it.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      const isReached = it.contains(document.elementFromPoint(middle.x, middle.y));
      return { ...middle, isReady: isReached && it.ariaDisabled !== "true" };
    });
  }

  /** Takes the moment that a person takes before tapping the same place again. */
  private async aim(point: Point, tap: () => Promise<void>): Promise<void> {
    const { x, y, at } = this.last;
    const isFar = Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) >= NEAR;
    if (!isFar && Date.now() < at + SOON_MS) await this.page.evaluate(putTapsForward, SOON_MS);
    await tap();
    this.last = { ...point, at: Date.now() };
  }

  /** Taps several times, 150 ms apart by the events' own clock, however slow this machine is. */
  async drum(where: string | Locator | Point, times = 2): Promise<void> {
    const target = typeof where === "string" ? this.control(where) : where;
    await this.still();
    const { x, y } = "x" in target ? target : await this.middleOf(target);
    await this.drumAtOnce({ x, y }, times);
  }

  /** Does not wait for stillness, which never comes while a win is being watched. */
  async drumAtOnce(point: Point, times = 2): Promise<void> {
    const cdp = await this.cdp();
    await this.aim(point, async () => {
      const start = Date.now();
      for (let tap = 0; tap < times; tap++) {
        const timestamp = (start + tap * 150) / 1000;
        await this.page.waitForTimeout(Math.max(0, timestamp * 1000 - Date.now()));
        await cdp.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [point],
          timestamp,
        });
        await cdp.send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp,
        });
      }
    });
    await this.settle();
  }

  /** Waits until nothing is in motion. */
  async still(): Promise<void> {
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          (it) => it.playState !== "running" || it.effect?.getTiming().iterations === Infinity,
        ),
    );
  }

  /** Puts the page in the background, or brings it back, as far as the page can tell. */
  async hide(isHidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, isHidden);
  }

  /** The browser's Back. */
  async back(): Promise<void> {
    await this.page.goBack();
    await this.page.waitForTimeout(100);
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [name, text] of Object.entries(fields)) {
      await this.page.getByRole("textbox", { name, exact: true }).fill(text);
    }
  }

  async tap(point: Point): Promise<void> {
    await this.aim(point, () => this.tapAtOnce(point));
  }

  async tapAtOnce({ x, y }: Point): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.last = { x, y, at: Date.now() };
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
    const measure = () => this.page.locator(selector).evaluate((it) => it.getBoundingClientRect());
    let box = await measure();
    // It may have been redrawn between being found and being measured.
    for (let tries = 0; box.width === 0 && tries < 5; tries++) box = await measure();
    expect(box.width, selector).toBeGreaterThan(0);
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
    return this.page.evaluate(async () => {
      // A move is saved just after its paint.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 5)));
      return { ...localStorage };
    });
  }

  // biome-ignore lint/suspicious/noExplicitAny: each key has a format of its own.
  async saved(name: string): Promise<any> {
    return JSON.parse((await this.storage())[`parlour.${name}`]).data;
  }

  /** What the menu's shelf lists. */
  get shelf(): Locator {
    return this.dialog.locator("button.listed");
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

  /** Says no until the owl gives up. */
  async stump(): Promise<void> {
    await this.settle();
    if (await this.control("Teach me from nothing").isVisible())
      await this.press("Teach me from nothing");
    await this.settle();
    while ((await this.page.locator(".answers").count()) > 0) await this.press("No");
  }

  /** Goes through a lesson, up to where it is read back. */
  async explain(animal: string, question: string): Promise<void> {
    await this.stump();
    await this.fill({ "What animal is it?": animal });
    await this.press("Next");
    await this.stump();
    await this.fill({ "What question should I have asked?": question });
    await this.press("Next", "Yes");
  }

  /** Teaches an animal, and starts the next round. */
  async teach(animal: string, question: string): Promise<void> {
    await this.explain(animal, question);
    await this.press("That is right", "Play again");
  }
}
