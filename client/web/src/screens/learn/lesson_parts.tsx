import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { tr } from "../../text/tr";
import { Board, type Mark } from "../../ui/board";
import { stonesAfter } from "../../ui/points";
import { Button } from "../../ui/widgets";
import type { LessonControl } from "./use_lesson";

/** Every lesson's size, for the empty board that shows while the referee loads. */
const boardSize = 9;

export function LessonBoard({ control }: { control: LessonControl }): JSX.Element {
  if (!control.standing) return <Board size={boardSize} stones={new Map()} />;
  const { game, fouls, marks, winningLine, toPlace } = control.standing.step.board;
  const forbidden = fouls.map(({ at }) => at);
  // The stone that was refused shows faintly, in the place of its cross.
  const refused = marks.find(({ at }) => forbidden.includes(at));
  const drawn = ({ at, row }: (typeof marks)[number]): Mark =>
    row.length > 0
      ? { at, row, tone: refused ? "danger" : "advice" }
      : { at, tone: "advice", label: tr("ringed") };
  return (
    <Board
      size={game.settings.size}
      stones={stonesAfter(game.moves, game.settings.setup)}
      last={game.moves.at(-1)}
      winningLine={winningLine}
      forbidden={refused ? [] : forbidden}
      notes={refused && [{ at: refused.at, text: "", stone: "black" }]}
      marks={marks.map(drawn)}
      ghost={toPlace}
      instant
      onPoint={control.attempt}
    />
  );
}

interface LessonCardProps {
  control: LessonControl;
  /** The way on from the last step. */
  lastWords: string;
  onFinish: () => void;
}

/** The step's words and buttons. It and the board must share an element of the class `lesson`. */
export function LessonCard({ control, lastWords, onFinish }: LessonCardProps): JSX.Element {
  const { standing, problem } = control;
  const card = useRef<HTMLDivElement>(null);

  // The control that was used may be gone, so the keys go to the one that is needed next.
  const needed = standing?.step.board.toPlace ? '.points [tabindex="0"]' : ".buttons button";
  const hasBegun = !!standing && (standing.progress.step > 0 || standing.progress.tries.length > 0);
  useEffect(() => {
    if (hasBegun)
      card.current?.closest(".lesson")?.querySelector<HTMLElement>(needed)?.focus({ preventScroll: true });
  }, [needed, standing?.step.done]);

  if (problem !== null || !standing) {
    return (
      <div class="lesson-card">
        <p class={problem ? "empty error" : "empty"} role="status">
          {problem ?? tr("Setting up the board…")}
        </p>
        {problem && <Button onClick={control.retry}>{tr("Try again")}</Button>}
      </div>
    );
  }

  const { progress, step } = standing;
  const isLast = progress.step + 1 === step.steps;
  const goOn = (event: MouseEvent): void => {
    // It takes the place of the choices, and must not catch the second half of a double click on one.
    if (event.detail < 2) (isLast ? onFinish : control.next)();
  };
  return (
    <div class="lesson-card" ref={card}>
      <div class="lesson-progress" aria-hidden="true">
        {Array.from({ length: step.steps }, (_, i) => (
          <span class={i < progress.step + Number(step.done) ? "done" : ""} />
        ))}
      </div>
      <div class="lesson-words" aria-live="polite">
        <div class="lesson-title">
          <h2>{step.title}</h2>
          <span class="caption">{tr("Step {0} of {1}", progress.step + 1, step.steps)}</span>
        </div>
        <p>{step.task}</p>
        <p class={step.done ? "lesson-reply done" : "lesson-reply"}>{step.reply}</p>
      </div>
      <div class="buttons">
        {step.choices.map(({ id, name }) => (
          <Button key={id} onClick={() => control.attempt(id)}>
            {name}
          </Button>
        ))}
        {step.choices.length === 0 && (
          <Button key="next" look={step.done ? "primary" : "plain"} disabled={!step.done} onClick={goOn}>
            {isLast ? lastWords : tr("Next")}
          </Button>
        )}
      </div>
    </div>
  );
}
