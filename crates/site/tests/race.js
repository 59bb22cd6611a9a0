// Times the built page against a native command on one thread, in turns.
//
//     node crates/site/tests/race.js chromium|firefox COMMAND FILE

import { execFileSync } from "node:child_process";

import { Site } from "./support.js";

const ROUNDS = 7;
const [browserName, command, file] = process.argv.slice(2);

/** Runs in the page. It times the next file, from its choice until the downloads are offered. */
function startWatch() {
  let [last, pause] = [0, 0];
  const tick = (started, resolve) => {
    const now = performance.now();
    [last, pause] = [now, Math.max(pause, now - (last || started))];
    if (document.getElementById("downloads").hidden) setTimeout(tick, 10, started, resolve);
    else resolve({ page: now - started, pause });
  };
  globalThis.watch = new Promise((resolve) => {
    addEventListener("change", ({ timeStamp }) => tick(timeStamp, resolve), { once: true });
  });
}

const site = new Site();
await site.launch(browserName);
const rounds = [];
while (rounds.length < ROUNDS) {
  // A new tab, so that each round is a visitor's first run.
  site.page = await site.browser.newPage();
  await site.open("#solve");
  await site.page.evaluate(startWatch);
  await site.choose(file);
  const { page, pause } = await site.page.evaluate(() => globalThis.watch);
  console.log(await site.text("#summary"));
  await site.page.close();

  const started = performance.now();
  execFileSync(command, ["solve", file, "--threads", "1"], { stdio: "ignore" });
  const native = performance.now() - started;
  rounds.push({ "page, ms": page, "native, ms": native, ratio: page / native, "pause, ms": pause });
}
await site.quit();

for (const name of Object.keys(rounds[0])) {
  const sorted = rounds.map((round) => round[name]).sort((a, b) => a - b);
  const [least, median, most] = [0, ROUNDS >> 1, ROUNDS - 1].map((at) => sorted[at].toFixed(1));
  console.log(`${name}: ${median} (${least} to ${most})`);
}
