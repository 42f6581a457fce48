import { expect, test } from "./fixtures";
import type { Player } from "./player";
import { largeTree } from "./samples";

const latest = (player: Player) => player.page.locator(".latest");
const count = (player: Player) => player.page.locator(".summary b");
const outline = (player: Player) => player.page.locator(".outline bdi");

async function teachPets(player: Player) {
  await player.open("animals");
  await player.teach("dog", "Does it bark?");
  await player.press("No");
  await player.teach("elephant", "Does it have a trunk?");
}

test("it starts empty, learns, steps back, resumes and guesses @desktop", async ({
  player,
  page,
}) => {
  await player.open("animals");
  await expect(count(player)).toHaveText("0 animals");
  await player.teach("  ", "Does it bark?");
  await expect(player.status).toHaveText("A name or a question cannot be blank.");
  await teachPets(player);
  await player.press("Yes", "No");
  await player.teach("An Elephant", "Is it grey?");
  await expect(page.locator(".remark")).toContainText("Our paths parted at “Does it bark?”");
  await player.press("Step back", "Step back", "No");
  await player.reload();
  await expect(latest(player)).toHaveText("Q: Does it have a trunk?");
  await player.press("Yes");
  await expect(latest(player)).toHaveText("Is it an elephant?");
  await player.press("Yes");
  await expect(latest(player)).toHaveText("I guessed it!");
  await expect(count(player)).toHaveText("2 animals");
});

test("it is taught and played by keyboard alone @desktop", async ({ player, page }) => {
  await player.open("animals");
  while ((await page.locator("input:focus").count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.type("owl");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Does it hoot?\n");
  for (const next of ["Is it an owl?", "I guessed it!"]) {
    await expect(player.control("Yes")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(latest(player)).toHaveText(next);
  }
  await expect(player.control("Play again")).toBeFocused();
});

test("every mending can be undone, forgetting too", async ({ player, page }) => {
  await teachPets(player);
  await player.press("Tree");
  await player.tap(await player.at(".tree .animal >> nth=0"));
  await player.fill({ Animal: "seal" });
  await player.press("Save", "Outline", outline(player).first(), "Swap yes and no");
  await player.press(
    outline(player).getByText("elephant"),
    "Delete this animal",
    "Delete this animal",
  );
  await player.press(outline(player).getByText("seal"), "Teach an animal here");
  await player.teach("fox", "Is it red?");
  await expect(outline(player)).toContainText(["Is it red?", "fox", "seal"]);
  await player.press("Library", "Forget everything", "Forget everything");
  await expect(count(player)).toHaveText("0 animals");
  await player.press(...Array(5).fill("Undo"), "Tree", "Outline");
  await expect(outline(player)).toContainText(["Does it bark?", "dog", "trunk", "elephant"]);

  await page.evaluate(() => {
    window.print = () => {};
  });
  await player.press("Print key");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toContainText(/1.*Does it bark\?.*dog.*go to 2/s);
  await expect(page.locator(".controls")).toBeHidden();
});

test("the zoo is a tree of its own, and is searched", async ({ player, page }) => {
  await teachPets(player);
  await player.press("Library", "Load the zoo");
  await expect(count(player)).toHaveText("128 animals");
  await player.press("Tree");
  await player.fill({ Search: "PENGUIN" });
  await expect(page.locator(".tree .target")).toContainText("penguin");
  await expect(page.locator(".tree .target")).toBeInViewport();
  await player.press("Library", page.locator(".listed", { hasText: "My animals" }));
  await expect(count(player)).toHaveText("2 animals");
  await player.press("Load the zoo");
  await expect(page.locator(".summary bdi")).toHaveText("Zoo 2");
});

test("any text is shown as typed, and survives a file and a link", async ({ player, page }) => {
  const [animal, question] = ["<img src=x onerror=alert(1)>", "{0} 🐘 هل يطير؟"];
  await player.open("animals");
  await player.teach(animal, question);
  await expect(latest(player)).toHaveText(`Q: ${question}`);
  await player.press("Library");
  const [file, link] = [await player.download("Export"), await player.copy("Share a link")];
  for (const bringIn of [
    () => player.open("animals/library").then(() => player.upload("Choose a file", "a.json", file)),
    () => page.goto(link),
  ]) {
    await player.store({});
    await bringIn();
    await expect(player.dialog).toContainText(animal);
    expect(await player.storage()).toEqual({});
    await player.press("Add as a new tree", "Yes");
    await expect(latest(player)).toHaveText(`Is it a ${animal}?`);
    await player.press("Tree");
    await expect(page.locator(".tree")).toContainText(animal);
    await player.press("Outline");
    await expect(outline(player)).toContainText([question, animal]);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a spreadsheet is previewed with what it leaves out, or refused", async ({ player }) => {
  await player.open("animals/library");
  await player.upload("Choose a file", "big.csv", Buffer.alloc(20_000_001));
  await expect(player.status).toHaveText("The file is larger than the limit of 20 MB.");
  await player.upload("Choose a file", "a.csv", "name,fur\ndog,yes\nhen,no\ncat,y\nbat,maybe\n");
  await expect(player.status).toContainText("Row 5, column");
  expect(await player.storage()).toEqual({});
  await player.press("Paste cells");
  const cells = "name\tfur\tlegs\ndog\tYES\t4\ncat\tyes\t4\nhen\tno\t2\nbee\tno\t6";
  await player.fill({ "Cells, with their row of headings": cells });
  await player.press("Read the cells");
  await expect(player.dialog).toContainText("No column tells “cat” from “dog”");
  await player.press("Add as a new tree");
  await expect(count(player)).toHaveText("3 animals");
});

test("its words can be Spanish, or come from a file", async ({ player, page }) => {
  await player.open("animals/library");
  await player.press("Español");
  await player.open("animals");
  await expect(page.locator("main")).toHaveAttribute("lang", "es");
  await expect(page.locator("main")).not.toContainText(/\b(the|is|you|Play|Rules|Yes)\b/);
  await player.open("animals/library");
  await player.press("English");
  await player.upload("Load a .properties file", "a.properties", "\ufeffgiveup: Arr\\\r\n  gh!");
  await expect(page.locator(".page")).toContainText(/fall back to English: .*think/);
  await player.open("animals");
  await player.reload();
  await expect(latest(player)).toHaveText("Arrgh!");
});

test("two tabs never lose each other's animals", async ({ player, secondTab }) => {
  const other = await secondTab();
  await player.open("animals");
  await other.open("animals");
  await other.fill({ "What animal is it?": "cat" });
  await player.teach("dog", "Does it bark?");
  await other.press("No");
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
    while ((await latest(player).textContent())?.startsWith("Q:")) await player.press("Yes");
    await player.press("No");
    await player.teach("yeti", "Is it a myth?");
    await expect(count(player)).toHaveText("10001 animals");
    await player.press("Tree", "Unfold all");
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
  await player.upload("Choose a file", "large.json", file);
  await player.press("Add as a new tree");
  await expect(player.status).toContainText("This tree is not saved");
  await player.press("Library");
  expect(JSON.parse(await player.download("Export")).data.nodes).toHaveLength(199_999);
});
