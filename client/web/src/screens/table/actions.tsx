import type { JSX } from "preact";

import { navigate } from "../../app/router";
import { session } from "../../app/session";
import type { Room } from "../../session/room";
import type { Availability } from "../../session/table_actions";
import { seatName } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { askFirst } from "../../ui/dialog";
import { prefer, preferences } from "../../ui/preferences";
import { Settling } from "../../ui/settling";
import { Action, Button } from "../../ui/widgets";
import { openNewGame } from "../setup/new_game";
import type { TableHelp } from "./table_help";
import type { TableProps } from "./table_props";

export function askToAbort(room: Room): void {
  const game = room.snapshot.value?.game?.id;
  const text = tr("It ends with no result. Either player may do this until both have moved.");
  askFirst({ title: tr("Abort the game?"), text, yes: tr("Abort") }, () => room.abort(game));
}

function askToResign({ room, view }: TableProps): void {
  const opponent = seatName(view.snapshot.seats[1 - (view.seat ?? 0)]);
  const text = room.resigningVoids.value
    ? tr(
        "Until you have both moved, the game ends with no result and no rating changes. After that, {0} wins it.",
        opponent,
      )
    : tr("{0} will win this game.", opponent);
  askFirst({ title: tr("Resign?"), text, yes: tr("Resign"), danger: true }, () =>
    room.resign(view.snapshot.game?.id),
  );
}

function askToPass({ room, view }: TableProps): void {
  const text = tr("You give up this move. Two passes in a row draw the game.");
  askFirst({ title: tr("Pass?"), text, yes: tr("Pass") }, () => {
    if (room.snapshot.value?.game?.rev === view.snapshot.game?.rev) room.play("pass");
  });
}

function TableAction({
  state,
  name,
  act,
  look,
}: {
  state: Availability;
  name: string;
  act: () => void;
  look?: "primary";
}): JSX.Element | null {
  if (state === "never") return null;
  return (
    <Action look={look} when={state === "now"} onClick={act}>
      {state === "asked" ? tr("Asked…") : name}
    </Action>
  );
}

function InPlay(props: TableProps): JSX.Element {
  const { room } = props;
  const { takeback, pass, abort, draw, resign } = room.actions.value;
  return (
    <>
      <TableAction state={takeback} name={tr("Take back")} act={() => room.offer("takeback")} />
      <TableAction state={pass} name={tr("Pass")} act={() => askToPass(props)} />
      <TableAction state={abort} name={tr("Abort")} act={() => askToAbort(room)} />
      <TableAction state={draw} name={tr("Offer draw")} act={() => room.offer("draw")} />
      <TableAction state={resign} name={tr("Resign")} act={() => askToResign(props)} />
    </>
  );
}

function AfterTheGame({ room, view }: TableProps): JSX.Element {
  const { game, settings } = view.snapshot;
  const isKept = game?.result?.outcome !== "void" && room.moves.value.length > 0;
  return (
    <>
      <TableAction
        look="primary"
        state={room.actions.value.rematch}
        name={tr("Rematch")}
        act={() => room.askForRematch()}
      />
      <Button onClick={() => openNewGame({ kind: settings.bot ? "computer" : "friend" })}>
        {tr("New game")}
      </Button>
      <TableAction
        state={isKept && (settings.listed || view.seat !== null) ? "now" : "not_now"}
        name={tr("Review")}
        act={() => navigate(`./g/${game?.id}?review`)}
      />
    </>
  );
}

function closeRoom(): void {
  navigate("./", { replace: true });
  session.leave();
}

/** What the player may do, apart from taking their turn. */
export function Actions(props: TableProps): JSX.Element | null {
  const { room, view } = props;
  const { game } = view.snapshot;
  if (view.seat === null && !game?.result) return null;
  // Each set of buttons takes the place of the last, and must not catch a tap that was meant for that.
  return (
    <Settling class="buttons actions" key={`${game?.id} ${!game?.result} ${room.actions.value.abort}`}>
      {!game ? (
        <Button onClick={closeRoom}>{tr("Close the room")}</Button>
      ) : game.result ? (
        <AfterTheGame {...props} />
      ) : (
        <InPlay {...props} />
      )}
    </Settling>
  );
}

export function HelpButtons({ room, help }: { room: Room; help: TableHelp }): JSX.Element {
  const { showThreats } = preferences.value;
  const mayHint = help.isAllowed.value && room.may("move");
  return (
    <div class="buttons actions">
      <TableAction
        state={mayHint ? "now" : "not_now"}
        name={help.isThinking.value ? tr("Thinking…") : tr("Hint")}
        act={() => help.askForHint()}
      />
      <Button onClick={() => prefer({ showThreats: !showThreats })}>
        {showThreats ? tr("Hide threats") : tr("Show threats")}
      </Button>
    </div>
  );
}
