import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

import { Entrance } from "../../app/entrance";
import { Later, openLater } from "../../app/later";
import { address, navigate } from "../../app/router";
import { Screen } from "../../app/screen";
import { session } from "../../app/session";
import { StatusCard } from "../../app/status_card";
import type { Room, RoomRefusal } from "../../session/room";
import type { RoomView } from "../../session/room_view";
import { errorText, heldWording, stoppedWording } from "../../text/error_wording";
import { settingsSummary } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Dialog, openDialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { Button, IconButton } from "../../ui/widgets";
import { openLogIn } from "../lobby/account_links";
import { sourceOf } from "../shared/played_game";
import { useTournamentInstead } from "../tournaments/at_the_table";
import { isOnlooker } from "../tournaments/onlooker";
import { roundTitle } from "../tournaments/to_the_board";
import { Invitation } from "./invitation";
import { NextGameTool } from "./next_game";
import { Table } from "./table";

/** What the browser's history keeps of a table. */
interface RoomHistoryState {
  /** The latest that the player had there. */
  game?: string;
}

function refusalWording(refusal: RoomRefusal): [title: string, text: string] {
  switch (refusal) {
    case "closed":
      return [
        tr("This room is closed"),
        tr(
          "No game was played in it. A room closes when its player leaves it, starts a timed game elsewhere, or stays away for a long time.",
        ),
      ];
    case "not_seated":
      return [
        tr("The server does not recognise you"),
        tr(
          "Your game is kept. If you played it with an account, log in from the lobby to get your seat back.",
        ),
      ];
    case "removed":
      return [
        tr("You were removed from the room"),
        tr("The player who made the room has asked you to leave it."),
      ];
    case "opponent_stayed_away":
      return [
        tr("Your opponent has not come"),
        tr("The player who made this room is still away, or in another game."),
      ];
    case "not_allowed":
      return [
        tr("Could not enter the room"),
        tr("The game is rated and needs an account, or one of its players has blocked or removed you."),
      ];
    default:
      return [tr("Could not enter the room"), errorText(refusal)];
  }
}

/** Why there is no table yet. */
function Threshold({ room, code }: { room: Room; code: string }): JSX.Element | null {
  const [refusal, delay] = [room.refusal.value, room.delay.value];
  const isAsking = useTournamentInstead(code, refusal === "no_such_room");
  if (isAsking) return null;
  const toLobby = (
    <a class="button" href="./">
      {tr("Go to the lobby")}
    </a>
  );
  if (refusal && refusal !== "room_full") {
    const [title, text] = refusalWording(refusal);
    const mayNeedAccount =
      (refusal === "not_allowed" || refusal === "not_seated") && !session.player.value?.account;
    return (
      <StatusCard title={title} text={text}>
        {toLobby}
        {mayNeedAccount && (
          <Button look="primary" onClick={openLogIn}>
            {tr("Log in…")}
          </Button>
        )}
        {refusal === "opponent_stayed_away" && (
          <Button look="primary" onClick={() => session.join(code)}>
            {tr("Try again")}
          </Button>
        )}
      </StatusCard>
    );
  }
  const pause = room.isHeld.value ? heldWording() : session.isStopped.value && stoppedWording(false);
  if (pause) {
    return (
      <StatusCard title={pause.name} text={pause.detail}>
        {toLobby}
      </StatusCard>
    );
  }
  if (room.awaitsOpponent.value) {
    return (
      <StatusCard
        title={tr("Waiting for your opponent…")}
        text={tr(
          "The player who made this room is away, or in another game. You will sit down as soon as they are ready.",
        )}
      >
        {toLobby}
      </StatusCard>
    );
  }
  if (delay) return <StatusCard title={tr("Waiting for the server…")} text={errorText(delay)} />;
  return session.status.value === "lost" ? (
    <StatusCard title={tr("Connecting…")} text={errorText("lost")} />
  ) : null;
}

function Tools({ room, view }: { room: Room; view: RoomView }): JSX.Element {
  const { settings, seats, game, code } = view.snapshot;
  const save = (): void => {
    const sitters = seats.map((present, seat) => {
      const sitter = view.departed[seat] ?? present;
      // A record has the ratings from before its game.
      const change = game?.result?.rating_changes?.[seat] ?? 0;
      return sitter?.rating
        ? { ...sitter, rating: { ...sitter.rating, rating: sitter.rating.rating - change } }
        : sitter;
    });
    const source = sourceOf({
      settings,
      seats: sitters,
      moves: room.moves.value,
      result: game?.result,
      choices: game?.choices,
    });
    openLater(({ SaveDialog }, close) => <SaveDialog source={source} onClose={close} />);
  };
  const invite = (): void =>
    openDialog((close) => (
      <Dialog title={tr("Invite someone to this room")} onClose={close}>
        <Invitation path={`r/${code}`} />
      </Dialog>
    ));
  return (
    <>
      {!(settings.days_per_move && view.seat !== null) && <NextGameTool room={room} />}
      <IconButton icon="share" label={tr("Invite…")} onClick={invite} />
      <IconButton icon="save" label={tr("Save…")} onClick={save} />
    </>
  );
}

/** Enters the room of the address. A player stays in it on other screens, and a spectator leaves. */
function useRoom(code: string): Room | null {
  const watch = address.value.searchParams.has("watch");
  const shown = session.room.value;
  const room = shown?.code.value === code ? shown : null;
  const player = session.player.value;
  const needsName = !watch && isOnlooker.value;

  // Going back to a table must not start a game with whoever still sits there. Watching gives a kept seat back.
  const earlierGame = (history.state as RoomHistoryState | null)?.game;
  useLayoutEffect(() => {
    const isOpen = session.games.list.value.some((game) => game.code === code);
    if (earlierGame && shown && !room && !isOpen) return navigate(`./g/${earlierGame}`, { replace: true });
    if (!needsName && (!room?.view.value || !watch)) session.join(code, watch || earlierGame !== undefined);
  }, [code, watch, needsName, player?.id, player?.account]);

  const isGone = room?.refusal.value === "no_such_room";
  useLayoutEffect(() => {
    if (isGone && earlierGame) navigate(`./g/${earlierGame}`, { replace: true });
  }, [isGone]);

  useLayoutEffect(
    () => () => {
      const left = session.room.peek();
      if (left?.code.peek() === code && left.seat.peek() === null) session.leave();
    },
    [code],
  );

  const isFull = room?.refusal.value === "room_full";
  useEffect(() => {
    if (!isFull) return;
    toast(tr("Both seats are taken, so you are watching."));
    navigate(`./r/${code}?watch`, { replace: true });
  }, [isFull]);

  const game = room?.seat.value === null ? undefined : room?.snapshot.value?.game?.id;
  useLayoutEffect(() => {
    if (game) history.replaceState({ ...(history.state as object), game } satisfies RoomHistoryState, "");
  }, [game]);
  return room;
}

export function RoomScreen({ code }: { code: string }): JSX.Element {
  const room = useRoom(code);
  const view = room?.view.value;
  const tournament = view?.snapshot.tournament;
  if (room && view?.snapshot.study)
    return <Later>{({ SharedBoardScreen }) => <SharedBoardScreen key={room} room={room} />}</Later>;
  return (
    <Screen
      title={
        tournament
          ? roundTitle(tournament)
          : view
            ? settingsSummary(view.snapshot.settings, view.seat)
            : "Gomoku"
      }
      back={tournament && { to: `./t/${tournament.code}`, name: tr("Standings") }}
      tools={room && view && <Tools room={room} view={view} />}
    >
      <Entrance invited needsName={!address.value.searchParams.has("watch")}>
        {room && (view ? <Table room={room} view={view} /> : <Threshold room={room} code={code} />)}
      </Entrance>
    </Screen>
  );
}
