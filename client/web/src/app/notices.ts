import { isAtWall } from "../screens/tournaments/to_the_board";
import type { Notice } from "../session/notice";
import { errorText } from "../text/error_wording";
import { seatName } from "../text/game_wording";
import { tr } from "../text/tr";
import { closeDialogs } from "../ui/dialog";
import { playSound } from "../ui/sounds";
import { toast } from "../ui/toast";
import { isAtTable, navigate } from "./router";
import { session } from "./session";

const announcementMs = 15_000;

function showTable(code: string): void {
  if (isAtWall()) return;
  closeDialogs();
  if (!isAtTable(code)) navigate(`./r/${code}`);
}

function tellOfSlowGame(code: string): void {
  toast(isAtTable(code) ? tr("The game has begun.") : tr("A slow game has begun. It is in Your games."));
}

function tell(notice: Notice): void {
  switch (notice.kind) {
    case "refused":
      return toast(errorText(notice.code, notice.request.type));
    case "offer_declined":
      if (notice.what === "takeback") return toast(tr("Your takeback was declined."));
      return toast(
        notice.what === "draw" ? tr("Your draw offer was declined.") : tr("The rematch was declined."),
      );
    case "challenged":
      if (notice.isSlow)
        toast(tr("{0} challenges you to a slow game. It is in Your games.", notice.from.name));
      return playSound("chat");
    case "challenge_ended":
      if (notice.why === "declined") return toast(tr("{0} declined your challenge.", notice.opponent.name));
      return toast(tr("Your challenge to {0} has lapsed.", notice.opponent.name));
    case "seek_ended":
      return toast(tr("Your search has ended, because a timed game of yours has started."));
    case "paired":
      playSound("start");
      toast(tr("The game has begun."));
      return showTable(notice.room);
    case "slow_game":
      return tellOfSlowGame(notice.room);
    case "slow_game_ended":
      return toast(tr("Your slow game against {0} has ended.", seatName(notice.opponent)));
    case "slow_invitation":
      if (notice.opponent)
        return toast(tr("Your challenge waits for {0}. It is in Your games.", notice.opponent.name));
      return toast(tr("Your seek stays in the lobby until someone takes it. It is in Your games."));
    case "came_online":
      // It must not distract from a running clock, nor show a whole room whom the player follows.
      if (!session.room.value?.turn.value?.clock_ms && !isAtWall())
        toast(tr("{0} is online.", notice.player.name));
      return;
    case "announcement":
      return toast(tr("From the host: {0}", notice.line.text), announcementMs);
  }
}

/** Lets the player see and hear what the session has to tell. */
export function passOnNotices(): void {
  session.onNotice(tell);
  session.onCue((cue) => {
    playSound(cue);
    const room = session.room.value;
    if (cue !== "start" || !room || room.seat.value === null) return;
    if (room.snapshot.value?.settings.days_per_move) return tellOfSlowGame(room.code.value);
    toast(tr("The game has begun."));
    showTable(room.code.value);
  });
}
