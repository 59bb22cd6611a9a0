import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

import { inRepository, siteIn, texts } from "./support.js";

const site = siteIn("chromium");
const read = (file) => fs.readFileSync(inRepository(file), "utf8");
const markdown = read("docs/case-study.md");

test("one click plays the search that the text follows, above that text", async () => {
  await site.open();
  await site.click("#try-search");
  await site.settle();
  const replay = await site.frame("#refactoring > h1 + .live");
  const givens = await replay.$eval("#replay", (it) => it.dataset.givens);
  assert.ok(markdown.includes(`<!-- trials ${givens} `));
  await replay.waitForFunction(() =>
    /^Trial \d\d/.test(document.getElementById("position").textContent),
  );
});

test("it has every section and every listing of the Markdown", async () => {
  await site.open("#refactoring");
  const titles = [...markdown.matchAll(/^## (.*)/gm)].map(([, title]) => `${title}#`);
  assert.deepEqual(await texts(site.page, "#refactoring > h2"), titles);
  const listings = [...markdown.matchAll(/^```\w+\n([^]*?)^```$/gm)].map(([, code]) => code);
  assert.deepEqual(await texts(site.page, "#refactoring pre"), listings);
});

test("every link within the page leads somewhere, and no id is used twice", async () => {
  await site.open("#refactoring");
  const ids = await site.page.$$eval("[id]", (all) => all.map((it) => `#${it.id}`));
  const links = await site.page.$$eval("[href^='#']", (all) => all.map((it) => it.hash));
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(
    links.filter((link) => !ids.includes(link)),
    [],
  );
});

test("a section's link opens at that section, and Back returns to it", async () => {
  const isAtTop = (id) => {
    const { top, height } = document.getElementById(id).getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight / 2;
  };
  await site.open("#exercises");
  await site.page.waitForSelector(".live iframe");
  await site.page.waitForFunction(isAtTop, {}, "exercises");
  await site.click("#refactoring [href='#net/use-it-yourself']");
  await site.page.waitForFunction(isAtTop, {}, "net/use-it-yourself");
  await site.page.goBack();
  await site.page.waitForFunction(isAtTop, {}, "exercises");
});

test("a diff gives way to its whole file, and a link opens its source", async () => {
  await site.open("#refactoring");
  const file = "crates/stages/src/steps/merge_arms.rs";
  await site.click(`[data-files="${file}"] button:nth-child(2)`);
  assert.equal(await site.text(`[data-files="${file}"] pre`), read(file));
  await site.click(`[data-files="${file}"] button`);
  assert.match(await site.text(`[data-files="${file}"] pre`), /^@@ /);

  await site.click("[data-source='crates/legacy/src/solver.rs']");
  assert.equal(await site.text("#viewer[open] pre"), read("crates/legacy/src/solver.rs"));
});

test("a step runs on the spot, with the trials of legacy and a time of its own", async () => {
  await site.open("#refactoring");
  assert.equal((await site.page.$$("[data-stage] .run")).length, 11);
  await site.click("[data-stage=ask-peers] .run");
  const chart = await site.frame("[data-stage=ask-peers]");
  assert.deepEqual(await texts(chart, "#time-chart [title]"), ["legacy", "ask-peers"]);
  for (const time of await texts(chart, "#time-chart .figure")) assert.match(time, /^[\d.]+ .?s$/);
  const [legacy, step] = await texts(chart, "#trials-chart .figure");
  assert.match(legacy, /^[1-9][\d,]+$/);
  assert.equal(step, legacy);
});

test("the kata downloads without the teacher's answer, and passes its own check", async () => {
  await site.open("#kata");
  const archive = site.write("kata.zip", (await site.download("#kata .kata")).bytes);
  const python = (...args) => spawnSync("python3", args, { cwd: site.folder }).status;
  assert.equal(python("-m", "zipfile", "--extract", archive, "."), 0);
  assert.equal(fs.existsSync(`${site.folder}/kata/teacher`), false);
  assert.equal(python("kata/check.py"), 0);
});
