// A place where one task at a time shows its progress, can be cancelled, and tells why it failed.

import { counted, find, one, stamp } from "site/dom.js";
import { ask } from "site/engine.js";

/** @typedef {import("site/engine.js").Answer} Answer */

export class Activity {
  #controller = new AbortController();
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.append(stamp("#activity"));
    one("button", element).addEventListener("click", () => this.#controller.abort("cancelled"));
  }

  /** Drops any task, and any message. */
  clear() {
    this.#controller.abort("replaced");
    one(".busy", this.#element).hidden = true;
    one(".alert", this.#element).textContent = "";
  }

  /** @param {string} message */
  fail(message) {
    one(".alert", this.#element).textContent = message;
  }

  /**
   * Runs a task in place of any other.
   * @template {Progress} Report
   * @param {Task} task
   * @param {Input} input
   * @param {(report: Report) => void} onReport
   * @returns {Promise<Answer | "failed" | "cancelled" | "replaced">}
   */
  async run(task, input, onReport = () => {}) {
    this.clear();
    const { signal } = (this.#controller = new AbortController());
    const started = performance.now();
    this.#show("Starting", 1);
    try {
      return await ask(task, input, signal, (/** @type {Report} */ report, share) => {
        const ofTime = "seconds" in task ? (performance.now() - started) / task.seconds / 1e3 : 0;
        this.#show(counted(report.records, "puzzle"), ofTime || share);
        onReport(report);
      });
    } catch (error) {
      if (signal.aborted) return signal.reason;
      this.fail(error instanceof Error ? error.message : String(error));
      return "failed";
    } finally {
      if (signal.reason !== "replaced") one(".busy", this.#element).hidden = true;
    }
  }

  /**
   * A small file is read to its end at once, so a full share says nothing of how far the work is.
   * @param {string} text
   * @param {number} share
   */
  #show(text, share) {
    const bar = find("progress", HTMLProgressElement, this.#element);
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    one("span", this.#element).textContent = text;
    one(".busy", this.#element).hidden = false;
  }
}
