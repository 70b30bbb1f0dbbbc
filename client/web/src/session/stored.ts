import type { StorageSource } from "./environment";

/** One value in the browser's storage. Once that has thrown, the value lives on in memory. */
export class Stored<Value> {
  private value: Value | null = null;
  /** The storage has refused the value, so a reload would lose it. */
  inMemory = false;

  constructor(
    private readonly storage: StorageSource,
    private readonly key: string,
  ) {}

  get(): Value | null {
    try {
      if (!this.inMemory) this.value = JSON.parse(this.storage().getItem(this.key) ?? "null") as Value | null;
    } catch {
      // What was last known stands.
    }
    return this.value;
  }

  set(value: Value | null): void {
    this.value = value;
    try {
      this.storage().setItem(this.key, JSON.stringify(value));
    } catch {
      this.inMemory = true;
    }
  }
}
