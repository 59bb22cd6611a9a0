// What wasm-bindgen's script declares for `crates/web`.

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(task: string, input: string): string;
};
