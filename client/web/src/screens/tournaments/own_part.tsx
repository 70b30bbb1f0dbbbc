import type { JSX } from "preact";

import { nameField, OneFieldForm } from "../../app/entrance";
import { session } from "../../app/session";
import type { Player } from "../../session/protocol";
import { entrantActions } from "../../session/tournament_actions";
import { tr } from "../../text/tr";
import { askFirst } from "../../ui/dialog";
import { Settling } from "../../ui/settling";
import { Button } from "../../ui/widgets";
import { openLogIn, openRegistration } from "../lobby/account_links";
import { act } from "./asking";
import { giveName, isOnlooker } from "./onlooker";
import type { TournamentProps } from "./parts";
import { goToBoard } from "./to_the_board";
import { ownPartText, refusalText } from "./tournament_wording";

function askToWithdraw({ tournament: { code, state, format } }: TournamentProps): void {
  const withdraw = (): void => act("leave_tournament", { tournament: code });
  if (state === "open") return withdraw();
  const text =
    format === "round_robin"
      ? tr("You are paired no more. If you have played under half of your games, they leave the standings.")
      : tr("You are paired no more, but keep your points. A game that is running goes on.");
  askFirst({ title: tr("Withdraw from the tournament?"), text, yes: tr("Withdraw"), danger: true }, withdraw);
}

/** A newcomer types a name, and is in. */
function NameAndJoin({ code }: { code: string }): JSX.Element {
  const join = async (name: string): Promise<void> => {
    await giveName(name.trim());
    act("join_tournament", { tournament: code });
  };
  return (
    <>
      <OneFieldForm
        field={{ ...nameField(), placeholder: "", required: true, pattern: ".*\\S.*" }}
        action={tr("Join")}
        send={join}
        wording={(refusal) => refusalText(refusal, "rename")}
      />
      <Button look="quiet" onClick={openLogIn}>
        {tr("Log in…")}
      </Button>
    </>
  );
}

function EntrantButtons({ tournament, player }: TournamentProps & { player: Player }): JSX.Element | null {
  const { code, me } = tournament;
  const actions = entrantActions(tournament, player);
  const { wayIn, pause, withdraw } = actions;
  const room = me?.room;
  if (wayIn === "join" && isOnlooker.value) return <NameAndJoin code={code} />;
  if (!wayIn && !withdraw && !room) return null;
  return (
    <Settling class="buttons" key={JSON.stringify([actions, room])}>
      {room && (
        <Button look="primary" onClick={() => goToBoard(room, code)}>
          {tr("Go to your board")}
        </Button>
      )}
      {wayIn === "register" ? (
        <>
          <Button onClick={openLogIn}>{tr("Log in…")}</Button>
          <Button look="primary" onClick={openRegistration}>
            {tr("Register")}
          </Button>
        </>
      ) : (
        wayIn && (
          <Button
            look={room ? "plain" : "primary"}
            onClick={() => act("join_tournament", { tournament: code })}
          >
            {wayIn === "join" ? tr("Join") : tr("Resume")}
          </Button>
        )
      )}
      {pause && (
        <Button onClick={() => act("leave_tournament", { tournament: code, pause })}>{tr("Pause")}</Button>
      )}
      {withdraw && <Button onClick={() => askToWithdraw({ tournament })}>{tr("Withdraw")}</Button>}
    </Settling>
  );
}

/** Where the player stands, and what they can do about it. */
export function OwnPart({ tournament }: TournamentProps): JSX.Element | null {
  const player = session.player.value;
  if (!player || (tournament.state === "finished" && !tournament.me)) return null;
  return (
    <div class={`own-part ${tournament.state}`}>
      <p role="status">{ownPartText(tournament, player)}</p>
      <EntrantButtons tournament={tournament} player={player} />
    </div>
  );
}
