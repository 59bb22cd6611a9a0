// The built page in a real browser, from disk, and the command to hold it to.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** Only a hang takes this long, however busy the machine is. */
const PATIENCE = 120_000;

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const inRepository = (file) => path.resolve(ROOT, file);
const PAGE = pathToFileURL(inRepository("target/site/index.html")).href;

/** Runs the command. */
export function ninefold(...args) {
  const options = { cwd: ROOT, maxBuffer: 1 << 28 };
  const { error, status, stdout, stderr } = spawnSync("target/debug/ninefold", args, options);
  assert.ifError(error);
  return { status, stdout, stderr: stderr.toString() };
}

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** For each browser, how to start it so that it saves downloads in a folder. */
const LAUNCHES = {
  chromium: (folder) => ({
    executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
    // Chromium's sandbox refuses root.
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update"].concat(
      process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    ),
    downloadBehavior: { policy: "allow", downloadPath: folder },
  }),
  firefox: (folder) => ({
    browser: "firefox",
    executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  }),
};

/** Gives each test of a file a fresh tab. A script's error, or any request, fails the test. */
export function siteIn(browserName) {
  const site = new Site();
  let faults;
  before(() => site.launch(browserName));
  beforeEach(async () => {
    faults = [];
    site.page = await site.browser.newPage();
    site.page.setDefaultTimeout(PATIENCE);
    site.page.on("pageerror", (error) => faults.push(error));
    site.page.on("console", (it) => it.type() === "error" && faults.push(it.text()));
    site.page.on("request", (it) => /^(file|data|blob):/.test(it.url()) || faults.push(it.url()));
    await site.page.setViewport({ width: 1200, height: 900 });
  });
  afterEach(async () => {
    await site.page.close();
    assert.deepEqual(faults, []);
  });
  after(() => site.quit());
  return site;
}

/** The text of each element that matches, in a page or a frame, once there is one. */
export async function texts(within, selector) {
  await within.waitForSelector(selector);
  return within.$$eval(selector, (all) => all.map((it) => it.textContent));
}

export class Site {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "ninefold-site-"));
  downloads = fs.mkdtempSync(path.join(this.folder, "downloads-"));

  async launch(browserName) {
    const options = LAUNCHES[browserName](this.downloads);
    const patience = { timeout: PATIENCE, protocolTimeout: PATIENCE };
    this.browser = await puppeteer.launch({ ...options, ...patience });
  }

  async quit() {
    await this.browser?.close();
    fs.rmSync(this.folder, { recursive: true });
  }

  async open(hash = "") {
    await this.page.goto(PAGE + hash);
    await this.page.waitForSelector("#unsupported", { hidden: true });
  }

  /** Makes a file, and gives its path. */
  write(name, content) {
    fs.writeFileSync(path.join(this.folder, name), content);
    return path.join(this.folder, name);
  }

  /** Clicks with the mouse, once the element is in sight and at rest. */
  click(selector) {
    return this.page.locator(selector).click();
  }

  async text(selector) {
    return (await texts(this.page, selector))[0];
  }

  /** Picks a file on the screen that is on show. */
  async choose(file) {
    await (await this.page.$(":target [type=file]")).uploadFile(inRepository(file));
    await this.page.waitForFunction(
      () => document.querySelector(":target [type=file]").value === "",
    );
  }

  /** Waits until no task is at work. */
  async settle() {
    await this.page.waitForFunction(() => !document.querySelector(".busy:not([hidden])"));
  }

  /** Solves a file, and gives the headline. */
  async solve(file) {
    await this.choose(file);
    await this.settle();
    return this.text("#headline");
  }

  /** The frame within an element, once its script has run. */
  async frame(selector) {
    const frame = await (await this.page.waitForSelector(`${selector} iframe`)).contentFrame();
    await frame.waitForFunction(
      () => document.getElementById("part") && document.readyState === "complete",
      { polling: 50 },
    );
    return frame;
  }

  /** Clicks, and gives the name and the bytes of the file that the browser saves. */
  async download(selector) {
    await this.click(selector);
    await this.settle();
    assert.equal(await this.text("#saving .alert"), "");
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
      // While it is being written it has another name, and Firefox keeps its place with an empty file.
      const [name, ...others] = fs.readdirSync(this.downloads);
      if (!name || others.length > 0 || /^\.|\.(crdownload|part)$/.test(name)) continue;
      const bytes = fs.readFileSync(path.join(this.downloads, name));
      if (bytes.length === 0) continue;
      fs.rmSync(path.join(this.downloads, name));
      return { name, bytes };
    }
    assert.fail(`${selector} saved nothing`);
  }

  /** Whether the page is wider than the window. */
  overflows() {
    return this.page.$eval("html", (it) => it.scrollWidth > it.clientWidth);
  }
}
