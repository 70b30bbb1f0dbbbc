import { setTimeout as pause } from "node:timers/promises";

/** How long to wait for something that should come at once, even on a busy machine. */
export const patienceMs = 60_000;

/** Runs the check until it throws no more. */
export async function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(50);
    }
  }
}
