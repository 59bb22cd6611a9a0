import assert from "node:assert/strict";
import { test } from "node:test";

import { ninefold, siteIn, texts } from "./support.js";

const site = siteIn("chromium");

/** Opens the screen with these solvers, and the longest time limit. */
async function setUp(solvers) {
  await site.open("#compare");
  await site.click(`label:has([value="${solvers}"])`);
  await site.page.select("[name=seconds]", "60");
}

test("one click races the sample, and gives the verdict, the chart and the replay", async () => {
  await site.open();
  await site.click("#try-compare");
  const report = await site.frame("#comparison");
  assert.match((await texts(report, "#verdict"))[0], /agree on \d+ puzzle/);
  const [legacy, cursor] = await texts(report, "#trials-chart .figure");
  assert.equal(legacy, cursor);
  const [before] = await texts(report, "#position");
  await report.$eval("#step", (button) => button.click());
  assert.notEqual((await texts(report, "#position"))[0], before);
});

test("every stage makes the command's trials on the user's own file", async () => {
  const file = "fixtures/two.csv";
  await setUp("stages");
  await site.choose(file);
  const report = await site.frame("#comparison");
  assert.deepEqual(await texts(report, "#verdict"), ["All 12 solvers agree on 2 puzzles."]);
  const { stdout } = ninefold("compare", file, "--solvers", "cursor,legacy", "--format", "json");
  const own = JSON.parse(stdout).filter(({ solver }) => solver === "legacy");
  const trials = (own[0].trials + own[1].trials).toLocaleString("en");
  assert.deepEqual(await texts(report, "#trials-chart .figure"), Array(12).fill(trials));

  const { name, bytes } = await site.download("#save-page");
  assert.equal(name, "two-compared.html");
  assert.ok(bytes.includes("All 12 solvers agree"));
});

test("the published original is caught on the sample", async () => {
  await setUp("legacy-published,cursor");
  await site.click("#compare .sample");
  const report = await site.frame("#comparison");
  assert.match((await texts(report, "#verdict"))[0], /disagree/);
});

test("a race that would take hours ends at its time limit", async () => {
  const sparse =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9\n";
  await site.open("#compare");
  await site.page.select("[name=seconds]", "2");
  await site.choose(site.write("sparse.txt", sparse.repeat(100_000)));
  const report = await site.frame("#comparison");
  assert.match((await texts(report, "#notes"))[0], /Partial result: .*2 s/);
});

test("a file with no puzzle gets the command's message", async () => {
  await site.open("#compare");
  await site.choose(site.write("prose.txt", "There are no puzzles here.\n"));
  await site.settle();
  assert.match(await site.text("#racing .alert"), /^prose.txt: no puzzle found/);
});
