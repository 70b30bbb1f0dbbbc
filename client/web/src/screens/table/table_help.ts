import { computed, signal, type ReadonlySignal } from "@preact/signals";

import { withLater } from "../../app/later";
import { session } from "../../app/session";
import type { Threat } from "../../engine/api";
import type { Room } from "../../session/room";
import { noEngineText } from "../../text/error_wording";
import { moveText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import type { Mark } from "../../ui/board";
import { preferences } from "../../ui/preferences";
import { toast } from "../../ui/toast";
import { ForThisTurn, type TableInput } from "./table_input";

/** Hints and threats, in a game against the computer. */
export class TableHelp {
  readonly isThinking = signal(false);
  readonly isAllowed: ReadonlySignal<boolean>;
  private readonly hint: ForThisTurn<string>;
  private readonly threats: ForThisTurn<Threat[]>;

  constructor(
    private readonly room: Room,
    private readonly input: TableInput,
  ) {
    this.hint = new ForThisTurn(room);
    this.threats = new ForThisTurn(room);
    this.isAllowed = computed(
      () =>
        room.offersHelp.value &&
        room.turn.value !== null &&
        session.mayUseEngine({ settings: room.snapshot.value?.settings ?? {}, moves: room.moves.value }),
    );
  }

  get marks(): Mark[] {
    if (!this.isAllowed.value) return [];
    const own = this.room.snapshot.value?.seats[this.room.seat.value ?? 0]?.colour;
    const threats = (preferences.value.showThreats && this.threats.value) || [];
    const marks = threats.map(({ at, colour, stones }): Mark => ({
      at,
      row: stones,
      tone: colour === own ? "info" : "danger",
      label: tr("threat"),
    }));
    return this.hint.value ? [...marks, { at: this.hint.value, tone: "advice", label: tr("Hint") }] : marks;
  }

  askForHint(): void {
    const game = this.room.snapshot.value?.game;
    const settings = this.room.snapshot.value?.settings;
    if (!game || !settings || this.isThinking.value || !this.room.may("move")) return;
    if (!this.isAllowed.value) return toast(noEngineText());
    this.input.lookingAt.value = null;
    withLater(({ assess }) => {
      this.isThinking.value = true;
      assess({ settings, moves: game.moves }, { among: game.turn?.zone })
        .then(({ best, win }) => {
          if (!best || this.room.snapshot.value?.game?.rev !== game.rev) return;
          this.hint.value = best;
          this.input.remark.value = win
            ? tr("{0} Start at {1}.", win.text, best)
            : tr("The engine suggests {0}.", moveText(best));
        })
        .catch((error: Error) => toast(error.message))
        .finally(() => (this.isThinking.value = false));
    });
  }

  findThreats(): void {
    const game = this.room.snapshot.value?.game;
    const settings = this.room.snapshot.value?.settings;
    if (!game || !settings) return;
    withLater(({ threats }) => {
      threats({ settings, moves: game.moves }).then(
        (found) => {
          if (this.room.snapshot.value?.game?.rev === game.rev) this.threats.value = found;
        },
        (error: Error) => toast(error.message),
      );
    });
  }
}
