import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { inRepository, ninefold, siteIn, texts } from "./support.js";

const site = siteIn("chromium");
const SAMPLE = "fixtures/sample.csv";
const SAMPLE_HEADLINE = "6 of 24 puzzles need attention";
const corpus = fs
  .readFileSync(inRepository("fixtures/corpus.csv"), "utf8")
  .split("\n")
  .slice(1, -1);
const [first, second] = corpus.map((line) => line.slice(0, 81));

const timeless = (summary) => summary.trim().replace(/ in [\d.]+ m?s/, "");

async function overrule(name, value) {
  await site.page.$eval("#solve .overrules", (it) => (it.open = true));
  await site.page.locator(`#solve [name=${name}]`).fill(value);
  await site.click("#solve .overrules button");
  await site.settle();
}

test("one click solves the sample, and its faults come first with their reasons", async () => {
  await site.open();
  await site.click("#try-solve");
  await site.settle();
  assert.equal(await site.text("#headline"), SAMPLE_HEADLINE);
  assert.equal(timeless(await site.text("#summary")), timeless(ninefold("solve", SAMPLE).stderr));
  const statuses = ["mismatch", "multiple", "unsolvable", "invalid", "malformed", "malformed"];
  assert.deepEqual(await texts(site.page, "#attention .badge"), statuses);
  const reasons = await texts(site.page, "#attention .reason");
  assert.match(reasons[1], /r\dc\d is \d in one and \d in another/);
  assert.match(reasons[3], /^4 repeats in row 5/);
  assert.equal((await site.page.$$("#attention .grid")).length, 4);

  await site.click(".chip::-p-text(malformed)");
  assert.deepEqual(await texts(site.page, ".row b"), ["Puzzle 20", "Puzzle 23"]);
});

test("it tells how the file was read in the words of inspect", async () => {
  const file = "fixtures/layouts/words-utf16.txt";
  await site.open("#solve");
  await site.solve(file);
  const [labels, values] = [await texts(site.page, "dt"), await texts(site.page, "dd")];
  const inspected = ninefold("inspect", file).stdout.toString();
  assert.ok(labels.includes("encoding"));
  labels.forEach((it, at) =>
    assert.ok(inspected.includes(`  ${it.padEnd(10)} ${values[at]}\n`), it),
  );
});

test("the downloads are the command's bytes, in every layout", async () => {
  const inFolder = (folder) => fs.readdirSync(inRepository(folder)).map((it) => `${folder}/${it}`);
  const others = ["improper.csv", "sample.csv", "format-1/workbook.xlsx", "positions/so-far.txt"];
  await site.open("#solve");
  const layouts = ["fixtures/layouts", "fixtures/sizes"].flatMap(inFolder);
  for (const file of [...layouts, ...others.map((it) => `fixtures/${it}`)]) {
    await site.solve(file);
    assert.deepEqual((await site.download("#save")).bytes, ninefold("solve", file).stdout, file);
    const filled = ninefold("solve", file, "--fill");
    if (filled.status === 2) {
      assert.match(filled.stderr, /cannot be filled in/, file);
      assert.ok(await site.page.$("#filling[hidden]"), file);
    } else {
      assert.deepEqual((await site.download("#fill")).bytes, filled.stdout, file);
    }
  }
});

test("so are those in other formats, with the file's own columns", async () => {
  await site.open("#solve");
  await site.solve(SAMPLE);
  await site.click("[name=keep]");
  for (const format of ["csv", "tsv", "json", "jsonl"]) {
    await site.page.select("[name=format]", format);
    const { stdout } = ninefold("solve", SAMPLE, "--format", format, "--keep-columns");
    assert.deepEqual(await site.download("#save"), {
      name: `sample-solved.${format}`,
      bytes: stdout,
    });
  }
});

test("a long file is written whole, and its last fault is not hidden by the others", async () => {
  const body = `${corpus.join("\n")}\n${"11".padEnd(81, "0")},twice\n`.repeat(300);
  const file = site.write("long.csv", `puzzle,level\n${body}${first.slice(2)},short\n`);
  await site.open("#solve");
  assert.equal(await site.solve(file), "301 of 30,301 puzzles need attention");
  assert.deepEqual((await site.download("#save")).bytes, ninefold("solve", file).stdout);
  await site.click(".chip::-p-text(malformed)");
  assert.deepEqual(await texts(site.page, ".row b"), ["Puzzle 30,301"]);

  await site.page.type("#jump input", "30000\n");
  const steps = await site.frame("#viewer");
  assert.match((await texts(steps, "#source"))[0], /long.csv, puzzle 30000/);
});

test("an ambiguous file names the control that settles it", async () => {
  const file = site.write("two.csv", `a,b\n${first},${second}\n${second},${first}\n`);
  await site.open("#solve");
  assert.equal(await site.solve(file), "It could not be read");
  assert.match(
    await site.text("#solving .alert"),
    /^two.csv: columns .* choose one with “Column”$/,
  );
  await overrule("column", "b");
  assert.equal(await site.text("#headline"), "2 puzzles solved");
  const { stdout } = ninefold("solve", file, "--column", "b");
  assert.deepEqual((await site.download("#save")).bytes, stdout);
});

test("a bad or oversized file gets the command's message, and the page goes on", async () => {
  const bad = {
    "empty.csv": "",
    "prose.txt": "Dear all,\nthere are no puzzles here.\n",
    "scan.pdf": "%PDF-1.7\n",
    "cut.csv.gz": fs
      .readFileSync(inRepository("fixtures/layouts/solution-first.csv.gz"))
      .subarray(0, 99),
    "cut.xlsx": fs.readFileSync(inRepository("fixtures/layouts/grids.xlsx")).subarray(0, 999),
    "one-line.csv": `${first}\n${"1".repeat(3 << 20)}`,
    "huge.xlsx": "PK\x03\x04",
  };
  await site.open("#solve");
  for (const [name, content] of Object.entries(bad)) {
    const file = site.write(name, content);
    if (name === "huge.xlsx") fs.truncateSync(file, 300 << 20);
    await site.solve(file);
    const message = await site.text("#solving .alert");
    assert.equal(`error: ${site.folder}/${message}\n`, ninefold("solve", file).stderr);
  }
  assert.equal(await site.solve(SAMPLE), SAMPLE_HEADLINE);
});

test("a run can be cancelled, and the page goes on", async () => {
  // Some minutes' work, in a small file.
  const part = gzipSync(`${corpus.join("\n")}\n`.repeat(1000));
  await site.open("#solve");
  await site.choose(site.write("endless.csv.gz", Buffer.concat(Array(1000).fill(part))));
  await site.page.waitForSelector("#well .row");
  await site.click("#solving button");
  assert.match(await site.text("#headline"), /^Cancelled after [\d,]+ puzzles$/);
  assert.ok(await site.page.$("#downloads[hidden]"));
  assert.equal(await site.solve(SAMPLE), SAMPLE_HEADLINE);
});

test("puzzles can be typed, pasted or dropped", async () => {
  await site.open("#solve");
  await site.click("#solve .paste");
  await site.page.keyboard.sendCharacter(first);
  await site.click("#solve .intake form button");
  await site.settle();
  assert.equal(await site.text("#headline"), "1 puzzle solved");

  await site.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `${first}\n${second}`);
  await site.settle();
  assert.equal(await site.text("#headline"), "2 puzzles solved");

  await site.click("#brand");
  const session = await site.page.createCDPSession();
  const data = { items: [], files: [inRepository(SAMPLE)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
  await site.page.waitForSelector("#solve:target #attention .row");
  await site.settle();
  assert.equal(await site.text("#headline"), SAMPLE_HEADLINE);
});

test("a row opens as its steps, by keyboard alone", async () => {
  await site.open("#solve");
  await site.solve(SAMPLE);
  await site.page.focus("#well .row");
  await site.page.keyboard.press("Enter");
  const steps = await site.frame("#viewer");
  const [closing] = await texts(steps, "#closing");
  assert.ok(
    ninefold("explain", SAMPLE, "--puzzle", "1").stdout.includes(`\n${closing}\n`),
    closing,
  );
  await steps.waitForFunction(() => document.hasFocus());
  await site.page.keyboard.press("ArrowRight");
  await steps.waitForSelector("#position::-p-text(Step 2 of)");
  await site.page.keyboard.press("Escape");
  await site.page.waitForSelector("#viewer:not([open])");
  assert.match(await site.text(":focus"), /Puzzle 1 /);

  await site.click("#attention .row:has(.raw)");
  await site.settle();
  assert.match(await site.text("#viewer .alert"), /line 21: the puzzle is malformed: 80 digits/);
});

test("text from a file stays text", async () => {
  const markup = "<img src=x><b id=planted>";
  const file = site.write(
    `${markup}.csv`,
    `# ${markup}\n${markup},id\n${first},1\n${markup}${first.slice(25)},2\n`,
  );
  await site.open("#solve");
  await site.solve(file);
  assert.equal(await site.text("#solve .name"), `${markup}.csv`);
  assert.ok((await site.text("#facts")).includes(`# ${markup}`));
  assert.ok((await site.text(".raw")).startsWith(markup));
  await site.click("#well .row");
  const steps = await site.frame("#viewer");
  assert.ok((await texts(steps, "#source"))[0].includes(markup));
  assert.deepEqual([await site.page.$("#planted"), await steps.$("#planted")], [null, null]);
});

test("no screen is wider than a phone", async () => {
  await site.page.setViewport({ width: 360, height: 720 });
  await site.open("#solve");
  await site.solve(site.write(`${"long".repeat(30)}.csv`, fs.readFileSync(inRepository(SAMPLE))));
  for (const hash of ["#solve", "#home", "#compare", "#refactoring", "#answers", "#kata"]) {
    await site.open(hash);
    assert.equal(await site.overflows(), false, hash);
  }
});
