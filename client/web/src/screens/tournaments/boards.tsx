import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { session } from "../../app/session";
import type { Player, Tournament, TournamentBoard } from "../../session/protocol";
import { organises } from "../../session/tournament_actions";
import { tr } from "../../text/tr";
import { Dialog, openDialog } from "../../ui/dialog";
import { Action, Button, Choice } from "../../ui/widgets";
import { act, useLive } from "./asking";
import { BoardCard } from "./board_card";
import { nameOf, Pages, Stepper, type TournamentProps } from "./parts";
import type { BoardResult } from "./score_wording";
import { ratedGameGoesOnText, refusalText } from "./tournament_wording";
import { numberInView, showInView } from "./view";

const boardsAPage = 12;

function CorrectionDialog(
  props: TournamentProps & { board: TournamentBoard; onClose: () => void },
): JSX.Element {
  const { tournament, board, onClose } = props;
  const { code, settings } = tournament;
  const [result, setResult] = useState(board.result ?? null);
  const [first, second] = [nameOf(board.players[0]), nameOf(board.players[1])];
  const correct = (): void => {
    onClose();
    if (result) act("correct_result", { tournament: code, board: board.id, result });
  };
  return (
    <Dialog title={tr("Correct the result")} onClose={onClose}>
      <Choice<BoardResult>
        label={tr("Result")}
        columns={2}
        options={[
          { id: "first_wins", name: tr("{0} wins", first) },
          { id: "second_wins", name: tr("{0} wins", second) },
          { id: "first_forfeits", name: tr("{0} forfeited.", first) },
          { id: "second_forfeits", name: tr("{0} forfeited.", second) },
          { id: "draw", name: tr("Draw") },
          { id: "both_forfeit", name: tr("Both players forfeited.") },
        ]}
        value={result}
        onChange={setResult}
        detail={
          board.result
            ? tr("The standings change, but no rating does, nor any pairing that has been made.")
            : settings.rated
              ? ratedGameGoesOnText()
              : tr("This game is still being played. Setting a result ends it.")
        }
      />
      <div class="buttons">
        <Button onClick={onClose}>{tr("Cancel")}</Button>
        <Action look="danger" when={result !== (board.result ?? null)} onClick={correct}>
          {tr("Set the result")}
        </Action>
      </div>
    </Dialog>
  );
}

export function byesText({ format }: Tournament, byes: Player[] = []): string {
  const names = byes.map(nameOf).join(", ");
  return names && (format === "swiss" ? tr("Bye: {0}", names) : tr("Resting: {0}", names));
}

/** A round's boards, to watch or replay. It shows each new round, unless an earlier one was asked for. */
export function Boards({ tournament }: TournamentProps): JSX.Element {
  const { code, round: latest } = tournament;
  const round = Math.min(numberInView("round") || latest, latest);
  const offset = numberInView("from");
  const fields = { tournament: code, round: round || undefined, offset, limit: boardsAPage, moves: true };
  const { answer, answeredAt, error } = useLive("list_boards", fields);
  const showRound = (to: number): void => showInView({ round: to === latest ? null : to, from: null });
  const mayCorrect = organises(tournament, session.welcome.value);
  const correct = (board: TournamentBoard): void =>
    openDialog((close) => <CorrectionDialog tournament={tournament} board={board} onClose={close} />);
  return (
    <>
      <div class="row turners">
        {latest > 0 && (
          <Stepper
            text={tr("Round {0}", round)}
            back={tr("Earlier rounds")}
            next={tr("Later rounds")}
            onBack={round > 1 && (() => showRound(round - 1))}
            onNext={round < latest && (() => showRound(round + 1))}
          />
        )}
        <Pages
          offset={offset}
          size={boardsAPage}
          total={answer?.total ?? 0}
          onTurn={(from) => showInView({ from })}
        />
      </div>
      {!answer?.boards.length && (
        <p class="empty">
          {answer
            ? tr("No game has been paired yet.")
            : error
              ? refusalText(error, "list_boards")
              : tr("Loading…")}
        </p>
      )}
      <ol class="board-cards">
        {answer?.boards.map((board) => (
          <li key={board.id}>
            <BoardCard tournament={tournament} board={board} answeredAt={answeredAt} />
            <p class="row">
              {mayCorrect && (
                <Button look="quiet" onClick={() => correct(board)}>
                  {tr("Correct…")}
                </Button>
              )}
              {board.corrected && <span class="tag">{tr("corrected")}</span>}
            </p>
          </li>
        ))}
      </ol>
      <p class="quiet">{byesText(tournament, answer?.byes)}</p>
    </>
  );
}
