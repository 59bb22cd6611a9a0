// Joins the screens. Which one is on show is a matter of `:target`, in `site.css`.

import { racer } from "site/compare.js";
import { all, carried, make, one } from "site/dom.js";
import { openEssay, showSearch } from "site/essay.js";
import { grid } from "site/grid.js";
import { pasted, sampleToRace, sampleToSolve } from "site/intake.js";
import { solver } from "site/solve.js";
import { view, viewer } from "site/viewer.js";

/** What the address names. While the page loads, `:target` may not be set yet. */
const target = () => document.getElementById(location.hash.slice(1));

function onNavigation() {
  const screen = target()?.closest(".screen") ?? one("#home");
  const part = target()?.closest("article") ?? screen;
  const isEssay = screen.id === "essay";
  const own = `#${isEssay ? "refactoring" : screen.id}`;
  for (const link of all("#masthead nav a")) {
    link.ariaCurrent = link.getAttribute("href") === own ? "page" : null;
  }
  const title = part.querySelector("h1")?.textContent;
  document.title = screen.id === "home" ? "Ninefold" : `${title} · Ninefold`;
  if (isEssay) openEssay();
}

/**
 * Gives files to the screen that is on show, or else solves them.
 * @param {File[]} files
 */
function receive(files) {
  if (files.length > 1) {
    const message = `That was ${files.length} files. This page takes one at a time.`;
    view("One file, please", make("p", "stand-in", message));
  } else if (files.length === 1) {
    viewer.close();
    (location.hash === "#compare" ? racer : solver).take(files[0]);
  }
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files") ?? false;

addEventListener("dragover", (event) => {
  if (hasFiles(event)) event.preventDefault();
  document.body.classList.toggle("dragging", hasFiles(event));
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (hasFiles(event)) event.preventDefault();
  receive([...(event.dataTransfer?.files ?? [])]);
});
addEventListener("dropped", (event) => receive(/** @type {CustomEvent} */ (event).detail));

addEventListener("paste", ({ target: field, clipboardData }) => {
  const isTyped = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (isTyped || !clipboardData || target()?.closest("#essay")) return;
  // A spreadsheet copies its cells as a picture too, so text comes first.
  const text = clipboardData.getData("text/plain");
  const files = [...clipboardData.files];
  const isCopiedFile = files.some(({ type }) => !type.startsWith("image/"));
  receive(text && !isCopiedFile ? [pasted(text)] : files);
});

one("#try-solve").addEventListener("click", () => solver.take(sampleToSolve()));
one("#try-compare").addEventListener("click", () => racer.take(sampleToRace()));
one("#try-search").addEventListener("click", () => {
  location.hash = "refactoring";
  openEssay();
  showSearch(true);
});

const [, puzzle, solution] = carried("#sample").split("\n")[1].split(",");
one("#home-grid").append(grid(puzzle.replaceAll("0", "."), solution));

addEventListener("hashchange", onNavigation);
onNavigation();
one("#unsupported").remove();
