// Does one task, off the page's thread. It follows wasm-bindgen's script, which names the engine.
/* global wasm_bindgen */

/** @type {(reply: Reply, transfer?: Transferable[]) => void} */
const reply = (message, transfer = []) => postMessage(message, transfer);

/** A panic's message, if there has been one. */
let panic = "";

/**
 * What `crates/web/src/host.rs` asks for. The file is read as it is needed, and never held whole.
 * @param {File} file
 */
function hostOf(file) {
  const reader = new FileReaderSync();
  let offset = 0;
  return {
    /** @param {Uint8Array} buffer */
    read(buffer) {
      const bytes = reader.readAsArrayBuffer(file.slice(offset, offset + buffer.length));
      buffer.set(new Uint8Array(bytes));
      offset += bytes.byteLength;
      return bytes.byteLength;
    },
    /** @param {Uint8Array} view */
    write(view) {
      const bytes = view.slice();
      reply({ bytes }, [bytes.buffer]);
    },
    /** @param {string} report */
    report: (report) => reply({ report, share: offset / file.size }),
    /** @param {string} message */
    crashed: (message) => void (panic = message),
  };
}

/**
 * Rust traps without a panic when it can get no more memory.
 * @param {unknown} error
 * @param {File} file
 */
function explain(error, file) {
  if (panic) return `${file.name}: Ninefold has a fault, and stopped (${panic})`;
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return `${file.name}: the browser ran out of memory; use CSV or JSON Lines, which need little`;
  }
  return error instanceof Error ? error.message : String(error);
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  const { module, task, file, overrules } = data;
  try {
    Object.assign(globalThis, { host: hostOf(file) });
    await wasm_bindgen({ module_or_path: module });
    const input = { ...overrules, name: file.name };
    reply({ page: wasm_bindgen.answer(JSON.stringify(task), JSON.stringify(input)) });
  } catch (error) {
    reply({ error: explain(error, file) });
  }
});
