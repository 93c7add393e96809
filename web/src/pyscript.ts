/** Loads PyScript, with cures for two things that lean on its internals. `e2e/` has a test of each. */

export async function importPyScript(started: AbortSignal): Promise<void> {
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  // It opens caches of its own as it starts, and waits for ever if IndexedDB is denied. We need none.
  const real = original?.get ?? (() => original?.value);
  const open = (name: string, version?: number) =>
    name.startsWith("IDBMap/") ? answered(EMPTY_DATABASE) : real.call(window).open(name, version);
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open } });
  started.addEventListener("abort", () => original && Object.defineProperty(window, "indexedDB", original));
  const { hooks } = await import(new URL("pyscript/core.js", import.meta.url).href);
  // Its hooks for workers are turned into functions from text, which our content security policy forbids.
  for (const set of Object.values<Set<unknown>>(hooks.worker)) set.clear();
}

function answered(result: unknown): object {
  const request: { result: unknown; onsuccess?: (event: object) => void } = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

const EMPTY_STORE = new Proxy(
  {},
  { get: (_, method) => () => answered(/^getAll/.test(String(method)) ? [] : undefined) },
);
const EMPTY_DATABASE = { transaction: () => ({ objectStore: () => EMPTY_STORE }), close() {} };
