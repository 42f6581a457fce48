// What scripts/write-service-worker puts in front of sw.js.
declare const BUILD: string;
declare const FILES: string[];

// What wasm-bindgen's script for src/workers gives think.js.
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  receive(message: string): void;
  isBusy(): boolean;
  step(): string | undefined;
};
