import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { defend, type ForcedWin, type Puzzle } from "../../engine/api";
import { colourName, moveText, rulesWording } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Board } from "../../ui/board";
import { BoardLayout } from "../../ui/board_layout";
import { playSound } from "../../ui/sounds";
import { toast } from "../../ui/toast";
import { Action, Button, Stone } from "../../ui/widgets";
import { admitsEngine } from "./engine_guard";
import { lineScene, useLocalBoard } from "./local_board";
import { Trouble } from "./parts";
import { keep } from "./puzzle_progress";
import { lineText } from "./study_wording";
import { unhurried, useAnswer } from "./use_answer";

/** One try at one puzzle. */
interface Attempt {
  id: string;
  moves: readonly string[];
  /** What the player had at their last turn; null once it has gone. */
  win: ForcedWin | null;
  showsHint?: boolean;
  showsSolution?: boolean;
}

type State = "solving" | "waiting" | "failed" | "solved";

function taskWording(
  state: State,
  { win, showsHint, showsSolution }: Attempt,
  solver: string,
): [string, string] {
  if (state === "failed" || !win)
    return [tr("That lets the win go"), tr("No forced win is in sight after this reply.")];
  if (state === "solved" && showsSolution)
    return [tr("That is the solution"), tr("Start again and play it from memory to solve it.")];
  if (state === "solved") return [tr("Solved"), tr("Five in a row.")];
  const text = showsHint ? tr("{0} Start at {1}.", win.text, win.line[0]!) : win.text;
  return [tr("{0} to play and win", solver), state === "waiting" ? tr("Thinking…") : text];
}

interface PuzzleBoardProps {
  puzzle: Puzzle;
  number: number;
  onNext: () => void;
  /** The panels after the puzzle's own. */
  children: ComponentChildren;
}

export function PuzzleBoard({ puzzle, number, onNext, children }: PuzzleBoardProps): JSX.Element {
  const { id, settings } = puzzle;
  const solver = settings.setup.to_move;
  const fresh: Attempt = { id, moves: [], win: puzzle.win };
  const [held, setAttempt] = useState(fresh);
  const attempt = held.id === id ? held : fresh;
  useLayoutEffect(() => setAttempt(fresh), [id]);
  const { win } = attempt;

  const board = useLocalBoard({ settings, moves: attempt.moves });
  const { moves } = board.game;
  const result = board.referee.value?.result;
  const state: State =
    result?.winner === solver
      ? "solved"
      : result || !win
        ? "failed"
        : board.toMove === solver
          ? "solving"
          : "waiting";

  const defence = useAnswer(
    state === "waiting" && board.goesOn && win
      ? (signal) => unhurried(defend(board.game, win, { signal }))
      : null,
    [board.referee.value],
  );
  useLayoutEffect(() => {
    if (!defence.value) return;
    setAttempt({ ...attempt, moves: [...moves, defence.value.reply], win: defence.value.win });
    playSound("stone");
  }, [defence.value]);
  useLayoutEffect(() => {
    if (state !== "solved" || attempt.showsSolution) return;
    keep("solved", [id]);
    playSound("win");
  }, [state]);

  const play = (at: string): void => {
    if (state !== "solving") return;
    const whyNot = board.whyNot(at);
    if (whyNot) return toast(whyNot);
    playSound("stone");
    setAttempt({ ...attempt, moves: [...moves, at], showsHint: false });
  };
  const help = (helped: Attempt) => (): void => {
    if (admitsEngine()) setAttempt(helped);
  };

  const line = state === "solving" && win ? win.line : [];
  const solution = attempt.showsSolution ? line : [];
  const hint = attempt.showsHint ? line.slice(0, 1) : [];
  const reply = moves.length % 2 === 0 && moves.at(-1);
  const [title, text] = taskWording(state, attempt, colourName(solver, settings.size));
  return (
    <BoardLayout
      above={
        <div class={`panel row puzzle-task ${state}`} role="status">
          <Stone colour={solver} />
          <div>
            <h2 class="clip">{title}</h2>
            <p class="quiet small clip">
              {tr("Puzzle {0} · {1}", number, rulesWording(settings.rules).name)}
            </p>
          </div>
        </div>
      }
      board={
        <Board
          {...board.scene}
          {...lineScene(solution, solver)}
          marks={hint.map((at) => ({ at, tone: "advice", label: tr("Hint") }))}
          ghost={state === "solving" ? solver : null}
          onPoint={play}
        />
      }
    >
      <Trouble answers={[board.referee, defence]} />
      <section class="panel puzzle-card">
        <p role="status">
          {reply && <span class="unseen">{tr("Move {0} was {1}.", moves.length, moveText(reply))} </span>}
          {text} <span class="unseen">{lineText(solution)}</span>
        </p>
        <div class="buttons">
          <Action when={state === "solving"} onClick={help({ ...attempt, showsHint: true })}>
            {tr("Hint")}
          </Action>
          <Action
            when={state === "solving" || state === "failed"}
            onClick={help({ ...(state === "failed" ? fresh : attempt), showsSolution: true })}
          >
            {tr("Solution")}
          </Action>
        </div>
        <div class="buttons">
          <Action
            look={state === "failed" ? "primary" : "plain"}
            when={moves.length > 0}
            onClick={() => setAttempt(fresh)}
          >
            {tr("Start again")}
          </Action>
          <Button look={state === "solved" ? "primary" : "plain"} onClick={onNext}>
            {tr("Next puzzle")}
          </Button>
        </div>
      </section>
      {children}
    </BoardLayout>
  );
}
