// The results as a file. The file is solved again for it, so that the screen need keep nothing.

import { Activity } from "site/activity.js";
import { download, find, list, one } from "site/dom.js";
import { nameAfter } from "site/intake.js";

const form = find("#downloads", HTMLFormElement);
const saving = new Activity(one("#saving"));

/** @type {Input | undefined} */
let input;

/**
 * @param {string} message
 * @param {string[]} warnings
 */
function tell(message, warnings) {
  one("#saved").textContent = message;
  list(one("#unfilled"), warnings);
}

/** @param {Input | undefined} next The file to offer downloads of, if any. */
export function offerDownloads(next) {
  input = next;
  form.hidden = !next;
  saving.clear();
  tell("", []);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!input) return;
  const choices = new FormData(form);
  const format = String(choices.get("format"));
  /** @type {[Task, string]} */
  const [task, name] =
    event.submitter?.id === "fill"
      ? [{ kind: "fill" }, nameAfter(input.file, "filled")]
      : [
          { kind: "save", format, keepsColumns: choices.has("keep") },
          nameAfter(input.file, "solved", format),
        ];
  tell("", []);
  /** @type {Totals} */
  let totals = { records: 0, summary: "", warnings: [] };
  const answer = await saving.run(task, input, (/** @type {Totals} */ it) => (totals = it));
  if (typeof answer === "string") return;
  download(answer.output, name);
  if (task.kind === "fill") tell(`${name}: ${totals.summary}`, totals.warnings);
  else tell(`${name} has a row for each puzzle.`, []);
});
