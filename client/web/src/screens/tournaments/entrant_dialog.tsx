import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { session } from "../../app/session";
import type { Player, RoundEntry, Standing, Tournament } from "../../session/protocol";
import { organises } from "../../session/tournament_actions";
import { tr } from "../../text/tr";
import { askFirst, Dialog, openDialog } from "../../ui/dialog";
import { Action, Button } from "../../ui/widgets";
import { profilePath } from "../lobby/profile_path";
import { act, useLive } from "./asking";
import { GameLink } from "./board_card";
import { Name, nameOf, type TournamentProps } from "./parts";
import { outcomeText, pointsText, sumsOf, unplayedText } from "./score_wording";
import { ratedGameGoesOnText } from "./tournament_wording";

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

function Round({ entry, code, player }: { entry: RoundEntry; code: string; player: Player }): JSX.Element {
  const { round, opponent, outcome, points, opened } = entry;
  const opener = !outcome.startsWith("forfeit") && opponent && (opened ? player : opponent);
  return (
    <GameLink class="entry row" of={entry} code={code} isOwn={player.id === session.player.value?.id}>
      <span class="quiet number">{round}</span>
      <span class="grow opponent">
        {opponent && <Name of={opponent} />}
        {opener && <span class="quiet small clip">{tr("{0} opened", nameOf(opener))}</span>}
      </span>
      <span class="quiet small">{outcomeText(entry)}</span>
      <b class="number">{outcome !== "playing" && pointsText(points)}</b>
    </GameLink>
  );
}

function removalText({ settings }: Tournament, { games = [], room }: Standing): string {
  // There would be no row from which to let them back in.
  if (games.every(({ outcome }) => outcome === "missed"))
    return tr("They have not been paired, so they leave the standings and cannot join again.");
  const text = tr("They forfeit a game that is running, and cannot join again unless you let them back in.");
  return settings.rated && room ? `${text} ${ratedGameGoesOnText()}` : text;
}

function EntrantDialog(props: TournamentProps & { opened: Standing; onClose: () => void }): JSX.Element {
  const { tournament, opened, onClose } = props;
  const { code, format, state } = tournament;
  const row = useRowWithGames(code, opened);
  const { player, status, bot, games = [] } = row ?? opened;
  const name = nameOf(player);
  const mayChange = state !== "finished" && organises(tournament, session.welcome.value);
  const remove = (): void => {
    const text = removalText(tournament, row ?? opened);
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
                <Round entry={entry} code={code} player={player} />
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
        {mayChange && mayComeBack && (
          <Button onClick={bringBack}>
            {player.engine ? tr("Let them back in") : tr("Let them join again")}
          </Button>
        )}
        {mayChange && status !== "removed" && (
          <Action when={row !== null} onClick={remove}>
            {tr("Remove…")}
          </Action>
        )}
      </div>
    </Dialog>
  );
}

/** One player's rounds, with their sums spelled out. */
export function openEntrant({ tournament }: TournamentProps, row: Standing): void {
  openDialog((close) => <EntrantDialog tournament={tournament} opened={row} onClose={close} />);
}
