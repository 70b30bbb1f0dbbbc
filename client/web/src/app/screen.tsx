import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

import { tr, trCount } from "../text/tr";
import { openDialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { IconButton } from "../ui/widgets";
import { Calls } from "./calls";
import type { Link } from "./router";
import { session } from "./session";
import { SettingsDialog } from "./settings_dialog";

interface ScreenProps {
  /** In the top bar, and on the browser's tab. */
  title: string;
  /** Where the arrow leads: the lobby, unless this says otherwise. Null leaves it out. */
  back?: { to: Link; name: string } | null;
  /** Buttons for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

function LinkState(): JSX.Element | null {
  const isStopped = session.isStopped.value;
  const status = isStopped ? "lost" : session.status.value;
  if (status !== "online" && status !== "lost") return null;
  const latency = session.latency.value;
  const text = isStopped
    ? tr("Server stopped")
    : status === "lost"
      ? tr("Reconnecting…")
      : latency === null
        ? tr("Connected")
        : tr("Connected · {0} ms", latency);
  return (
    <span class={`link-state ${status}`} title={text}>
      <span>{text}</span>
    </span>
  );
}

function TabTitle({ title }: { title: string }): null {
  const isMyTurn = session.room.value?.myTurn.value || session.games.list.value.some((game) => game.myTurn);
  const isChallenged = session.pairing.challenges.value.length > 0;
  const count = session.games.waiting.value.length;
  const call =
    isMyTurn && session.isUnderWay.value
      ? `● ${count > 1 ? trCount("{0} game waits for your move", "{0} games wait for your move", count) : tr("Your move")}`
      : isChallenged
        ? `● ${tr("A challenge")}`
        : "";
  const text = [...new Set([call, title, "Gomoku"])].filter(Boolean).join(" · ");
  useEffect(() => void (document.title = text), [text]);
  return null;
}

/** The frame of every screen. */
export function Screen({
  title,
  back = { to: "./", name: tr("Lobby") },
  tools,
  children,
}: ScreenProps): JSX.Element {
  return (
    <>
      <TabTitle title={title} />
      <header class={back ? "top-bar" : "top-bar home"}>
        {back && (
          <a class="button quiet back" href={back.to}>
            <Icon name="back" />
            <span>{back.name}</span>
          </a>
        )}
        <h1 class="clip" tabIndex={-1}>
          {title}
        </h1>
        <LinkState />
        {tools}
        <IconButton
          icon="settings"
          label={tr("Settings")}
          onClick={() => openDialog((close) => <SettingsDialog onClose={close} />)}
        />
      </header>
      <main>{children}</main>
      <Calls />
    </>
  );
}
