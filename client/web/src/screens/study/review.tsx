import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { session } from "../../app/session";
import {
  assess,
  look,
  review as judge,
  reviewedGame,
  type Game,
  type NodeView,
  type ReviewedGame,
  type Source,
} from "../../engine/api";
import { tr } from "../../text/tr";
import { Board, type Mark } from "../../ui/board";
import { BoardLayout } from "../../ui/board_layout";
import { useKeys } from "../../ui/keys";
import { Steps } from "../../ui/move_list";
import { playSound } from "../../ui/sounds";
import { toast } from "../../ui/toast";
import { Action } from "../../ui/widgets";
import { EngineGuard } from "./engine_guard";
import { faultBefore } from "./findings";
import { lineScene, useLocalBoard } from "./local_board";
import { Awaiting, PositionCard, Sides, Trouble } from "./parts";
import { playOn } from "./play_on";
import { ChanceGraph, Faults, ReviewProgress, Tally } from "./review_panels";
import { moveRemarks, trialRemarks, type Remarks } from "./review_remarks";
import { lineText, moveHeading } from "./study_wording";
import { useAnswer } from "./use_answer";

interface ReviewProps {
  /** A new object starts a new review. */
  source: Source;
  /** The server has it as a finished game, so it is none that is being played. */
  isFinished?: boolean;
  /** What joins the panels once every move has been judged. */
  children?: ComponentChildren;
}

/** A line of the player's own, from a position of the game. */
interface Trial {
  from: Game;
  moves: readonly string[];
  shown: number;
}

function trialFrom(from: Game, moves: readonly string[] = []): Trial {
  return { from, moves, shown: moves.length };
}

function trialGame({ from, moves, shown }: Trial): Game {
  return { settings: from.settings, moves: [...from.moves, ...moves.slice(0, shown)] };
}

function lineToggleText({ isWin, line }: Remarks, isShown: boolean): string {
  if (!line?.length) return tr("Show the win");
  if (isWin) return isShown ? tr("Hide the win") : tr("Show the win");
  return isShown ? tr("Hide the line") : tr("Show the line");
}

function ReviewBoard({
  source,
  game,
  view,
  children,
}: ReviewProps & { game: ReviewedGame; view: NodeView }): JSX.Element {
  const total = game.moves.length;
  const [done, setDone] = useState(0);
  const judging = useAnswer(
    total > 0 ? (signal) => judge(source, { signal, onProgress: setDone }) : null,
    [],
  );
  const review = judging.latest;

  // Until the player steers, it shows the end, and then the move that settled the game.
  const [steered, setSteered] = useState<number | null>(null);
  const shown = steered ?? (review?.decisive ?? total - 1) + 1;
  const [trial, setTrial] = useState(total > 0 ? null : trialFrom(game.positions[0]!));
  const [showsLine, setShowsLine] = useState(true);
  const show = (position: number): void => {
    setSteered(position);
    setTrial(total > 0 ? null : trialFrom(game.positions[0]!));
  };
  const beginTrial = (begun: Trial): void => {
    setSteered(shown);
    setTrial(begun);
  };
  useKeys({ Escape: () => show(shown) });

  const fault = trial ? null : faultBefore(review, shown);
  // A better move is made before a fault, and a missed win is shown there too.
  const fork = game.positions[fault ? shown - 1 : shown]!;
  const showsMissedWin = Boolean(fault?.had) && showsLine;
  const board = useLocalBoard(trial ? trialGame(trial) : showsMissedWin ? fork : game.positions[shown]!);
  const mayAssess = trial !== null && session.mayUseEngine(board.game);
  const opinion = useAnswer(mayAssess && board.goesOn ? (signal) => assess(board.game, { signal }) : null, [
    board.referee.value,
    mayAssess,
  ]);
  const remarks = trial
    ? trialRemarks(board.referee.value, opinion.value, mayAssess)
    : moveRemarks(review, shown);
  const line = (showsLine && remarks.line) || [];
  const canGoOn = fault !== null || !board.referee.value?.result;

  const marks: Mark[] = [];
  if (remarks.best) marks.push({ at: remarks.best, tone: "advice", label: tr("Best move") });
  if (fault && !board.scene.stones.has(fault.at))
    marks.push({ at: fault.at, tone: "danger", label: fault.verdictName });

  const onPoint = (at: string): void => {
    const isBetterMove = at === fault?.best;
    const whyNot = isBetterMove ? null : board.whyNot(at);
    if (whyNot) return toast(whyNot);
    playSound("stone");
    const from = trial?.from ?? (isBetterMove ? fork : board.game);
    beginTrial(trialFrom(from, trial ? [...board.game.moves.slice(from.moves.length), at] : [at]));
  };

  const { size, names } = view;
  const panel = { size, shown, onShow: show };
  return (
    <BoardLayout
      above={
        <Sides
          names={names}
          size={size}
          detail={(colour) => review && <Tally review={review} colour={colour} />}
        />
      }
      board={
        <Board {...board.scene} {...lineScene(line, board.toMove)} marks={marks} instant onPoint={onPoint} />
      }
    >
      <Trouble answers={[judging, board.referee, opinion]} />
      {total > 0 && !review && !judging.error && <ReviewProgress done={done} total={total} />}
      {review && <ChanceGraph review={review} {...panel} />}
      <PositionCard
        look={trial ? "coached own-line" : "coached"}
        heading={trial ? tr("Your own line") : moveHeading(shown, game.moves[shown - 1])}
        steps={
          trial ? (
            <Steps
              shown={trial.shown}
              total={trial.moves.length}
              onShow={(count) => setTrial({ ...trial, shown: count })}
            />
          ) : (
            <Steps shown={shown} total={total} onShow={show} />
          )
        }
        words={
          <>
            {remarks.title && !opinion.error && <b data-verdict={remarks.verdict}>{remarks.title}</b>}
            <p>{remarks.text}</p>
            <p class="unseen">{lineText(line)}</p>
          </>
        }
      >
        <div class="buttons">
          <Action
            when={trial !== null || canGoOn}
            onClick={() => (trial ? show(shown) : beginTrial(trialFrom(fork)))}
          >
            {!trial ? tr("Try a move") : total > 0 ? tr("Back to the game") : tr("To the start")}
          </Action>
          <Action when={Boolean(remarks.line?.length)} onClick={() => setShowsLine(!showsLine)}>
            {lineToggleText(remarks, showsLine)}
          </Action>
        </div>
      </PositionCard>
      {total > 0 && <Faults review={review} {...panel} />}
      {review && children}
      <Action look="primary" when={canGoOn} onClick={() => playOn("computer", trial ? board.game : fork)}>
        {fault ? tr("Retry this move against the computer") : tr("Play on against the computer")}
      </Action>
    </BoardLayout>
  );
}

/** A game as the engine sees it, with a board on which to try other moves. */
export function GameReview({ source, isFinished, children }: ReviewProps): JSX.Element {
  const loaded = useAnswer(async () => {
    const [game, view] = await Promise.all([reviewedGame(source), look(source)]);
    return { source, game, view };
  }, [source]);
  if (loaded.latest?.source !== source) return <Awaiting answer={loaded} />;
  return (
    <EngineGuard line={isFinished ? undefined : loaded.latest.game}>
      <ReviewBoard {...loaded.latest}>{children}</ReviewBoard>
    </EngineGuard>
  );
}
