import { useEffect, useState } from "preact/hooks";

/**
 * Draws the component again when a time that runs down next shows another figure. The time is read afresh
 * at each drawing, so a tab that was in the background shows no drift.
 */
export function useCountdown(msLeft: number | null, stepMs = 1000): void {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!msLeft) return;
    const timer = setTimeout(() => redraw({}), (msLeft % stepMs) + 1);
    return () => clearTimeout(timer);
  });
}
