import type { ComponentChildren, JSX } from "preact";

interface BoardLayoutProps {
  board: ComponentChildren;
  /** Over the board on a phone, and first beside it on a wide screen. Its height must never change. */
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** The board as large as fits, with a column of panels beside it or under it. A `.fill` takes what is left. */
export function BoardLayout({ board, above, children }: BoardLayoutProps): JSX.Element {
  return (
    <div class="board-layout">
      {above && <div class="above">{above}</div>}
      <div class="board-place">{board}</div>
      <div class="side">{children}</div>
    </div>
  );
}
