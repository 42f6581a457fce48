import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { largeTree } from "./samples";

const latest = (player: Player) => player.page.locator(".latest");
const count = (player: Player) => player.page.locator(".summary b");
const outline = (player: Player) => player.page.locator(".outline bdi");

async function teachPets(player: Player) {
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await player.teach("elephant", "Does it have a trunk?");
}

/** Answers as the zoo's table does, but for the questions at these turns. */
async function thinkOf(player: Player, animal: string, slips: number[] = []) {
  const [head, ...rows] = readFileSync("public/zoo.csv", "utf8").split("\n");
  const questions = (head.match(/"[^"]+"|[^,]+/g) ?? []).map((it) => it.replaceAll('"', ""));
  const facts = rows.find((row) => row.startsWith(`${animal},`))?.split(",") ?? [];
  for (let turn = 0; (await player.page.locator(".answers").count()) > 0; turn++) {
    const asked = (await latest(player).textContent()) ?? "";
    const isGuess = (await player.page.locator(".caption").textContent())?.startsWith("Guess");
    const fact = isGuess
      ? asked.endsWith(` ${animal}?`)
        ? "y"
        : "n"
      : facts[questions.indexOf(asked)];
    await player.press(
      fact === "varies" ? "Not sure" : (fact === "y") !== slips.includes(turn) ? "Yes" : "No",
    );
    await player.settle();
  }
}

test("a newcomer plays with the zoo, slips, and settles the disagreement @desktop", async ({
  player,
  page,
}) => {
  await player.open("animals");
  await player.press("Play with the zoo");
  await expect(page.locator(".caption")).toHaveText("Question 1 of 20");
  await thinkOf(player, "unicorn", [0]);
  await expect(latest(player)).toHaveText(/^You said that a unicorn .* I thought/);
  await expect(page.locator(".bubble")).toContainText("🦄");
  await player.reload();
  await player.press("The owl is right");
  await expect(latest(player)).toHaveText("I guessed it!");
  await expect(page.locator(".score")).toHaveText("Owl 1 · You 0");
});

test("teaching asks one thing at a time, and outlasts a reload @desktop", async ({
  player,
  page,
}) => {
  await player.open("animals");
  await player.press("Teach me from nothing", "Next");
  await expect(player.status).toHaveText("A name or a question cannot be blank.");
  await expect(page.locator("form .by-field")).toHaveText("A name or a question cannot be blank.");
  await player.teach("dog", "does it bark");
  await player.explain("unicorn", "is it magic.");
  await player.reload();
  await expect(latest(player)).toHaveText("Is it magic? Yes for a unicorn.");
  await player.press("That is right", "Play again", "No", "Step back");
  await expect(latest(player)).toHaveText("Does it bark?");
  await player.stump();
  await player.fill({ "What animal is it?": "A Dog" });
  await player.press("Next");
  await expect(latest(player)).toHaveText(
    "You said that a dog does not bark. I thought otherwise.",
  );
  await player.press("Play again");
  await player.stump();
  await player.press("Skip");
  await expect(count(player)).toHaveText("2 animals");
  await expect(page.locator(".score")).toHaveText("Owl 0 · You 3");
});

test("the classic game guesses once, and takes no doubt", async ({ player, page }) => {
  await teachPets(player);
  await player.press("Menu", "Classic", "Close");
  await player.reload();
  await expect(player.control("Not sure")).toHaveCount(0);
  await player.press("Yes", "No");
  await expect(page.locator(".bubble")).toContainText("I give up.");
});

test("it is taught and played by keyboard alone, and Enter chooses no answer @desktop", async ({
  player,
  page,
}) => {
  const field = page.locator(".controls input");
  await player.open("animals");
  await player.control("Teach me from nothing").press("Enter");
  for (const typed of ["owl\n", "Does it hoot?\n"]) {
    await expect(field).toBeFocused();
    await expect(field).toHaveValue("");
    await page.keyboard.type(typed);
  }
  await expect(page.locator(".controls [data-focus]")).toBeFocused();
  for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
  for (const next of ["Yes", "That is right", "Play again", "Yes", "Yes"]) {
    await expect(player.control(next)).toBeFocused();
    await page.keyboard.press("Enter");
    await player.settle();
  }
  await expect(latest(player)).toHaveText("I guessed it!");
});

test("questions are read aloud, only by a voice on the device", async ({ player, page }) => {
  await page.addInitScript(() => {
    const voices = [false, true].map((localService) => ({ lang: "en-GB", localService }));
    Object.assign(window, {
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
    speechSynthesis.getVoices = () => voices as SpeechSynthesisVoice[];
    speechSynthesis.speak = ({ text, voice }) =>
      sessionStorage.setItem("said", `${voice?.localService} ${text}`);
  });
  await teachPets(player);
  expect(await page.evaluate(() => sessionStorage.said)).toBeUndefined();
  await player.press("Read aloud", "No");
  await expect
    .poll(() => page.evaluate(() => sessionStorage.said))
    .toBe("true Does it have a trunk?");
});

test("an animal's facts are changed, and it is moved, from its place in the tree", async ({
  player,
  page,
}) => {
  await teachPets(player);
  await player.press(
    "Menu",
    "Tree",
    "Outline",
    outline(player).getByText("elephant"),
    "What I know of it",
  );
  await page.getByLabel("Does it bark?").last().selectOption("Yes");
  await player.press("Close");
  await expect(outline(player)).toContainText([
    "bark",
    "trunk",
    "elephant",
    "dog",
    "(nothing yet)",
  ]);
  await player.press(outline(player).getByText("elephant"), "Move it", "No");
  await expect(outline(player)).toContainText(["bark", "dog", "elephant"]);
  await player.press(outline(player).first(), "Swap yes and no");
  await expect(player.dialog).toContainText(/will answer Yes: elephant.*will answer No: dog/);
});

test("every mending can be undone, forgetting too", async ({ player, page }) => {
  await teachPets(player);
  await player.press("Menu", "Tree");
  await player.tap(await player.at(".tree .animal >> nth=0"));
  await player.fill({ Animal: "seal" });
  await player.press(
    "Save",
    "Outline",
    outline(player).first(),
    "Swap yes and no",
    "Swap yes and no",
  );
  await player.press(
    outline(player).getByText("elephant"),
    "Delete this animal",
    "Delete this animal",
  );
  await player.press(outline(player).getByText("seal"), "Teach an animal here");
  await player.explain("fox", "Is it red?");
  await player.press("That is right");
  await expect(outline(player)).toContainText(["Is it red?", "fox", "seal"]);
  await player.press("Menu", "Library", "Forget everything", "Forget everything");
  await expect(count(player)).toHaveText("0 animals");
  await player.press(...Array(5).fill("Undo"), "Menu", "Tree", "Outline");
  await expect(outline(player)).toContainText(["Does it bark?", "dog", "trunk", "elephant"]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toContainText(/1.*Does it bark\?.*dog.*go to 2/s);
  await expect(page.locator(".controls")).toBeHidden();
});

test("the zoo is a tree of its own, and is searched", async ({ player, page }) => {
  await teachPets(player);
  await player.press("Menu", "Library", "Load the zoo");
  await expect(count(player)).toHaveText(/^3\d\d animals$/);
  await player.press("Menu", "Tree");
  await player.fill({ Search: "PENGUIN" });
  await expect(page.locator(".tree .target")).toContainText("penguin");
  await expect(page.locator(".tree .target")).toBeInViewport();
  await player.press("Menu", "Library", page.locator(".listed", { hasText: "My animals" }));
  await expect(count(player)).toHaveText("2 animals");
  await player.press("Load the zoo");
  await expect(page.locator(".summary bdi")).toHaveText("Zoo 2");
});

test("the zoo's tree opens whole and readable, even in the middle of a round", async ({
  player,
  page,
}) => {
  await player.open("animals");
  await player.press("Play with the zoo", "Yes", "No", "No", "No", "Menu", "Tree");
  const nodes = page.locator(".tree .question");
  await expect.poll(() => nodes.count()).toBeGreaterThan(4);
  for (const node of await nodes.all()) {
    await expect(node).toBeInViewport({ ratio: 0.99 });
    expect((await node.locator("rect").boundingBox())?.height).toBeGreaterThan(33);
  }
});

test("any text is shown as typed, and survives a file and a link", async ({ player, page }) => {
  const [animal, question] = ["<img src=x onerror=alert(1)>", "{0} 🐘 هل يطير؟"];
  await player.open("animals");
  await player.teach(animal, question);
  await expect(latest(player)).toHaveText(question);
  await player.press("Menu", "Library");
  const [file, link] = [await player.download("Export"), await player.copy("Share a link")];
  for (const bringIn of [
    () => player.open("animals/library").then(() => player.upload("Import a file", "a.json", file)),
    () => page.goto(link).then(() => player.reload()),
    async () => {
      await player.open("data");
      await player.fill({ "Paste a link": `Look (${link}).` });
      await player.press("Open it");
    },
  ]) {
    await player.store({});
    await bringIn();
    await expect(player.dialog).toContainText(animal);
    expect(await player.storage()).toEqual({});
    await player.press("Add as a new tree", "Yes");
    await expect(latest(player)).toHaveText(`Is it a ${animal}?`);
    await player.press("Menu", "Tree");
    await expect(page.locator(".tree")).toContainText(/<img src=x ?onerror=alert\(1\)>/);
    await player.press("Outline");
    await expect(outline(player)).toContainText([question, animal]);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a spreadsheet is previewed with what it leaves out, or refused", async ({ player }) => {
  await player.open("animals/library");
  await player.upload("Import a file", "big.csv", Buffer.alloc(20_000_001));
  await expect(player.status).toHaveText("The file is larger than the limit of 20 MB.");
  await player.upload("Import a file", "a.csv", "name,fur\ndog,yes\nhen,no\ncat,y\nbat,mabye\n");
  await expect(player.dialog).toContainText("Row 5, column");
  expect(await player.storage()).toEqual({});
  await player.press("Close", "More", "Paste cells or a link");
  const cells = "name\tfur\tlegs\ndog\tYES\t4\ncat\tyes\t4\nhen\tno\t2\nbee\tno\t6";
  await player.fill({ "Cells with their row of headings, or a link": cells });
  await player.press("Read it");
  await expect(player.dialog).toContainText("kept as look-alikes: cat");
  await player.press("Add as a new tree");
  await expect(count(player)).toHaveText("4 animals");
});

test("the teacher names the animals' column, leaves one out and flips a pair @desktop", async ({
  player,
  page,
}) => {
  await player.open("animals/library");
  await player.upload("Import a file", "a.csv", "Latin,Local,Big?\nUrsus,Bär,%\nMus,Maus,@");
  await expect(player.dialog).toContainText("Either “Latin” or “Local” could name the animals.");
  await page.getByLabel("B: Local").selectOption("Names");
  await expect(player.dialog).toContainText("Bär, Maus");
  await page.getByLabel("A: Latin").selectOption("Left out");
  await expect(player.dialog).toContainText("Its first questions: Big: %?");
  await page.getByLabel("C: Big?").selectOption("Yes or no");
  await expect(player.dialog).toContainText("Its first questions: Big?");
  await player.press("“%” means Yes, “@” means No · Flip");
  await player.control("“@” means Yes, “%” means No · Flip").waitFor();
  await player.press("Add as a new tree", "Yes");
  await expect(latest(player)).toHaveText("Is it a Maus?");
});

test("its words can come from a file", async ({ player, page }) => {
  await player.open("animals/library");
  await player.press("More");
  await player.upload("Load a .properties file", "a.properties", "\ufeffowl.offer: Arr\\\r\n  gh!");
  await expect(page.locator(".page")).toContainText(/fall back to English: .*think/);
  await player.open("animals");
  await player.reload();
  await expect(latest(player)).toHaveText("Arrgh!");
});

test("two tabs never lose each other's animals @slow", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("animals");
  await other.open("animals");
  await other.stump();
  await other.fill({ "What animal is it?": "cat" });
  await player.teach("dog", "Does it bark?");
  await other.stump();
  await expect(other.page.getByLabel("What animal is it?")).toHaveValue("cat");
  await other.teach("cat", "Does it purr?");
  await player.press("Yes", "No");
  await player.teach("seal", "Does it swim?");
  await other.reload();
  for (const tab of [player, other]) await expect(count(tab)).toHaveText("3 animals");
});

for (const shape of ["chain", "balanced"] as const) {
  test(`10,000 animals, ${shape}, are played, taught, searched and drawn`, async ({
    player,
    page,
  }) => {
    await player.store(largeTree(10_000, shape));
    await player.open("animals");
    await player.press("Not sure", "Step back", "Menu", "Classic", "Close");
    while ((await latest(player).textContent())?.startsWith("Below")) await player.press("Yes");
    await player.teach("yeti", "Is it a myth?");
    await expect(count(player)).toHaveText("10001 animals");
    await player.press("Menu", "Tree", "Unfold all");
    await player.fill({ Search: "beast 9999" });
    await expect(page.locator(".tree .target")).toBeInViewport();
    expect(await page.locator(".tree *").count()).toBeLessThan(500);
    await player.press("Outline");
    await expect(page.locator(".outline .target")).toContainText("beast 9999");
  });
}

test("a tree too large for storage says so, and can be exported", async ({ player }) => {
  const [file] = Object.values(largeTree(100_000, "chain"));
  await player.open("animals/library");
  await player.upload("Import a file", "large.json", file);
  await player.press("Add as a new tree");
  await expect(player.status).toContainText("This tree is not saved");
  await player.press("Menu", "Library");
  expect(JSON.parse(await player.download("Export")).data.nodes).toHaveLength(199_999);
});

test("a large table shows its progress, and Cancel ends the work", async ({ player, page }) => {
  const cells = (row: number) =>
    Array.from({ length: 90 }, (_, n) => ((row * 31 + n) % (n + 2)) % 2);
  const rows = Array.from({ length: 100_000 }, (_, row) => `a${row},${cells(row)}`);
  const header = `animal,${Array.from({ length: 90 }, (_, n) => `q${n}`)}`;
  await player.open("animals/library");
  const started = page.waitForEvent("worker");
  const buffer = Buffer.from([header, ...rows].join("\n"));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  const ended = (await started).waitForEvent("close");
  await expect(page.locator("progress")).toHaveAttribute("value", /^[1-9]/);
  await player.press("Cancel");
  await ended;
  await expect(page.locator(".page .listed")).toHaveCount(1);
});
