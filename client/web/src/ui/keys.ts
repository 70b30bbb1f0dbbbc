import { useEffect, useRef } from "preact/hooks";

/** Acts on keys, by their names, unless a field, a dialog or a control has a use for them. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[(event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key];
      const isTaken =
        event.defaultPrevented || (event.target as Element).closest("input,textarea,select,dialog");
      if (!action || isTaken || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
