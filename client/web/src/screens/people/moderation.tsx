import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { NotEncrypted } from "../../app/not_encrypted";
import { session } from "../../app/session";
import type { Player, PlayerProfile, RequestError, Requests, RequestType } from "../../session/protocol";
import { Query } from "../../session/query";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { copyText } from "../../ui/clipboard";
import { askFirst, Dialog, openDialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { Button } from "../../ui/widgets";

type Sanction = Requests["moderate"]["action"];

export function toastRefusal(request: RequestType): (error: RequestError) => void {
  return ({ code }) => toast(errorText(code, request));
}

export function impose({ id, name }: Player, action: Sanction, onChange: () => void): void {
  const news = {
    mute: tr("{0} is muted for everyone.", name),
    unmute: tr("{0} may chat again.", name),
    kick: tr("{0} is out for five minutes.", name),
    ban: tr("{0} is banned.", name),
    ban_address: tr("{0} is banned.", name),
    unban: tr("{0} may come back.", name),
  }[action];
  session.ask("moderate", { player: id, action }).then(() => {
    toast(news);
    onChange();
  }, toastRefusal("moderate"));
}

function NewPassword({ name, password }: { name: string; password: string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <>
      <p class="quiet">{tr("Pass it on to {0}. It will not be shown again.", name)}</p>
      <code class="new-password">{password}</code>
      <Button look="primary" onClick={() => setCopied(copyText(password))}>
        {tr("Copy it")}
      </Button>
      <p class="quiet small copied" role="status">
        {isCopied && tr("The password is copied.")}
      </p>
    </>
  );
}

function resetPassword({ id, name }: Player): void {
  const show = (content: JSX.Element): void =>
    openDialog((close) => (
      <Dialog title={tr("New password")} onClose={close}>
        {content}
      </Dialog>
    ));
  // The request has no password, but its reply has.
  if (!session.isPrivate) return show(<NotEncrypted />);
  const question = {
    title: tr("Reset the password of {0}?", name),
    text: tr("They are logged out everywhere, and you get a new password to pass on."),
    yes: tr("Reset it"),
    danger: true,
  };
  askFirst(question, () => {
    session
      .ask("reset_password", { player: id })
      .then(
        ({ password }) => show(<NewPassword name={name} password={password} />),
        toastRefusal("reset_password"),
      );
  });
}

/** What a host can do about a player. */
export function Moderation({ profile: { player, online } }: { profile: PlayerProfile }): JSX.Element {
  const sanctions = useMemo(() => new Query(session, "list_sanctions", {}), []);
  const { muted, banned } =
    sanctions.answer.value?.players.find((entry) => entry.player.id === player.id) ?? {};
  const apply = (action: Sanction): void => impose(player, action, () => sanctions.refresh());
  const putOut = (action: Sanction, text: string, yes: string): void =>
    askFirst({ title: tr("Put {0} out?", player.name), text, yes, danger: true }, () => apply(action));
  const isOut = !online || banned;
  return (
    <section class="panel stack">
      <h2>{tr("Host tools")}</h2>
      <div class="sanctions">
        <Button onClick={() => apply(muted ? "unmute" : "mute")}>
          {muted ? tr("Let them chat") : tr("Mute for everyone")}
        </Button>
        <Button
          aria-disabled={isOut}
          onClick={() => isOut || putOut("kick", tr("They can come back after five minutes."), tr("Kick"))}
        >
          {tr("Kick…")}
        </Button>
        <Button
          onClick={() =>
            banned ? apply("unban") : putOut("ban", tr("They stay out until you pardon them."), tr("Ban"))
          }
        >
          {banned ? tr("Pardon") : tr("Ban…")}
        </Button>
        <Button
          aria-disabled={isOut}
          onClick={() =>
            isOut ||
            putOut(
              "ban_address",
              tr(
                "They stay out until you pardon them, and so does any new guest from their address, which others may share.",
              ),
              tr("Ban"),
            )
          }
        >
          {tr("Ban with address…")}
        </Button>
        {player.account && <Button onClick={() => resetPassword(player)}>{tr("Reset password…")}</Button>}
      </div>
    </section>
  );
}
