// Runs in the page: lists its controls, presses one, and waits for all that follows from it.

export type Control = { name: string; isDisabled: boolean };
/** What can be pressed now: in the dialog with this title, or else on the screen. */
export type Layer = { dialog: string | null; controls: Control[] };
export type Presser = { look(): Promise<Layer>; press(name: string): Promise<Layer> };

/** `files` has a text for each file button, by its label. */
export function installPresser(files: Record<string, string>): void {
  /** Rows that differ only in what they show are one control. */
  const ROWS = [
    ".listed",
    ".trap",
    ".ending",
    ".offers .primary",
    ".offers button",
    ".portraits > button",
    ".portraits p button",
    ".ideas button",
    ".found button",
    "select",
  ];
  ROWS.push(".outline .question button", ".outline .animal button", ".outline button");
  const GAME_PIECES = "[data-square], .swatches *, .palette > :not(.icon)";

  let seed = 1;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) {
      seed = (seed * 48_271) % 2_147_483_647;
      bytes[index] = seed;
    }
    return array;
  };
  window.print = () => {};
  // A change of language is not followed: the search reads only English.
  addEventListener("parlour-reload", (event) => {
    event.stopImmediatePropagation();
    window.name = "";
  });
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

  // What the page is waiting for: a worker's questions by their tickets, and downloads.
  const awaited = new Set<unknown>();
  const realFetch = fetch;
  window.fetch = (...request) => {
    const response = realFetch(...request);
    const whole = response.then((it) => it.clone().blob());
    awaited.add(whole);
    whole.finally(() => awaited.delete(whole)).catch(() => {});
    return response;
  };
  window.Worker = class extends Worker {
    readonly tickets = new Set<string>();
    constructor(script: string | URL, options?: WorkerOptions) {
      super(script, options);
      this.addEventListener("message", ({ data }) => typeof data === "string" && this.note(data));
    }
    note(message: string, isQuestion = false): void {
      this.tickets[isQuestion ? "add" : "delete"](message.split(" ", 1)[0]);
      awaited[this.tickets.size > 0 ? "add" : "delete"](this);
    }
    override postMessage(message: string): void {
      this.note(message, !/^\d+ $/.test(message));
      super.postMessage(message);
    }
    override terminate(): void {
      awaited.delete(this);
      super.terminate();
    }
  };

  const nameOf = (control: Element): string => {
    const row = ROWS.find((selector) => control.matches(selector));
    const legend = control.closest("fieldset")?.querySelector("legend")?.textContent;
    const text = control.getAttribute("aria-label") ?? control.textContent?.trim();
    return row ?? `${legend ? `${legend}: ` : ""}${text}`;
  };
  const controls = (): HTMLElement[] => {
    const dialog = document.querySelector("dialog[open]");
    const all = (dialog ?? document).querySelectorAll<HTMLElement>(
      `button, select, label:has([type=radio], [type=checkbox], [type=file])${dialog ? ", a" : ""}`,
    );
    return [...all].filter((it) => !it.matches(GAME_PIECES));
  };
  const isDisabled = (control: Element): boolean => control.ariaDisabled === "true";

  const look = async (): Promise<Layer> => {
    for (let quietFrames = 0; quietFrames < 2; ) {
      await new Promise(requestAnimationFrame);
      if ("stopped" in document.documentElement.dataset) throw new Error("Parlour has stopped");
      const isBusy = awaited.size > 0 || document.querySelector(".loading, progress");
      quietFrames = isBusy ? 0 : quietFrames + 1;
    }
    return {
      dialog: document.querySelector("dialog[open] h2")?.textContent ?? null,
      controls: controls().map((it) => ({ name: nameOf(it), isDisabled: isDisabled(it) })),
    };
  };

  const press = async (name: string): Promise<Layer> => {
    const find = () => controls().find((it) => nameOf(it) === name && !isDisabled(it));
    // Some come a moment later by design, as after the computer's move or the applause.
    for (let frame = 0; !find() && frame < 300; frame++) await look();
    const control = find();
    if (!control) throw new Error(`“${name}” cannot be reached`);
    const fields = control.closest("form")?.querySelectorAll(".field > :last-child") ?? [];
    for (const field of fields as NodeListOf<HTMLInputElement>) {
      field.value ||= `${seed++ % 1000}`;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const picker = control.querySelector<HTMLInputElement>("[type=file]");
    if (picker) {
      const chosen = new DataTransfer();
      chosen.items.add(new File([files[name]], "chosen.txt"));
      picker.files = chosen.files;
      picker.dispatchEvent(new Event("change", { bubbles: true }));
      await chosen.files[0]?.text();
      await look();
    } else if (control instanceof HTMLSelectElement) {
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      control.click();
    }
    return look();
  };

  Object.assign(window, { presser: { look, press } satisfies Presser });
}
