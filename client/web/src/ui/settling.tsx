import type { JSX } from "preact";
import { useState } from "preact/hooks";

const settlingMs = 400;

/** Controls that appear unasked. For a moment they ignore a pointer, which was on its way to something else. */
export function Settling(props: JSX.HTMLAttributes<HTMLDivElement>): JSX.Element {
  const [appeared] = useState(() => performance.now());
  const ignoreEarly = (event: MouseEvent): void => {
    if (event.detail === 0 || performance.now() - appeared >= settlingMs) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return <div {...props} onClickCapture={ignoreEarly} />;
}
