import "./standings.css";

import type { ComponentChildren, JSX } from "preact";

import type { RoundEntry, Standing, Tournament } from "../../session/protocol";
import { ratingText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Name, nameOf, type TournamentProps } from "./parts";
import { outcomeText, pointsText, statusTag } from "./score_wording";

interface Column {
  heading: string;
  /** What a short heading stands for. */
  title?: string;
  cell: (row: Standing) => ComponentChildren;
}

interface TableProps extends TournamentProps {
  onOpen?: (row: Standing) => void;
}

function scoreColumn(): Column {
  return { heading: tr("Points"), cell: ({ score }) => <b>{pointsText(score)}</b> };
}

function tieBreakColumns({ format, standings }: Tournament): Column[] {
  if (format === "arena") return [{ heading: tr("Games"), cell: ({ played }) => played }];
  const figure = (value?: number): string => (value === undefined ? "" : pointsText(value));
  const direct: Column = { heading: tr("Direct"), cell: (row) => figure(row.direct) };
  return [
    { heading: tr("Buchholz"), cell: (row) => figure(row.buchholz) },
    { heading: tr("S-B"), title: "Sonneborn-Berger", cell: (row) => figure(row.sonneborn_berger) },
    ...(standings.some((row) => row.direct !== undefined) ? [direct] : []),
  ];
}

function Entrant({ row }: { row: Standing }): JSX.Element {
  const tag = statusTag(row.status);
  return (
    <>
      <Name of={row.player} />
      {row.room && <span class="presence busy" role="img" aria-label={tr("Playing")} title={tr("Playing")} />}
      {row.player.engine && !row.bot && <span class="tag accent">{tr("engine")}</span>}
      {row.streak && <span class="tag accent">×2</span>}
      {tag ? (
        <span class="tag">{tag}</span>
      ) : (
        row.rating && <span class="quiet small">{ratingText(row.rating)}</span>
      )}
    </>
  );
}

/** The player's own row is added where the page lacks it. */
function Table(props: TableProps & { columns: Column[]; number: "rank" | "place" }): JSX.Element {
  const { tournament, columns, number, onOpen } = props;
  const { standings, me, state } = tournament;
  const isOwn = (row: Standing): boolean => row.player.id === me?.player.id;
  const rows =
    me && !standings.some(isOwn) ? [...standings, me].sort((a, b) => a.place - b.place) : standings;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">{tr("Player")}</th>
          {columns.map(({ heading, title }) => (
            <th scope="col">{title ? <abbr title={title}>{heading}</abbr> : heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id} class={isOwn(row) ? "own" : ""} onClick={() => onOpen?.(row)}>
            <td>{state === "open" ? row.place : row[number]}</td>
            <th scope="row">
              {onOpen ? (
                <button class="row">
                  <Entrant row={row} />
                </button>
              ) : (
                <span class="row">
                  <Entrant row={row} />
                </span>
              )}
            </th>
            {columns.map(({ cell }) => (
              <td>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings(props: TableProps & { isBrief?: boolean }): JSX.Element {
  const { tournament, isBrief } = props;
  const columns = [scoreColumn(), ...(isBrief ? [] : tieBreakColumns(tournament))];
  return <Table {...props} number="rank" columns={tournament.state === "open" ? [] : columns} />;
}

function Cell({ entry, namesOpponent }: { entry: RoundEntry; namesOpponent: boolean }): JSX.Element {
  const { outcome, opponent, opponent_place, annulled } = entry;
  const points = pointsText(entry.points) + (outcome.startsWith("forfeit") ? "F" : "");
  const title = [outcomeText(entry), opponent && tr("Against {0}", nameOf(opponent))]
    .filter(Boolean)
    .join(" · ");
  return (
    <span class={`cell ${annulled ? "annulled" : outcome}`} role="img" aria-label={title} title={title}>
      <b>{outcome === "playing" ? "…" : outcome === "missed" ? "–" : points}</b>
      {namesOpponent && <small>{outcome === "bye" ? tr("bye") : opponent_place}</small>}
    </span>
  );
}

/** A round robin has a column for each opponent, and the other formats one for each round or game. */
export function CrossTable(props: TableProps): JSX.Element {
  const { format, entrants, round, standings } = props.tournament;
  const isSquare = format === "round_robin";
  const longest = Math.max(0, ...standings.map(({ games }) => games?.length ?? 0));
  const entriesAt = ({ games = [] }: Standing, number: number): RoundEntry[] =>
    format === "arena"
      ? games.slice(number - 1, number)
      : games.filter((entry) => (isSquare ? entry.opponent_place : entry.round) === number);
  const numbers = Array.from({ length: isSquare ? entrants : round || longest }, (_, i) => i + 1);
  const columns = numbers.map((number): Column => ({
    heading: String(number),
    title: format === "swiss" ? tr("Round {0}", number) : undefined,
    cell: (row) =>
      isSquare && row.place === number
        ? "×"
        : entriesAt(row, number).map((entry) => <Cell entry={entry} namesOpponent={format === "swiss"} />),
  }));
  return (
    <>
      {format === "swiss" && (
        <p class="quiet small hint">{tr("Under the points is the opponent's place. F is a forfeit.")}</p>
      )}
      <div class="cross-table">
        <Table {...props} number="place" columns={[scoreColumn(), ...columns]} />
      </div>
    </>
  );
}
