// Tasks for the engine. Each gets a worker of its own, so that ending the worker cancels it at
// once and frees its memory, and no failure outlives its task.

import { carried } from "site/dom.js";

/** @typedef {{ page: string, output: Blob }} Answer */

const script = URL.createObjectURL(new Blob([carried("#worker")], { type: "text/javascript" }));

async function compile() {
  const text = atob(carried("#engine"));
  const gzipped = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

const compiled = compile();

/**
 * It rejects with a message for the user, or with the signal's reason.
 * @template {Progress} Report
 * @param {Task} task
 * @param {Input} input
 * @param {AbortSignal} signal
 * @param {(report: Report, share: number) => void} onReport
 * @returns {Promise<Answer>}
 */
export async function ask(task, input, signal, onReport) {
  const module = await compiled;
  signal.throwIfAborted();
  const worker = new Worker(script);
  /** @type {Blob[]} The browser may keep these on disk. */
  const parts = [];
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error("the browser could not start the solver"));
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (signal.aborted) return;
      if ("report" in data) onReport(JSON.parse(data.report), data.share);
      else if ("bytes" in data) parts.push(new Blob([data.bytes]));
      else if ("page" in data) resolve({ page: data.page, output: new Blob(parts) });
      else reject(new Error(data.error));
    };
    worker.postMessage(/** @satisfies {Order} */ ({ module, task, ...input }));
  }).finally(() => worker.terminate());
}
