import "./people.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Entrance } from "../../app/entrance";
import { Screen } from "../../app/screen";
import { session } from "../../app/session";
import { StatusCard } from "../../app/status_card";
import type { Ignored, PlayerProfile } from "../../session/protocol";
import { Query } from "../../session/query";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { openAccount, openRegistration } from "../lobby/account_links";
import { GameList } from "../lobby/game_list";
import { openNewGame } from "../setup/new_game";
import { PlayerName } from "../shared/player_name";
import { Moderation, toastRefusal } from "./moderation";
import { Ratings } from "./ratings";

function Dealings({ profile: { player, online } }: { profile: PlayerProfile }): JSX.Element {
  const level = session.ignores(player.id);
  const isBlocked = level === "block";
  const mayChallenge = online && !isBlocked;
  const toggle = (wanted: Ignored["level"]): void => {
    session.ignore(player, level === wanted ? "none" : wanted).catch(toastRefusal("ignore"));
  };
  const note = {
    block: tr("Blocked: no chat, challenges or games."),
    mute: tr("Muted: you do not see their chat."),
    none: tr("Muting hides their chat. Blocking also stops challenges and games."),
  }[level];
  return (
    <>
      <div class="buttons">
        <Button
          look="primary"
          aria-disabled={!mayChallenge}
          onClick={() => mayChallenge && openNewGame({ kind: "challenge", opponent: player })}
        >
          {tr("Challenge…")}
        </Button>
        <Button aria-disabled={isBlocked} onClick={() => isBlocked || toggle("mute")}>
          {level === "mute" ? tr("Unmute") : tr("Mute")}
        </Button>
        <Button onClick={() => toggle("block")}>{isBlocked ? tr("Unblock") : tr("Block")}</Button>
      </div>
      <p class="quiet small dealings-note" role="status">
        {note}
      </p>
    </>
  );
}

function Shown({ profile }: { profile: PlayerProfile }): JSX.Element {
  const { player, online, ratings } = profile;
  const isOwn = player.id === session.player.value?.id;
  return (
    <div class="page two-columns">
      <div>
        <section class="panel stack">
          <div class="row">
            <h2 class="grow profile-name">
              <PlayerName of={{ player }} plain />
            </h2>
            <span class={online ? "presence" : "presence away"} />
            <span class="quiet small presence-text">{online ? tr("Online") : tr("Offline")}</span>
          </div>
          {!player.account && <p class="quiet small">{tr("A guest has no rating.")}</p>}
          {isOwn ? (
            <div class="buttons">
              {!player.account && (
                <Button look="primary" onClick={openRegistration}>
                  {tr("Register…")}
                </Button>
              )}
              <Button onClick={openAccount}>{tr("Account")}</Button>
            </div>
          ) : (
            <Dealings profile={profile} />
          )}
        </section>
        {player.account && <Ratings ratings={ratings} />}
        {!isOwn && session.welcome.value?.host && <Moderation profile={profile} />}
      </div>
      <section class="panel stack">
        <h2>{tr("Finished games")}</h2>
        <GameList player={player.id} />
      </section>
    </div>
  );
}

function decoded(id: string): string {
  try {
    return decodeURIComponent(id);
  } catch {
    // The server will say that it knows no such player.
    return id;
  }
}

export function Profile({ id }: { id: string }): JSX.Element {
  const query = useMemo(() => new Query(session, "profile", { player: decoded(id) }), [id]);
  const error = query.error.value;
  const profile = error === "no_such_player" ? null : query.answer.value;
  return (
    <Screen title={profile?.player.name ?? tr("A player")}>
      <Entrance>
        {profile ? (
          <Shown profile={profile} />
        ) : (
          error && (
            <StatusCard title={tr("A player")} text={errorText(error)}>
              <a class="button" href="./">
                {tr("Go to the lobby")}
              </a>
            </StatusCard>
          )
        )}
      </Entrance>
    </Screen>
  );
}
