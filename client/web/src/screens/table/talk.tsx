import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { session } from "../../app/session";
import { tr, trCount } from "../../text/tr";
import { openDialog } from "../../ui/dialog";
import { MoveList } from "../../ui/move_list";
import { toast } from "../../ui/toast";
import { Button, Tabs } from "../../ui/widgets";
import { Chat } from "../shared/chat";
import { Clock } from "./players";
import { stateWording } from "./prompt";
import { SpectatorsDialog } from "./spectators";
import type { TableProps } from "./table_props";
import { readersText } from "./table_wording";

/** A phone's keyboard pushes the board and the clocks off the screen. */
function TurnReminder(props: TableProps): JSX.Element {
  const turn = props.room.turn.value;
  return (
    <div class={props.room.myTurn.value ? "turn-reminder mine" : "turn-reminder"} aria-hidden="true">
      <b class="grow clip">{stateWording(props).name}</b>
      {turn && <Clock {...props} seat={turn.seat} />}
    </div>
  );
}

/** The chat and the list of moves. */
export function Talk(props: TableProps): JSX.Element {
  const { room, view, input } = props;
  const { chat, settings, spectators } = view.snapshot;
  const [tab, setTab] = useState<"chat" | "moves">(settings.bot ? "moves" : "chat");
  const readTo = useRef(chat.at(-1)?.id);
  if (tab === "chat") readTo.current = chat.at(-1)?.id;

  const panel = useRef<HTMLElement>(null);
  useEffect(
    () =>
      session.onCue((cue) => {
        const line = room.snapshot.value?.chat.at(-1);
        const log = panel.current?.querySelector("[role=log]")?.getBoundingClientRect();
        const isInView = log && log.bottom <= innerHeight;
        if (cue === "chat" && line && !isInView) toast(tr("{0}: {1}", line.from.name, line.text));
      }),
    [room],
  );

  const moves = room.moves.value;
  return (
    <section class="talk panel fill" ref={panel}>
      <Tabs
        tabs={[
          { id: "chat", name: tr("Chat"), hasNews: readTo.current !== chat.at(-1)?.id },
          { id: "moves", name: tr("Moves") },
        ]}
        value={tab}
        onChange={setTab}
        beside={
          spectators > 0 && (
            <Button
              look="quiet"
              onClick={() => openDialog((close) => <SpectatorsDialog room={room} onClose={close} />)}
            >
              {trCount("{0} watching", "{0} watching", spectators)}
            </Button>
          )
        }
      >
        {tab === "chat" ? (
          <Chat
            lines={chat}
            unsent={room.pendingChat.value}
            readers={readersText(view)}
            say={(text) => room.say(text)}
            whileTyping={<TurnReminder {...props} />}
          />
        ) : (
          <MoveList
            moves={moves}
            size={settings.size ?? 15}
            setup={settings.setup}
            shown={input.lookingAt.value ?? moves.length}
            onShow={(count) => input.lookAt(count)}
          />
        )}
      </Tabs>
    </section>
  );
}
