import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { session } from "../../app/session";
import type { ChatLine } from "../../session/protocol";
import { Stored } from "../../session/stored";
import { tr } from "../../text/tr";
import { IconButton } from "../../ui/widgets";
import { PlayerName } from "./player_name";

/** The tab's half-typed line, which outlasts a reload. */
const keptDraft = new Stored<{ owner: string; text: string }>(session.environment.tabStorage, "draft");

function useDraft(place: string): [string, (text: string) => void] {
  const owner = `${session.player.value?.id} ${place}`;
  const [draft, setDraft] = useState(() => keptDraft.get());
  const change = (text: string): void => {
    keptDraft.set({ owner, text });
    setDraft({ owner, text });
  };
  return [draft?.owner === owner ? draft.text : "", change];
}

interface ChatProps {
  /** A room's code, or a name for the lobby. */
  place: string;
  lines: readonly ChatLine[];
  /** What the player has said that the server has yet to take. */
  unsent: readonly string[];
  /** Who will read what the player writes. */
  readers: string;
  /** Returns whether the line was taken. */
  say: (text: string) => boolean;
  /** Stands just over the field while it has the keys, where no keyboard can hide it. */
  whileTyping?: ComponentChildren;
}

function Line({ line, startsTurn }: { line: ChatLine; startsTurn: boolean }): JSX.Element {
  const isOwn = line.from.id === session.player.value?.id;
  return (
    <li class={isOwn ? "own" : ""}>
      {startsTurn && (!isOwn || line.scope === "announcement") && (
        <div class="row">
          <PlayerName of={{ player: line.from }} />
          {line.scope === "announcement" && <span class="tag accent">{tr("announcement")}</span>}
          {line.scope === "spectators" && <span class="tag">{tr("watching")}</span>}
        </div>
      )}
      <bdi>{line.text}</bdi>
    </li>
  );
}

export function Chat({ place, lines, unsent, readers, say, whileTyping }: ChatProps): JSX.Element {
  const [draft, setDraft] = useDraft(place);
  const [isTyping, setTyping] = useState(false);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (say(draft)) setDraft("");
  };
  const startsTurn = (line: ChatLine, before?: ChatLine): boolean =>
    line.from.id !== before?.from.id || line.scope !== before.scope;
  return (
    <div class="chat">
      <div class="chat-log" role="log" aria-label={tr("Chat")} tabIndex={0}>
        {lines.length + unsent.length === 0 && <p class="empty">{tr("Nothing has been said yet.")}</p>}
        <ol>
          {lines.map((line, i) => (
            <Line key={line.id} line={line} startsTurn={startsTurn(line, lines[i - 1])} />
          ))}
          {unsent.map((text) => (
            <li class="own unsent" aria-hidden="true">
              <bdi>{text}</bdi>
            </li>
          ))}
        </ol>
      </div>
      {isTyping && whileTyping}
      <form onSubmit={onSubmit}>
        <input
          aria-label={tr("Say something")}
          placeholder={tr("Say something")}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
        />
        {/* The field keeps the keys, so that a phone's keyboard stays and the button does not move. */}
        <IconButton
          type="submit"
          icon="send"
          label={tr("Send")}
          onMouseDown={(event) => event.preventDefault()}
        />
      </form>
      <p class="quiet">{readers}</p>
    </div>
  );
}
