// Rows of results as cards, those that need attention first. A card opens as its steps.

import { Activity } from "site/activity.js";
import { count, find, make, one } from "site/dom.js";
import { frame } from "site/frame.js";
import { grid } from "site/grid.js";
import { view, viewer } from "site/viewer.js";

/** How many cards a shelf shows at first. It is a whole number of rows at any width. */
const FIRST_CARDS = 12;

/** @type {Record<string, string>} The faults that a row's note does not tell of. */
const MEANINGS = {
  mismatch: "the file's own solution does not solve it; this one does",
  unreadable: "the file's own solution is not a board",
  multiple: "it has more than one solution",
  unsolvable: "it has no solution",
};

/** @param {Row} row */
function reasonOf({ columns, status, reason }) {
  return [reason ?? MEANINGS[status], columns.note].filter(Boolean).join("; ");
}

/** @param {Row} row */
function picture(row) {
  const { puzzle, solution, status } = row.columns;
  if (status === "malformed" || !puzzle) return make("code", "raw", puzzle ?? "");
  return grid(puzzle, status === "multiple" ? null : solution, row.box ?? undefined, reasonOf(row));
}

/**
 * The class that gives a status its colour.
 * @param {string} status
 */
export function toneOf(status) {
  if (status === "unique") return "good";
  return ["multiple", "mismatch", "unreadable"].includes(status) ? "warn" : "bad";
}

/** @type {Input} The file that the rows are of. */
let input;
/** @type {Row[]} */
let rows = [];
/** The one status on show, if the user has picked one. */
let filter = "";
/** @type {Survey | undefined} */
let survey;

const waiting = make("div", "activity");
const opening = new Activity(waiting);
viewer.addEventListener("close", () => viewer.open || opening.clear());

/**
 * Shows the steps through a puzzle or, if it has none, what there is of it and why.
 * @param {number} index
 */
async function open(index) {
  const row = rows.find(({ columns }) => columns.index === index);
  const place = row ? `, at line ${count(row.columns.line)}` : "";
  const title = `Puzzle ${count(index)}${place}${row?.needsAttention ? `: ${row.status}` : ""}`;
  if (row?.box) {
    const why = make("p", "muted", reasonOf(row) || "The steps are for 9 × 9 only.");
    view(title, make("div", "stand-in", picture(row), why));
    return;
  }
  const standIn = make("div", "stand-in", waiting);
  view(title, standIn);
  const answer = await opening.run({ kind: "steps", index }, input);
  if (answer === "cancelled") viewer.close();
  if (answer === "failed" && row) standIn.append(picture(row));
  if (typeof answer === "string") return;
  const steps = frame(answer.page, `The steps through puzzle ${index}`, "whole");
  // So that the arrow keys step at once.
  steps.addEventListener("load", () => steps.focus(), { once: true });
  view(title, steps);
}

/** @param {Row} row */
function card(row) {
  const { index, line } = row.columns;
  const place = make("span", "muted", `line ${count(line)}`);
  const words = make(
    "span",
    "words",
    make("span", "place", make("b", "", `Puzzle ${count(index)}`), " ", place),
    row.needsAttention ? make("span", `badge ${toneOf(row.status)}`, row.status) : "",
    make("span", "reason", reasonOf(row)),
  );
  const button = make("button", "row", picture(row), words);
  button.addEventListener("click", () => open(index));
  return make("li", "", button);
}

/** The cards of the rows that need attention, or of the others. */
class Shelf {
  #room = FIRST_CARDS;
  #element;
  #needsAttention;

  /**
   * @param {HTMLElement} element
   * @param {boolean} needsAttention
   */
  constructor(element, needsAttention) {
    this.#element = element;
    this.#needsAttention = needsAttention;
    one(".controls button", element).addEventListener("click", () => {
      const shown = one("ul", element).children.length;
      this.#room += 2 * FIRST_CARDS;
      this.update();
      one(`li:nth-child(${shown + 1}) button`, element).focus({ preventScroll: true });
    });
  }

  clear() {
    this.#room = FIRST_CARDS;
    one("ul", this.#element).replaceChildren();
    this.update();
  }

  /** Cards are only added, so that a run in progress takes the focus from none. */
  update() {
    const own = rows.filter(
      (row) => row.needsAttention === this.#needsAttention && [row.status, ""].includes(filter),
    );
    const cards = one("ul", this.#element);
    cards.append(...own.slice(cards.children.length, this.#room).map(card));
    const hasMore = own.length > this.#room;
    this.#element.hidden = own.length === 0;
    one(".controls button", this.#element).hidden = !hasMore;
    one(".controls p", this.#element).textContent =
      !hasMore && rows.length < (survey?.records ?? 0) && own.length < this.#total()
        ? "Only the first rows of each status are listed here. The download has them all."
        : "";
  }

  /** How many of the file's rows belong here. */
  #total() {
    const { records = 0, needingAttention = 0, counts = [] } = survey ?? {};
    const all = this.#needsAttention ? needingAttention : records - needingAttention;
    return Math.min(all, new Map(counts).get(filter) ?? all);
  }
}

const shelves = [new Shelf(one("#attention"), true), new Shelf(one("#well"), false)];

/** @type {Map<string, HTMLButtonElement>} */
const chips = new Map();

/** @param {string} status */
function addChip(status) {
  const chip = make("button", `chip ${toneOf(status)}`);
  chip.ariaPressed = "false";
  chip.addEventListener("click", () => {
    filter = filter === status ? "" : status;
    for (const [own, it] of chips) it.ariaPressed = String(own === filter);
    for (const shelf of shelves) shelf.clear();
  });
  chips.set(status, chip);
  one("#filters").append(chip);
  return chip;
}

/**
 * Starts on another file.
 * @param {Input} next
 */
export function clearRows(next) {
  [input, rows, filter, survey] = [next, [], "", undefined];
  chips.clear();
  one("#filters").replaceChildren();
  one("#finder").hidden = true;
  find("#jump", HTMLFormElement).reset();
  for (const shelf of shelves) shelf.clear();
}

/** @param {Survey} latest */
export function addRows(latest) {
  survey = latest;
  rows.push(...latest.rows);
  for (const [status, number] of latest.counts) {
    (chips.get(status) ?? addChip(status)).textContent = `${count(number)} ${status}`;
  }
  one("#finder").hidden = false;
  find("#jump input", HTMLInputElement).max = String(latest.records);
  for (const shelf of shelves) shelf.update();
}

one("#jump").addEventListener("submit", (event) => {
  event.preventDefault();
  open(find("#jump input", HTMLInputElement).valueAsNumber);
});
