import type { Page } from "@playwright/test";

/** Controls under 44 px, and any control or text that is cut off or spills over. */
export function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const controls = root.querySelectorAll("a, button, input, textarea, [role=button]");
    const small = [...controls].filter((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return (
        Math.min(width, height) < 43.5 &&
        control.checkVisibility() &&
        !control.matches(".pile, .ultimate .square")
      );
    });
    // A table of figures may scroll sideways, as WCAG's reflow rule allows.
    const boxes = document.querySelectorAll(
      "html, .sheet:not(:has(table)), .page, .banner, .talk, button",
    );
    const cutOff = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
    const squashed = [...root.querySelectorAll("button, label")].filter(
      (box) => box.scrollHeight > box.clientHeight + 6,
    );
    const notes = [...document.querySelectorAll(".note .banner")];
    const overfull = notes.filter((note) => note.scrollHeight > note.clientHeight + 1);
    return [...small, ...cutOff, ...squashed, ...overfull].map((misfit) =>
      misfit.outerHTML.slice(0, 120),
    );
  });
}

/** Words that are broken over two lines, or that reach out of their control. */
export function brokenWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const elements = [...root.querySelectorAll(":not(svg *, .unseen, .icon > *, .bare > *)")];
    // A narrow card table keeps its title for screen readers alone.
    const isSeen = (it: Element): boolean =>
      it.checkVisibility() && getComputedStyle(it).clipPath !== "inset(50%)";
    const texts = elements.filter(isSeen).flatMap((it) => [...it.childNodes]);
    return texts.flatMap((text) => {
      const words = text instanceof Text ? [...text.data.matchAll(/\p{L}+/gu)] : [];
      const room = text.parentElement?.closest("a, button, label, h1")?.getBoundingClientRect();
      const isBroken = ({ 0: word, index }: RegExpExecArray): boolean => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, second] = range.getClientRects();
        return second ? second.top > first.top + 2 : !!room && first?.right > room.right + 1;
      };
      return words.filter(isBroken).map(([word]) => word);
    });
  });
}

/** Controls that no scrolling brings under a finger, and text that is cut off by its box. */
export function outOfReach(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const parts = root.querySelectorAll("a, button, label, select, .status, .banner p, .latest");
    const scrolled = [...document.querySelectorAll("*")].map(
      (box) => [box, box.scrollLeft, box.scrollTop] as const,
    );
    const isOut = (part: Element): boolean => {
      part.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = part.getBoundingClientRect();
      // A player cannot scroll a box that hides its overflow, though a script can.
      let isClipped = false;
      for (let box = part.parentElement; box; box = box.parentElement) {
        const { overflowY } = getComputedStyle(box);
        isClipped ||= overflowY === "hidden" && box.scrollTop > 2;
      }
      const touched = document.elementFromPoint(x + width / 2, y + height / 2);
      const isControl = part.matches("a, button, label, select");
      const isOnScreen = y + height / 2 > 0 && y + height / 2 < innerHeight;
      return height > 0 && (isClipped || !isOnScreen || (isControl && !part.contains(touched)));
    };
    const out = [...parts].filter((part) => part.checkVisibility() && isOut(part));
    for (const [box, left, top] of scrolled) box.scrollTo(left, top);
    return out.map((part) => part.outerHTML.slice(0, 120));
  });
}
