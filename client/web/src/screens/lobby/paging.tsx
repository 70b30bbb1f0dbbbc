import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { tr } from "../../text/tr";
import { IconButton } from "../../ui/widgets";

export interface Paging {
  /** For the request. */
  after: string | undefined;
  /** The buttons, given the answer's `next`. There are none while one page holds everything. */
  buttons: (next: string | null | undefined) => JSX.Element | null;
}

export function usePaging(onTurn?: () => void): Paging {
  const [turned, setTurned] = useState<string[]>([]);
  const after = turned.at(-1);
  const turn = (pages: string[]): void => {
    setTurned(pages);
    onTurn?.();
  };
  const buttons: Paging["buttons"] = (next) =>
    after || next ? (
      <div class="paging">
        <IconButton
          icon="back"
          label={tr("Previous page")}
          aria-disabled={!after}
          onClick={() => after && turn(turned.slice(0, -1))}
        />
        <IconButton
          icon="next"
          label={tr("Next page")}
          aria-disabled={!next}
          onClick={() => next && turn([...turned, next])}
        />
      </div>
    ) : null;
  return { after, buttons };
}
