import "./lists.css";

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { keepPlaces, type Row } from "./steady_rows";

interface SteadyListProps<Item> {
  items: readonly Item[];
  keyOf: (item: Item) => string;
  rowClass: string;
  /** Stands in the place of an empty list. */
  blank: ComponentChildren;
  children: (item: Item) => ComponentChildren;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A list that others change, in which no row moves under the pointer or the focus. A finger gives no warning,
 * so on a touch screen the rows close up only while something is being scrolled.
 */
export function SteadyList<Item>(props: SteadyListProps<Item>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<Row<Item>[]>([]);
  const [, redraw] = useState({});
  const isTouch = matchMedia("(hover: none)").matches;
  const isHeld = isTouch || box.current?.matches(":hover, :focus-within");
  const now: Row<Item>[] = props.items.map((item) => ({ key: props.keyOf(item), item }));
  const rows = (shown.current = isHeld ? keepPlaces(shown.current, now) : now);
  const isUntidy = rows.some((row, i) => row.key !== now[i]?.key);

  useEffect(() => {
    if (!isTouch || !isUntidy) return;
    const tidy = (): void => {
      shown.current = [];
      redraw({});
    };
    // A finger that has begun to scroll is cancelled.
    addEventListener("pointercancel", tidy);
    return () => removeEventListener("pointercancel", tidy);
  }, [isTouch, isUntidy]);

  // The focus has not landed yet when it leaves a row.
  const lookAgain = (): void => void setTimeout(() => redraw({}));
  return (
    <div class="scroller" ref={box} onPointerLeave={lookAgain} onFocusOut={lookAgain}>
      {rows.length === 0 && props.blank}
      <ul class="entries">
        {rows.map(({ key, item, gone }) => (
          <li
            key={key}
            class={props.rowClass + (gone ? " gone" : "")}
            aria-disabled={gone}
            onClickCapture={gone ? ignore : undefined}
          >
            {props.children(item)}
          </li>
        ))}
      </ul>
    </div>
  );
}
