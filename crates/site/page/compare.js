// The screen that races solvers. Its result is the page that `ninefold compare -o` writes.

import { Activity } from "site/activity.js";
import { download, find, make, one } from "site/dom.js";
import { frame } from "site/frame.js";
import { Intake, nameAfter, sampleToRace } from "site/intake.js";

const form = find("#race", HTMLFormElement);
const racing = new Activity(one("#racing"));
export const racer = new Intake(one("#compare"), sampleToRace, race);

/** @param {Input} input */
async function race(input) {
  const choices = new FormData(form);
  const solvers = String(choices.get("solvers")).split(",");
  const seconds = Number(choices.get("seconds"));
  one("#comparison").replaceChildren();
  one("#after-race").hidden = true;
  const answer = await racing.run({ kind: "compare", solvers, seconds }, input);
  if (answer === "failed") racer.offerOverrules();
  if (answer === "cancelled") one("#comparison").append(make("p", "muted", "Cancelled."));
  if (typeof answer === "string") return;
  one("#comparison").append(frame(answer.page, "The comparison", "flush"));
  one("#after-race").hidden = false;
  one("#save-page").onclick = () => {
    download(new Blob([answer.page]), nameAfter(input.file, "compared", "html"));
  };
}

form.addEventListener("change", () => racer.again());
one("#again").addEventListener("click", () => racer.again());
