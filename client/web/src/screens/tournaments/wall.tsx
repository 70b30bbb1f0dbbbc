import "./wall.css";

import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { session } from "../../app/session";
import { isLoopback } from "../../session/browser";
import { tr } from "../../text/tr";
import { Icon } from "../../ui/icon";
import { useKeys } from "../../ui/keys";
import { useWakeLock } from "../../ui/wake_lock";
import { Button } from "../../ui/widgets";
import { useLive } from "./asking";
import { BoardCard } from "./board_card";
import { byesText } from "./boards";
import { Podium, Progress, QrCode, type TournamentProps } from "./parts";
import { linkForPhones } from "./sharing";
import { Standings } from "./standings";
import { entrantsText, lateEntryText, planSummary } from "./tournament_wording";
import { countFitting, gap, wallGrid, type Size } from "./wall_grid";

const turnEveryMs = 12_000;
/** In ems, as wall.css has it. */
const rowHeight = 1.8;
/** The most that the server sends at once. */
const mostBoards = 64;
const leastArenaBoards = 8;

interface PagedProps extends TournamentProps {
  /** How often the pages have been turned, forwards less backwards. */
  turns: number;
}

/** Each `stage` begins on the first page. */
function useTurns(stage: string): number {
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => setTurns(0), [stage]);
  useKeys({ ArrowRight: () => setTurns(turns + 1), ArrowLeft: () => setTurns(turns - 1) });
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), turnEveryMs);
    return () => clearTimeout(timer);
  }, [turns, stage]);
  return turns;
}

function pageAfter(turns: number, pages: number): number {
  return ((turns % pages) + pages) % pages;
}

function pageText(page: number, pages: number): string {
  return pages > 1 ? tr("Page {0} of {1}", page + 1, pages) : "";
}

function useSizeInEms(): [RefObject<HTMLDivElement>, Size] {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = (): void => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      setSize({ width: element.clientWidth / em, height: element.clientHeight / em });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size];
}

function WallBoards({ tournament, turns }: PagedProps): JSX.Element {
  const { code, format, games_running, round } = tournament;
  const [box, size] = useSizeInEms();
  const [total, setTotal] = useState(games_running);
  // An arena's list goes on through all its games, the running ones first.
  const count = format === "arena" ? Math.min(total, Math.max(games_running, leastArenaBoards)) : total;
  const { perPage, pages, columns, side, textSize } = wallGrid(count, size);
  const page = pageAfter(turns, pages);
  const range = { offset: page * perPage, limit: Math.min(perPage, mostBoards) };
  const { answer, answeredAt } = useLive("list_boards", {
    tournament: code,
    round: round || undefined,
    ...range,
    moves: true,
  });
  useLayoutEffect(() => setTotal(answer?.total ?? total), [answer]);
  return (
    <section class="wall-part">
      <div class="wall-room" ref={box}>
        <div
          class="wall-boards"
          style={{
            "--text-size": `${textSize}em`,
            gap: `${gap}em`,
            gridTemplateColumns: `repeat(${columns}, ${side}em)`,
          }}
        >
          {answer?.boards.slice(0, perPage).map((board) => (
            <BoardCard key={board.id} tournament={tournament} board={board} answeredAt={answeredAt} />
          ))}
        </div>
      </div>
      <p class="quiet clip">
        {[pageText(page, pages), byesText(tournament, answer?.byes)].filter(Boolean).join(" · ")}
      </p>
    </section>
  );
}

function WallStandings({ tournament, turns }: PagedProps): JSX.Element {
  const { code, entrants, state } = tournament;
  const [box, { height }] = useSizeInEms();
  const limit = countFitting(height - rowHeight, rowHeight);
  const pages = Math.ceil(Math.max(1, entrants) / limit);
  const page = pageAfter(turns, pages);
  const { answer } = useLive("get_tournament", { tournament: code, offset: page * limit, limit });
  return (
    <div class="wall-part">
      <div class="wall-room" ref={box}>
        {answer && (
          <Standings tournament={{ ...answer.tournament, me: undefined }} isBrief={state === "running"} />
        )}
      </div>
      <p class="quiet clip">{[entrantsText(entrants), pageText(page, pages)].filter(Boolean).join(" · ")}</p>
    </div>
  );
}

function Welcome({ tournament }: TournamentProps): JSX.Element {
  const link = linkForPhones(tournament.code);
  return (
    <section class="wall-welcome">
      <QrCode text={link} />
      <b>{link}</b>
      {isLoopback(new URL(link).hostname) && (
        <p class="error">
          {tr(
            "This address works only on this computer. For a friend, open the page at the server's address on the network.",
          )}
        </p>
      )}
      <p class="quiet">{`${planSummary(tournament)} · ${lateEntryText(tournament)}`}</p>
    </section>
  );
}

/** For a projector: the way in, then all the boards, then the podium, with the standings beside each. */
export function Wall({ tournament, answeredAt }: TournamentProps & { answeredAt: number }): JSX.Element {
  const { code, name, state, joinable, standings } = tournament;
  const turns = useTurns(`${state} ${tournament.round}`);
  useWakeLock(true);
  useEffect(() => void (document.title = `${name} · Gomoku`), [name]);
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  return (
    <div class={`wall ${state}`}>
      <header class="row">
        <a class="button quiet round" href={`./t/${code}`} aria-label={tr("Standings")}>
          <Icon name="back" />
        </a>
        <h1 class="clip" dir="auto">
          {name}
        </h1>
        {session.status.value === "online" ? (
          <Progress tournament={tournament} answeredAt={answeredAt} />
        ) : (
          <b class="progress error">{tr("Reconnecting…")}</b>
        )}
        {document.fullscreenEnabled && (
          <Button look="quiet" onClick={toggleFullScreen}>
            {tr("Full screen")}
          </Button>
        )}
      </header>
      <main>
        {state === "open" && <Welcome tournament={tournament} />}
        {state === "running" && <WallBoards tournament={tournament} turns={turns} />}
        {state === "finished" && <Podium rows={standings} />}
        <section class="panel wall-side">
          <WallStandings tournament={tournament} turns={turns} />
          {state === "running" && joinable && (
            <div class="row late">
              <QrCode text={linkForPhones(code)} />
              <p class="quiet">{lateEntryText(tournament)}</p>
            </div>
          )}
        </section>
      </main>
    </div>
  );
}
