import { signal, type Signal } from "@preact/signals";

import { readStored, storageKey } from "./read_stored";

/**
 * A signal that outlasts the page and follows other tabs. What was stored is laid over the defaults. Where
 * merely touching storage throws, as in a frame, it lives in memory.
 */
export function stored<Value extends object>(name: string, defaults: Value): Signal<Value> {
  const key = storageKey(name);
  const load = (): Value => ({ ...defaults, ...readStored<Value>(name) });
  const value = signal(load());
  let loaded = value.peek();
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = loaded = load();
  });
  value.subscribe((changed) => {
    try {
      if (changed !== loaded) localStorage.setItem(key, JSON.stringify(changed));
    } catch {
      // It stays in memory.
    }
  });
  return value;
}
