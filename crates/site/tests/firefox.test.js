import assert from "node:assert/strict";
import { test } from "node:test";

import { ninefold, siteIn, texts } from "./support.js";

const site = siteIn("firefox");

test("a file is solved, saved, and opened as its steps", async () => {
  const file = "fixtures/sample.csv";
  await site.open("#solve");
  assert.equal(await site.solve(file), "6 of 24 puzzles need attention");
  assert.deepEqual((await site.download("#save")).bytes, ninefold("solve", file).stdout);
  assert.deepEqual((await site.download("#fill")).bytes, ninefold("solve", file, "--fill").stdout);
  await site.click("#well .row");
  const steps = await site.frame("#viewer");
  await steps.$eval("#next", (button) => button.click());
  assert.match((await texts(steps, "#position"))[0], /^Step 2 of/);
});

test("the sample is raced", async () => {
  await site.open();
  await site.click("#try-compare");
  const report = await site.frame("#comparison");
  assert.match((await texts(report, "#verdict"))[0], /agree on \d+ puzzle/);
});

test("the case study opens with its search", async () => {
  await site.open("#refactoring");
  const replay = await site.frame(".live");
  assert.equal((await texts(replay, "#array .node")).length, 81);
});
