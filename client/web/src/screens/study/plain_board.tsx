import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { navigate } from "../../app/router";
import { colourName, moveText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Board } from "../../ui/board";
import { BoardLayout } from "../../ui/board_layout";
import { Icon } from "../../ui/icon";
import { MoveList, Steps } from "../../ui/move_list";
import { playSound } from "../../ui/sounds";
import { toast } from "../../ui/toast";
import { Button, Select } from "../../ui/widgets";
import { refusalText, useLocalBoard } from "./local_board";
import { askForGame } from "./open_dialog";
import { PositionCard, RulesSelect, Trouble } from "./parts";
import { PlayOn } from "./play_on";
import { analysisLink, sizesFor, usualSize, type BoardKind } from "./position_link";
import { CopyMoves } from "./save_dialog";
import { moveHeading, outcomeText } from "./study_wording";

export interface PlainGame {
  settings: BoardKind;
  moves: readonly string[];
}

/** A board on which to place stones. Its whole position is in the page's address. */
export function PlainBoard({ game }: { game: PlainGame }): JSX.Element {
  const { settings } = game;
  const { rules, size } = settings;
  const board = useLocalBoard(game);
  const { moves } = board.game;
  const position = board.referee.value;

  // The moves that were stepped back over can be stepped through again, until another is played.
  const line = useRef(moves);
  if (position?.refusal || moves.some((move, i) => move !== line.current[i])) line.current = moves;

  const go = (kind: BoardKind, to: readonly string[]): void =>
    navigate(analysisLink(kind, to), { replace: true });
  const show = (count: number): void => {
    if (count !== game.moves.length) go(settings, line.current.slice(0, count));
  };
  const place = (at: string): void => {
    const whyNot = board.whyNot(at);
    if (whyNot) return toast(whyNot);
    playSound("stone");
    go(settings, [...moves, at]);
  };
  const changeRules = (chosen: string): void =>
    go({ rules: chosen, size: sizesFor(chosen).includes(size) ? size : usualSize(chosen) }, game.moves);

  const refused = position?.refusal && game.moves[position.refusal.index]!;
  const words = refused ? (
    <p class="error">
      {tr("Move {0} ({1}) cannot be played.", moves.length + 1, moveText(refused))}{" "}
      {refusalText(position, refused, position.refusal!.code)}
    </p>
  ) : (
    <p>
      {position?.result
        ? outcomeText(position.result, size)
        : tr("{0} to play", colourName(board.toMove, size))}
    </p>
  );
  return (
    <BoardLayout board={<Board {...board.scene} instant onPoint={place} />}>
      <Trouble answers={[board.referee]} />
      <PositionCard
        heading={moveHeading(moves.length, moves.at(-1))}
        steps={<Steps shown={moves.length} total={line.current.length} onShow={show} />}
        words={words}
      />
      <div class="buttons">
        <Button onClick={askForGame}>
          <Icon name="folder" />
          {tr("Open a game")}
        </Button>
        <Button look="primary" onClick={() => navigate(analysisLink(settings, moves, true))}>
          {tr("Review")}
        </Button>
      </div>
      <div class="panel file-tools">
        <div class="row">
          <RulesSelect value={rules} onChange={changeRules} />
          <Select
            label={tr("Board size")}
            options={sizesFor(rules).map((each) => ({ id: String(each), name: `${each} × ${each}` }))}
            value={String(size)}
            onChange={(chosen) => go({ rules, size: Number(chosen) }, game.moves)}
          />
        </div>
        <CopyMoves source={game} />
      </div>
      <section class="panel fill notes" aria-label={tr("Moves")}>
        {line.current.length > 0 ? (
          <MoveList moves={line.current} size={size} shown={moves.length} onShow={show} />
        ) : (
          <p class="empty">{tr("Place stones for both sides, or drop or paste a game here.")}</p>
        )}
      </section>
      <PlayOn from={position?.result ? null : board.game} isOver={Boolean(position?.result)} />
    </BoardLayout>
  );
}
