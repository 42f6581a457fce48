// "You guess": its wall, a child's own words, and the album.
import { expect, test } from "./fixtures";
import type { Player } from "./player";

/** Its animal is the dog. */
const WALL = "animals/riddle/wall/7";

const standing = ({ page }: Player) => page.locator(".portraits > button:not(.down)");
const tries = ({ page }: Player) => page.locator(".portraits > p");
const latest = ({ page }: Player) => page.locator(".latest");
const ideas = ({ page }: Player) => page.locator(".ideas");

async function type(player: Player, words: string): Promise<void> {
  if (!(await player.dialog.isVisible())) await player.press("My words");
  await player.fill({ "An animal, or a question": words });
}

test("answers fold the wall down, and the animal goes in the album @desktop", async ({
  player,
  page,
}) => {
  await player.open(WALL);
  await expect(standing(player)).toHaveCount(24);
  await player.press("Does it have four legs?");
  await player.reload();
  await expect(tries(player)).toHaveText("Tries left: 6");
  await player.press("owl, folded down");
  await expect(player.status).toHaveText("Out, since you asked: Does it have four legs? Yes.");
  await player.press("lion", "Cancel", "lion", "Is it a lion?");
  await expect(player.control("lion, folded down")).toBeVisible();
  await player.press("dog", "Is it a dog?");
  await expect(page.locator(".bubble")).toContainText(/Your tries: 3. Mine: [56].*You beat me!/);
  await expect(page.locator(".owl")).toHaveClass(/gloating/);
  await player.press("Album");
  await expect(page.locator(".page h2")).toHaveText("1 of 85 animals");
  await expect(page.locator(".album li:not(.gap)")).toContainText(["dog"]);
  await expect(page.locator(".album .gap")).toHaveCount(84);
});

test("at the harder level the player folds them down", async ({ player }) => {
  await player.open(WALL);
  await player.press("Menu", "I do (harder)", "Close", "Does it have four legs?");
  await expect(standing(player)).toHaveCount(24);
  await player.press("owl", "fly", "fly, folded down");
  await player.drum("eagle");
  await player.reload();
  await expect(standing(player)).toHaveCount(22);
  await player.press("Tries left: 6");
  await expect(player.dialog).toContainText("Does it have four legs? Yes");
  await player.press("Close", "Guess", "dog", "Is it a dog?");
  await expect(latest(player)).toContainText("Yes, a dog!");
});

test("typed words are shown as understood, and cost nothing until they are tapped", async ({
  player,
  page,
}) => {
  await player.open(WALL);
  await type(player, "can it fly");
  await expect(ideas(player).getByRole("button")).toHaveText(["Can it fly?"]);
  await page.keyboard.press("Enter");
  await expect(tries(player)).toHaveText("Tries left: 7");
  await player.press(ideas(player).getByRole("button"));
  await expect(latest(player)).toHaveText("No");
  for (const [words, said] of [
    ["can it fly", "You have asked that: Can it fly? No."],
    ["is it a hyena", "I do not see a hyena on the wall."],
    ["xylophone", "I do not understand that."],
    ["is it not a bird", "I cannot answer that."],
    ["is it brown", "I understood:"],
  ]) {
    await type(player, words);
    await expect(ideas(player)).toContainText(said);
  }
  await player.press(ideas(player).getByRole("button"));
  await expect(latest(player)).toHaveText("It varies. That one is free!");
  await expect(tries(player)).toHaveText("Tries left: 6");
  await type(player, "puppy");
  await player.press("Is it a dog?");
  await expect(latest(player)).toContainText("Yes, a dog!");
});

test("the album keeps what was taught and what stumped the owl", async ({ player, page }) => {
  await player.open("animals");
  await player.teach("cat", "Does it purr?");
  await player.teach("<b>quokka</b>", "Does it smile?");
  await player.stump();
  await player.fill({ "What animal is it?": "A Cat" });
  await player.press("Next", "Album");
  await expect(page.locator(".album li:not(.gap)")).toHaveText([/cat⭐🎓/, /<b>quokka<\/b>🎓/]);
  await player.press("Menu", "Empty the album", "Empty the album");
  await expect(page.locator(".album li:not(.gap)")).toHaveCount(0);
});

test.describe("in Spanish", () => {
  test.use({ locale: "es" });

  test("the wall is the same, and a child's words are understood", async ({ player, page }) => {
    await player.open(WALL);
    await player.press("Escribir");
    await player.fill({ "Un animal, o una pregunta": "es un perrito" });
    await player.press("¿Es un perro?", "Álbum");
    await expect(page.locator(".album li:not(.gap)")).toContainText(["perro"]);
    expect(await player.saved("animals.album")).toEqual([{ animal: "dog", feats: ["found"] }]);
  });
});
