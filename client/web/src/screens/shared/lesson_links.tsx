import type { JSX } from "preact";

import { openLater } from "../../app/later";
import type { Settings } from "../../session/protocol";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";

/** A newcomer may meet these words here for the first time. The lesson opens over the screen. */
export function LessonLinks({ settings }: { settings: Settings }): JSX.Element {
  const link = (lesson: string, name: string): JSX.Element => (
    <Button
      look="quiet"
      onClick={() => openLater(({ LessonDialog }, close) => <LessonDialog lesson={lesson} onClose={close} />)}
    >
      {tr("What is {0}?", name)}
    </Button>
  );
  return (
    <>
      {settings.rules === "renju" && link("renju", tr("Renju"))}
      {settings.opening === "swap2" && link("swap2", tr("Swap2"))}
    </>
  );
}
