import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { navigate } from "../../app/router";
import { session } from "../../app/session";
import type { RoomEntry } from "../../session/protocol";
import { Query } from "../../session/query";
import { settingsSummary } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { PlayerName } from "../shared/player_name";
import { openRegistration } from "./account_links";
import { OwnGame, RowText, SeekRow, type ListedRow } from "./rows";
import { SteadyList } from "./steady_list";

const mostSeeks = 100;

function RoomCode(): JSX.Element {
  const [text, setText] = useState("");
  // A whole link will do too.
  const code = /(\w+)(?:[?#].*)?$/.exec(text.replace(/\s/g, ""))?.[1]?.toUpperCase();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (code) navigate(`./${text.includes("/t/") ? "t" : "r"}/${code}`);
  };
  return (
    <form class="row room-code" onSubmit={onSubmit}>
      <input
        aria-label={tr("Room code")}
        placeholder={tr("Room code")}
        autoComplete="off"
        autoCapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        maxLength={256}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" aria-disabled={!code}>
        {tr("Join")}
      </Button>
    </form>
  );
}

function PublicRoom({ room: { code, seats, settings } }: { room: RoomEntry }): JSX.Element {
  const me = session.player.value;
  const [first, second] = seats.filter(Boolean);
  const sitsThere = seats.some((seat) => seat?.player?.id === me?.id);
  const isOpen = !second && !sitsThere;
  const onClick = (event: Event): void => {
    if (!isOpen || !settings.rated || me?.account) return;
    event.preventDefault();
    openRegistration();
  };
  return (
    <>
      <RowText
        id={code}
        terms={`${settingsSummary(settings, isOpen ? seats.indexOf(null) : null)} · ${code}`}
      >
        <PlayerName of={first} rules={settings.rules} />{" "}
        <span class="quiet small">{second ? tr("against") : tr("is waiting for a player")}</span>{" "}
        {second && <PlayerName of={second} rules={settings.rules} />}
      </RowText>
      <a
        class={isOpen ? "button primary" : "button"}
        href={isOpen || sitsThere ? `./r/${code}` : `./r/${code}?watch`}
        aria-describedby={`row-${code}`}
        onClick={onClick}
      >
        {sitsThere ? tr("Return") : isOpen ? tr("Play") : tr("Watch")}
      </a>
    </>
  );
}

/** The player's unfinished games but the slow ones, then the seeks, the rooms with a free seat, and those to watch. */
export function Rooms(): JSX.Element {
  const seeks = useMemo(() => new Query(session, "list_seeks", { limit: mostSeeks }), []).answer.value?.seeks;
  const own = session.games.list.value;
  const listed = session.lobby.rooms.value;
  const isFull = ({ seats }: RoomEntry): number => Number(seats.every(Boolean));
  const others = (listed ?? [])
    .filter(({ code }) => !own.some((game) => game.code === code))
    .sort((a, b) => isFull(a) - isFull(b));
  const rows = [
    ...own
      .filter(({ settings }) => !settings.days_per_move)
      .map((game): ListedRow => [game.code, <OwnGame game={game} />]),
    ...(seeks ?? []).map((entry): ListedRow => [entry.seek, <SeekRow entry={entry} />]),
    ...others.map((room): ListedRow => [room.code, <PublicRoom room={room} />]),
  ];
  const blank = listed ? (
    <div class="empty">
      <h3>{tr("No games here yet")}</h3>
      {tr(
        "If a friend has made one for you, type its room code above. Or start one, or play the server's computer.",
      )}
    </div>
  ) : (
    <p class="empty">{tr("Loading…")}</p>
  );
  return (
    <>
      <RoomCode />
      <SteadyList items={rows} keyOf={([key]) => key} rowClass="entry room" blank={blank}>
        {([, row]) => row}
      </SteadyList>
    </>
  );
}
