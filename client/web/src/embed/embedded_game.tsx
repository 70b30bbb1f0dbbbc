import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { computerMove, preload, type Ending } from "../engine/api";
import { useLocalBoard } from "../screens/study/local_board";
import { unhurried, useAnswer } from "../screens/study/use_answer";
import { moveText, reasonText, seatName } from "../text/game_wording";
import { tr } from "../text/tr";
import { Board } from "../ui/board";
import type { Colour } from "../ui/points";
import { Button, Stone } from "../ui/widgets";
import type { Options } from "./options";

interface Play {
  own: Colour;
  moves: readonly string[];
  /** What was wrong with the last point chosen. */
  remark?: string;
}

function newPlay(colour: Options["colour"]): Play {
  return { own: colour !== "random" ? colour : Math.random() < 0.5 ? "black" : "white", moves: [] };
}

function endingText({ winner }: Ending, own: Colour): string {
  return !winner ? tr("Draw") : winner === own ? tr("You win") : tr("The computer wins");
}

export function EmbeddedGame({ settings, level, colour }: Options): JSX.Element {
  const engine = useAnswer(() => preload({ ...settings, bot: level }).then(() => true), []);
  const [play, setPlay] = useState(() => newPlay(colour));
  const [aim, setAim] = useState<string | null>(null);
  const { own } = play;
  const board = useLocalBoard({ settings, moves: play.moves });
  const { moves } = board.game;
  const result = board.referee.value?.result;
  const isMyTurn = engine.value !== null && board.goesOn && board.toMove === own;

  const reply = useAnswer(
    engine.value && board.goesOn && !isMyTurn
      ? (signal) => unhurried(computerMove(board.game, level, { signal }))
      : null,
    [board.referee.value],
  );
  useLayoutEffect(() => {
    if (typeof reply.value === "string") setPlay({ own, moves: [...moves, reply.value] });
  }, [reply.value]);

  const onPoint = (at: string): void => {
    if (!isMyTurn) return;
    const remark = board.whyNot(at);
    setPlay(remark ? { own, moves, remark } : { own, moves: [...moves, at] });
  };

  const failed = [engine, board.referee, reply].filter(({ error }) => error);
  if (failed.length > 0) {
    return (
      <div class="notice stack">
        <p role="alert">{failed[0]!.error}</p>
        <Button look="primary" onClick={() => failed.forEach(({ retry }) => retry())}>
          {tr("Try again")}
        </Button>
      </div>
    );
  }

  const turn = !engine.value ? tr("Loading…") : isMyTurn ? tr("Your move") : tr("Thinking…");
  const detail = result
    ? reasonText(result, "")
    : aim
      ? tr("Tap {0} again to play it.", aim)
      : (play.remark ?? seatName({ bot: level }));
  const computersMove = board.toMove === own && moves.at(-1);
  return (
    <>
      <Board
        {...board.scene}
        ghost={isMyTurn ? own : null}
        instant={settings.size === 3}
        onPoint={onPoint}
        onAim={setAim}
      />
      <div class="bar">
        <Stone colour={result ? result.winner : board.toMove} size={settings.size} />
        <p role="status">
          {computersMove && (
            <span class="unseen">{tr("Move {0} was {1}.", moves.length, moveText(computersMove))} </span>
          )}
          <b>{result ? endingText(result, own) : turn}</b> <span class="quiet">{detail}</span>
        </p>
        <Button look={result ? "primary" : "plain"} onClick={() => setPlay(newPlay(colour))}>
          {tr("New game")}
        </Button>
      </div>
    </>
  );
}
