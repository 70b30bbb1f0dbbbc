import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { navigate } from "../../app/router";
import { session } from "../../app/session";
import type { OpenGame } from "../../session/open_games";
import type { RoomEntry } from "../../session/protocol";
import { seatName, settingsSummary } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { PlayerName } from "../shared/player_name";
import { openRegistration } from "./account_links";
import { SteadyList } from "./steady_list";

function RoomCode(): JSX.Element {
  const [text, setText] = useState("");
  // A whole link will do too.
  const code = /(\w+)(?:[?#].*)?$/.exec(text.replace(/\s/g, ""))?.[1]?.toUpperCase();
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (code) navigate(`./r/${code}`);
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

function stateOf({ code, opponent, myTurn }: OpenGame): string {
  const table = session.room.value;
  if (!opponent) return code;
  if (session.isStopped.value || (table?.code.value === code && table.isHeld.value)) return tr("Paused");
  if (myTurn) return tr("Your move");
  if (session.status.value !== "online") return tr("Waiting for the server…");
  return tr("{0} is thinking", seatName(opponent));
}

function OwnGame({ game }: { game: OpenGame }): JSX.Element {
  const { code, opponent, myTurn, settings } = game;
  return (
    <>
      <div class="grow" id={`room-${code}`}>
        <p class="sitters">
          {opponent ? (
            <>
              <b>{tr("You")}</b> <span class="quiet small">{tr("against")}</span> <PlayerName of={opponent} />
            </>
          ) : (
            <b>{tr("Waiting for a player")}</b>
          )}
        </p>
        <p class="quiet small terms">
          <bdi class={myTurn ? "to-move" : ""}>{stateOf(game)}</bdi> · {settingsSummary(settings)}
        </p>
      </div>
      <a class={myTurn ? "button primary" : "button"} href={`./r/${code}`} aria-describedby={`room-${code}`}>
        {tr("Return")}
      </a>
    </>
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
      <div class="grow" id={`room-${code}`}>
        <p class="sitters">
          <PlayerName of={first} />{" "}
          <span class="quiet small">{second ? tr("against") : tr("is waiting for a player")}</span>{" "}
          {second && <PlayerName of={second} />}
        </p>
        <p class="quiet small terms">
          {settingsSummary(settings)} · {code}
        </p>
      </div>
      <a
        class={isOpen ? "button primary" : "button"}
        href={isOpen || sitsThere ? `./r/${code}` : `./r/${code}?watch`}
        aria-describedby={`room-${code}`}
        onClick={onClick}
      >
        {sitsThere ? tr("Return") : isOpen ? tr("Play") : tr("Watch")}
      </a>
    </>
  );
}

/** The player's unfinished games, then the rooms with a free seat, then those to watch. */
export function Rooms(): JSX.Element {
  const own = session.games.list.value;
  const listed = session.lobby.rooms.value;
  const isFull = ({ seats }: RoomEntry): number => Number(seats.every(Boolean));
  const others = (listed ?? [])
    .filter(({ code }) => !own.some((game) => game.code === code))
    .sort((a, b) => isFull(a) - isFull(b));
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
      <SteadyList items={[...own, ...others]} keyOf={({ code }) => code} rowClass="entry room" blank={blank}>
        {(room) => ("seats" in room ? <PublicRoom room={room} /> : <OwnGame game={room} />)}
      </SteadyList>
    </>
  );
}
