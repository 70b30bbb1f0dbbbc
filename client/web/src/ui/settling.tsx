import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const settlingMs = 400;

/** Controls that appear unasked. For a moment they ignore a pointer, which was on its way to something else. */
export function Settling(props: JSX.HTMLAttributes<HTMLDivElement>): JSX.Element {
  const [appeared] = useState(() => performance.now());
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const controls = box.current;
    // When they go, the keys that they had go to the board.
    return () => {
      if (controls?.querySelector(":focus-visible") && !controls.closest("dialog"))
        document.querySelector<HTMLElement>('.points [tabindex="0"]')?.focus({ preventScroll: true });
    };
  }, []);
  const ignoreEarly = (event: MouseEvent): void => {
    if (event.detail === 0 || performance.now() - appeared >= settlingMs) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return <div {...props} ref={box} onClickCapture={ignoreEarly} />;
}
