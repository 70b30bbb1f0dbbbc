import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { session } from "../../app/session";
import type { RoundEntry, Standing } from "../../session/protocol";
import { organises } from "../../session/tournament_actions";
import { tr } from "../../text/tr";
import { askFirst, Dialog, openDialog } from "../../ui/dialog";
import { Button } from "../../ui/widgets";
import { profilePath } from "../lobby/profile_path";
import { act, useLive } from "./asking";
import { GameLink } from "./board_card";
import { Name, nameOf, type TournamentProps } from "./parts";
import { outcomeText, pointsText, sumsOf, unplayedText } from "./score_wording";

const rowsAround = 8;

/** The server gives rows by their place, so this looks for the row again when a result has moved it. */
function useRowWithGames(code: string, opened: Standing): Standing | null {
  const [search, setSearch] = useState({ offset: Math.max(0, opened.place - rowsAround), missed: 0 });
  const [row, setRow] = useState<Standing | null>(null);
  const { offset, missed } = search;
  const fields = { tournament: code, offset, limit: 2 * rowsAround, games: true };
  const { answer, isCurrent } = useLive("get_tournament", fields);
  useEffect(() => {
    if (!answer || !isCurrent) return;
    const { standings, entrants } = answer.tournament;
    const found = standings.find(({ player }) => player.id === opened.player.id);
    const step = standings.length || 1;
    if (found) setRow(found);
    if (found && missed > 0) setSearch({ offset, missed: 0 });
    if (!found && missed < entrants)
      setSearch({ offset: offset + step < entrants ? offset + step : 0, missed: missed + step });
  }, [answer]);
  return row;
}

function Round({ entry, code, isOwn }: { entry: RoundEntry; code: string; isOwn: boolean }): JSX.Element {
  const { round, opponent, outcome, points } = entry;
  return (
    <GameLink class="entry row" of={entry} code={code} isOwn={isOwn}>
      <span class="quiet number">{round}</span>
      <span class="row grow">{opponent && <Name of={opponent} />}</span>
      <span class="quiet small">{outcomeText(entry)}</span>
      <b class="number">{outcome !== "playing" && pointsText(points)}</b>
    </GameLink>
  );
}

function EntrantDialog(props: TournamentProps & { opened: Standing; onClose: () => void }): JSX.Element {
  const { tournament, opened, onClose } = props;
  const { code, format, state } = tournament;
  const row = useRowWithGames(code, opened);
  const { player, status, bot, games = [] } = row ?? opened;
  const name = nameOf(player);
  const mayChange = state !== "finished" && organises(tournament, session.welcome.value);
  const remove = (): void => {
    const text = tr(
      "They forfeit a game that is running, and cannot join again unless you let them back in.",
    );
    onClose();
    askFirst({ title: tr("Remove {0}?", name), text, yes: tr("Remove"), danger: true }, () =>
      act("remove_entrant", { tournament: code, player: player.id }),
    );
  };
  const bringBack = (): void => {
    onClose();
    act("add_entrant", bot ? { tournament: code, bot } : { tournament: code, player: player.id });
  };
  const mayComeBack = status === "removed" || (status === "no_show" && player.engine);
  return (
    <Dialog title={name} onClose={onClose}>
      {games.length === 0 && <p class="quiet">{row ? tr("No game has been paired yet.") : tr("Loading…")}</p>}
      {row && games.length > 0 && (
        <>
          <ol class="entries rounds">
            {games.map((entry) => (
              <li>
                <Round entry={entry} code={code} isOwn={player.id === session.player.value?.id} />
              </li>
            ))}
          </ol>
          <ul>
            {sumsOf(row).map((sum) => (
              <li>{sum}</li>
            ))}
          </ul>
          <p class="quiet small">{unplayedText(format)}</p>
        </>
      )}
      <div class="buttons">
        {!bot && (
          <a class="button" href={profilePath(player)}>
            {tr("Profile")}
          </a>
        )}
        {mayChange && mayComeBack && <Button onClick={bringBack}>{tr("Let them back in")}</Button>}
        {mayChange && status !== "removed" && <Button onClick={remove}>{tr("Remove…")}</Button>}
      </div>
    </Dialog>
  );
}

/** One player's rounds, with their sums spelled out. */
export function openEntrant({ tournament }: TournamentProps, row: Standing): void {
  openDialog((close) => <EntrantDialog tournament={tournament} opened={row} onClose={close} />);
}
