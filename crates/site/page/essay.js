// The case study's controls. Its text is all there without them.

import { Activity } from "site/activity.js";
import { colour, listing } from "site/code.js";
import { all, find, make, one } from "site/dom.js";
import { frame } from "site/frame.js";
import { sampleToRace } from "site/intake.js";
import { view } from "site/viewer.js";

/** The most that a run in the text may take. On the sample, it needs a second or two. */
const SECONDS = 30;

const live = make("figure", "live");
const searching = new Activity(live.appendChild(make("div", "activity")));

/**
 * Shows the search of the puzzle that the text follows.
 * @param {boolean} plays
 */
export async function showSearch(plays) {
  const file = new File([one("[data-puzzle]").dataset.puzzle ?? ""], "the case study's puzzle");
  const solvers = ["legacy", "cursor"];
  const task = /** @satisfies {Task} */ ({ kind: "compare", solvers, seconds: SECONDS });
  const answer = await searching.run(task, { file, overrules: {} });
  if (typeof answer === "string") return;
  live.querySelector("iframe")?.remove();
  live.prepend(frame(answer.page, "The search, live", plays ? "replay playing" : "replay"));
}

/**
 * Lets a diff give way to the files that it leads to.
 * @param {HTMLElement} change
 */
function offerFiles(change) {
  const paths = change.dataset.files?.split(" ") ?? [];
  const shown = make("div", "", ...change.children);
  const diff = [...shown.children];
  const tabs = ["Diff", ...paths].map((path, at) => {
    const name = path.replace(/.*\//, "");
    const tab = make("button", "", at === 0 ? name : `All of ${name}`);
    tab.ariaPressed = String(at === 0);
    tab.addEventListener("click", () => {
      for (const other of tabs) other.ariaPressed = String(other === tab);
      shown.replaceChildren(...(at === 0 ? diff : [listing(path)]));
    });
    return tab;
  });
  change.append(make("div", "tabs", ...tabs), shown);
}

/**
 * Lets a step be raced against the original.
 * @param {HTMLElement} bought
 */
function offerRun(bought) {
  const stage = bought.dataset.stage ?? "";
  const button = make("button", "run", "Run it against ", make("code", "", "legacy"));
  const [progress, result] = [make("div", "activity"), make("div", "result")];
  const running = new Activity(progress);
  button.addEventListener("click", async () => {
    const solvers = ["legacy", stage];
    const input = { file: sampleToRace(), overrules: {} };
    const answer = await running.run({ kind: "compare", solvers, seconds: SECONDS }, input);
    if (typeof answer === "string") return;
    const caveat = make("p", "muted", "One run in a browser is rough, so trust only a large gain.");
    result.replaceChildren(frame(answer.page, `${stage} against legacy`, "chart"), caveat);
  });
  bought.append(button, progress, result);
}

/** @param {HTMLElement} heading */
function offerLink(heading) {
  const link = make("a", "anchor", "#");
  link.href = `#${heading.id}`;
  link.ariaLabel = `Link to “${heading.textContent}”`;
  heading.append(link);
}

/**
 * A wide table scrolls by itself, by keyboard too.
 * @param {HTMLElement} table
 */
function letScroll(table) {
  const box = Object.assign(make("div", "scroll"), { tabIndex: 0 });
  table.replaceWith(box);
  box.append(table);
}

/** Marks the section that is being read, in the contents. */
function markSection() {
  const isPassed = (/** @type {Element} */ it) =>
    it.checkVisibility() && it.getBoundingClientRect().top < innerHeight / 3;
  const links = /** @type {HTMLAnchorElement[]} */ (all("#contents li a"));
  const current = links.findLast(({ hash }) => isPassed(one(hash)));
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
}

function offerContents() {
  const contents = find("#contents details", HTMLDetailsElement);
  const narrow = matchMedia("(max-width: 1000px)");
  const fit = () => (contents.open = !narrow.matches);
  narrow.addEventListener("change", fit);
  addEventListener("hashchange", fit);
  fit();
  for (const event of ["load", "scroll", "hashchange"]) addEventListener(event, markSection);
  markSection();
}

function decorate() {
  all("article pre > code").forEach(colour);
  for (const block of all("article pre")) Object.assign(block, { className: "code", tabIndex: 0 });
  all("article table").forEach(letScroll);
  all("article :is(h2, h3)").forEach(offerLink);
  all("[data-files]").forEach(offerFiles);
  all("[data-stage]").forEach(offerRun);
  for (const link of all("[data-source]")) {
    const path = link.dataset.source ?? "";
    link.addEventListener("click", () => view(path, listing(path)));
  }
  const caption =
    "One search, before and after. Play it, or step to a backtrack: both make the same moves.";
  live.append(make("figcaption", "muted", caption));
  one("#refactoring h1").after(live);
  one("#kata h1").after(one("#contents .kata").cloneNode(true));
  offerContents();
}

/** Gets the case study ready, the first time that it is opened. */
export function openEssay() {
  if (live.isConnected) return;
  decorate();
  document.querySelector(":target")?.scrollIntoView();
  showSearch(false);
}
