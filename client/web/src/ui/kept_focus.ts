import { useEffect, useRef } from "preact/hooks";

/** When `mode` changes and takes the focused control away with it, keys start again at `selector`. */
export function useKeptFocus(mode: unknown, selector = "h1"): void {
  const last = useRef(mode);
  useEffect(() => {
    if (mode !== last.current && document.activeElement === document.body)
      document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    last.current = mode;
  }, [mode]);
}
