import { rootPath } from "./root_path";

/** A browser has one storage for an origin, and several servers may be under it. */
export function storageKey(name: string): string {
  return `${rootPath.slice(1)}gomoku.${name}`;
}

/** Null if there is nothing, or if merely touching storage throws, as in a frame. */
export function readStored<Value>(name: string): Partial<Value> | null {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? "null") as Partial<Value> | null;
  } catch {
    return null;
  }
}
