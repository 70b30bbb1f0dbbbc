import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { session } from "../../app/session";
import { faceOf } from "../../session/clock_face";
import type { Settings, TournamentBoard } from "../../session/protocol";
import { clockText, minuteMs, timeLeftText } from "../../text/clock_wording";
import { Board } from "../../ui/board";
import { useCountdown } from "../../ui/countdown";
import { stonesAfter } from "../../ui/points";
import { Stone } from "../../ui/widgets";
import { Name, type TournamentProps } from "./parts";
import { boardPoints } from "./score_wording";
import { goToBoard } from "./to_the_board";

interface GameLinkProps {
  of: { room?: string; game?: string };
  /** The tournament's. */
  code: string;
  isOwn: boolean;
  class: string;
  children: ComponentChildren;
}

/** Leads to the replay of a game that has ended, or else to its table. With no game it is no link. */
export function GameLink({ of: { room, game }, code, isOwn, ...rest }: GameLinkProps): JSX.Element {
  if (game) return <a href={`./g/${game}`} {...rest} />;
  if (!room) return <div {...rest} />;
  if (!isOwn) return <a href={`./r/${room}?watch`} {...rest} />;
  const sitDown = (event: Event): void => {
    event.preventDefault();
    goToBoard(room, code);
  };
  return <a href={`./r/${room}`} onClick={sitDown} {...rest} />;
}

interface SideProps {
  board: TournamentBoard;
  settings: Settings;
  side: 0 | 1;
  /** By Session.now(). */
  answeredAt: number;
}

function SideClock({ board, settings, side, answeredAt }: SideProps): JSX.Element | null {
  const due = board.to_act === side ? board.due_in_ms : undefined;
  const sent = due ?? board.clock_ms?.[side];
  const isRunning = board.to_act === side && session.status.value === "online";
  const left = Math.max(0, (sent ?? 0) - (isRunning ? session.now() - answeredAt : 0));
  useCountdown(isRunning ? left : null, due && left > minuteMs ? minuteMs : 1000);
  if (sent === undefined) return null;
  const { shown, inByoYomi, periods } = faceOf(settings, left);
  // Tenths would need ten drawings a second of every board.
  const text = (due === undefined ? clockText(shown) : timeLeftText(left)).replace(/\.\d$/, "");
  return <b class={isRunning ? "figure running" : "figure"}>{inByoYomi ? `${text} (${periods})` : text}</b>;
}

function Side(props: SideProps): JSX.Element {
  const { board, settings, side } = props;
  const colour = board.black === undefined ? null : board.black === side ? "black" : "white";
  const points = board.result && boardPoints[board.result][side];
  return (
    <span class={board.to_act === side || points === "1" ? "row side lit" : "row side"}>
      <Stone colour={colour} size={settings.size} />
      <Name of={board.players[side]} />
      {points ? <b class="figure points-won">{points}</b> : <SideClock {...props} />}
    </span>
  );
}

/** A small board between its players. Whoever opens is below it. */
export function BoardCard(
  props: TournamentProps & { board: TournamentBoard; answeredAt: number },
): JSX.Element {
  const { tournament, board, answeredAt } = props;
  const { code, settings } = tournament;
  const { moves = [], players } = board;
  const picture = useMemo(
    () => (
      <Board
        size={settings.size ?? 15}
        stones={stonesAfter(moves, settings.setup)}
        last={moves.at(-1)}
        ornament
      />
    ),
    [moves.join()],
  );
  const isOwn = players.some(({ id }) => id === session.player.value?.id);
  const side = { board, settings, answeredAt };
  return (
    <GameLink
      class={board.result && !board.room ? "board-card over" : "board-card"}
      of={board}
      code={code}
      isOwn={isOwn}
    >
      <Side {...side} side={1} />
      {picture}
      <Side {...side} side={0} />
    </GameLink>
  );
}
