// The screen that solves a file: its counts, and how it was read.

import { Activity } from "site/activity.js";
import { count, counted, list, make, one } from "site/dom.js";
import { offerDownloads } from "site/downloads.js";
import { Intake, sampleToSolve } from "site/intake.js";
import { addRows, clearRows, toneOf } from "site/rows.js";

const UNREAD = "no record is a board, so it is damaged or its layout is not one that we read";

const screen = one("#solve");
const solving = new Activity(one("#solving"));
export const solver = new Intake(screen, sampleToSolve, solve);

/** @param {Survey} survey */
function headline({ records, needingAttention }) {
  if (needingAttention === 0) return `${counted(records, "puzzle")} solved`;
  const verb = needingAttention === 1 ? "needs" : "need";
  if (records === 1) return "The puzzle needs attention";
  return `${count(needingAttention)} of ${count(records)} puzzles ${verb} attention`;
}

/** @param {[string, string][]} facts */
function reading(facts) {
  const told = facts.filter(([label, value]) => value !== "none" || label === "solution");
  const items = told.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)]);
  return make("dl", "", ...items);
}

/**
 * Suggests values for an overrule. Those of a file stay while it is read in other ways.
 * @param {string} selector
 * @param {string[]} names
 */
function suggest(selector, names) {
  if (one(selector).children.length > 0) return;
  one(selector).append(...names.filter(Boolean).map((name) => new Option("", name)));
}

/** @param {Survey} survey */
function show(survey) {
  const shares = survey.counts.map(([status, number]) => {
    const share = make("span", toneOf(status));
    share.style.flexGrow = String(number);
    return share;
  });
  one("#shares").replaceChildren(...shares);
  one("#facts").replaceChildren(...survey.readings.map(reading));
  suggest("#column-names", survey.columns);
  suggest("#sheet-names", survey.sheets);
  addRows(survey);
}

/** @param {Input} input */
function clear(input) {
  const parts = ["#shares", "#summary", "#warnings", "#facts"];
  if (Object.keys(input.overrules).length === 0) parts.push("#column-names", "#sheet-names");
  for (const part of parts) one(part).replaceChildren();
  one(".name", screen).textContent = input.file.name;
  one("#headline").textContent = "Solving";
  clearRows(input);
  offerDownloads(undefined);
}

/** @param {Input} input */
async function solve(input) {
  clear(input);
  /** @type {Survey | undefined} */
  let survey;
  const ending = await solving.run({ kind: "solve" }, input, (/** @type {Survey} */ latest) => {
    show((survey = latest));
  });
  if (ending === "replaced") return;
  const after = survey ? ` after ${counted(survey.records, "puzzle")}` : "";
  one("#summary").textContent = survey?.summary ?? "";
  if (ending === "cancelled") {
    one("#headline").textContent = `Cancelled${after}`;
  } else if (ending === "failed" || !survey) {
    one("#headline").textContent = survey ? `Stopped${after}` : "It could not be read";
    solver.offerOverrules();
  } else {
    one("#headline").textContent = headline(survey);
    list(one("#warnings"), [...(survey.isUnread ? [UNREAD] : []), ...survey.warnings]);
    if (survey.isUnread) solver.offerOverrules();
    one("#filling").hidden = !survey.canFill;
    offerDownloads(input);
  }
  // The button that started or cancelled the run may be gone, and the focus with it.
  if (!document.activeElement?.checkVisibility() || document.activeElement === document.body) {
    one("#headline").focus({ preventScroll: true });
  }
}
