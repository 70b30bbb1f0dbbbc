import "./new_game.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { navigate, route } from "../../app/router";
import { session } from "../../app/session";
import { afterAskingAboutClocks, startGame } from "../../app/start_game";
import type { Opening, Rules, Settings } from "../../session/protocol";
import {
  colourName,
  levelWording,
  openingWording,
  rulesWording,
  settingsSummary,
  timeControlText,
  type Wording,
} from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Dialog, openDialog } from "../../ui/dialog";
import { colourOfMove } from "../../ui/points";
import { stored } from "../../ui/stored";
import { Button, Choice, IconButton, Select, Toggle, type Option } from "../../ui/widgets";
import { LessonLinks } from "../shared/lesson_links";
import {
  allowsOpening,
  clockPresets,
  fit,
  largestBoard,
  smallestBoard,
  whyUnrated,
  type GameSetup,
} from "./game_setup";

/** What the player picked last time, which quick pairing uses too. */
export const lastPicked = stored<Settings>("picked", {
  rules: "freestyle",
  size: 15,
  opening: "free",
  colour: "random",
  bot: "beginner",
  clock: null,
  rated: false,
});

interface PartProps {
  setup: GameSetup;
  settings: Settings;
  pick: (change: Settings) => void;
}

function optionsOf<Id extends string>(
  ids: readonly string[] = [],
  wording: (id: string) => Wording,
): Option<Id>[] {
  return ids.map((id) => ({ id: id as Id, name: wording(id).name }));
}

function GamePart({ setup, settings, pick }: PartProps): JSX.Element {
  const { rules = "freestyle", size = 15, opening = "free" } = settings;
  const welcome = session.welcome.value;
  const openings = optionsOf<Opening>(welcome?.openings, openingWording);
  const resize = (by: number) => (): void => {
    if (size > 3) pick({ size: Math.max(smallestBoard, Math.min(largestBoard, size + by)) });
  };
  return (
    <div class="stack">
      <Choice
        label={tr("Rules")}
        options={optionsOf<Rules>(welcome?.rules, rulesWording)}
        columns={3}
        value={rules}
        onChange={(id) => pick({ rules: id })}
        detail={rulesWording(rules).detail}
      />
      <div class="board-size" role="group" aria-label={tr("Board")}>
        <IconButton
          icon="minus"
          label={tr("Smaller")}
          aria-disabled={size <= smallestBoard}
          onClick={resize(-1)}
        />
        <output>{`${size} × ${size}`}</output>
        <IconButton
          icon="plus"
          label={tr("Larger")}
          aria-disabled={size === 3 || size >= largestBoard}
          onClick={resize(1)}
        />
      </div>
      <Choice
        label={tr("Opening")}
        options={openings.map((option) => ({
          ...option,
          disabled: !allowsOpening(setup, settings, option.id),
        }))}
        columns={3}
        value={opening}
        onChange={(id) => pick({ opening: id })}
        detail={
          setup.opponent?.engine
            ? tr("An engine takes only the free opening.")
            : openingWording(opening).detail
        }
      />
      <div class="row lessons">
        <LessonLinks settings={settings} />
      </div>
    </div>
  );
}

function clockDetail({ setup, settings: { clock } }: PartProps): string {
  if (clock)
    return tr(
      "{0} min each, and {1} s more with every move.",
      clock.base_ms / 60_000,
      (clock.increment_ms ?? 0) / 1000,
    );
  if (setup.kind === "computer") return tr("Take as long as you like.");
  return tr(
    "Think as long as you like. But if you leave on your turn, your opponent may claim the win after {0} s.",
    (session.welcome.value?.limits.claim_after_ms ?? 0) / 1000,
  );
}

function ClockPart(props: PartProps): JSX.Element {
  const { clock } = props.settings;
  const [minutes, seconds] = [(clock?.base_ms ?? 0) / 60_000, (clock?.increment_ms ?? 0) / 1000];
  const set = (base: number, increment: number): void =>
    props.pick({ clock: base ? { base_ms: base * 60_000, increment_ms: increment * 1000 } : null });
  const presets = clockPresets.map(timeControlText);
  const chosen = clock ? timeControlText(clock) : "";
  const [isCustom, setCustom] = useState(clock && !presets.includes(chosen));
  const onChange = (id: string): void => {
    setCustom(id === "custom");
    if (id === "custom") set(minutes || 15, seconds);
    else props.pick({ clock: clockPresets[presets.indexOf(id)] ?? null });
  };
  const select = (
    label: string,
    values: number[],
    value: number,
    change: (value: number) => void,
  ): JSX.Element => (
    <Select
      label={label}
      options={values.map(String).map((id) => ({ id, name: id }))}
      value={String(value)}
      onChange={(id) => change(Number(id))}
    />
  );
  return (
    <>
      <Choice
        label={tr("Clock")}
        options={[
          { id: "", name: tr("None") },
          ...presets.map((id) => ({ id, name: id })),
          { id: "custom", name: tr("Custom") },
        ]}
        columns={4}
        value={isCustom ? "custom" : chosen}
        onChange={onChange}
        detail={clockDetail(props)}
      />
      {isCustom && (
        <div class="custom-clock">
          {select(tr("Minutes each"), [1, 2, 3, 5, 10, 15, 30, 60], minutes, (value) => set(value, seconds))}
          {select(tr("Seconds more with every move"), [0, 1, 2, 3, 5, 10, 15, 30, 60], seconds, (value) =>
            set(minutes, value),
          )}
        </div>
      )}
    </>
  );
}

function PlayersPart(props: PartProps): JSX.Element {
  const { setup, settings, pick } = props;
  const unrated = whyUnrated(setup, session.player.value);
  const [black, white] = setup.start
    ? (["black", "white"] as const).map((colour) => colourName(colour, settings.size ?? 15))
    : [tr("You"), tr("Your opponent")];
  return (
    <div class="stack">
      {setup.kind === "computer" && (
        <Choice
          label={tr("Level")}
          options={optionsOf(session.welcome.value?.bots, levelWording)}
          columns={4}
          value={settings.bot ?? null}
          onChange={(bot) => pick({ bot })}
          detail={levelWording(settings.bot ?? "").detail}
        />
      )}
      <ClockPart {...props} />
      {setup.kind !== "seek" && (
        <Choice<Settings["colour"]>
          label={setup.start ? tr("Your colour") : tr("Who starts")}
          options={[
            { id: "black", name: black! },
            { id: "white", name: white! },
            { id: "random", name: tr("Toss a coin") },
          ]}
          value={settings.colour}
          onChange={(colour) => pick({ colour })}
        />
      )}
      {(setup.kind === "friend" || setup.kind === "challenge") && (
        <Choice
          label={tr("Who can find it")}
          options={[
            { id: false, name: tr("Only with the link") },
            { id: true, name: tr("Anyone in the lobby") },
          ]}
          value={settings.listed ?? false}
          onChange={(listed) => pick({ listed })}
        />
      )}
      {unrated !== "computer" && unrated !== "position" && (
        <Toggle
          label={tr("Rated")}
          detail={unrated ? tr("Both players need an account.") : undefined}
          value={settings.rated ?? false}
          disabled={unrated !== null}
          onChange={(rated) => pick({ rated })}
        />
      )}
    </div>
  );
}

function NewGame({ setup, onClose }: { setup: GameSetup; onClose: () => void }): JSX.Element {
  const { kind, opponent, start } = setup;
  // Each game is only for those with its link, unless the player opens it afresh.
  const [picked, setPicked] = useState<Settings>({
    ...lastPicked.value,
    ...(start && { colour: colourOfMove(start.moves?.length ?? 0, start.setup) }),
    listed: false,
  });
  const settings = fit(setup, picked, session.player.value);
  const part = { setup, settings, pick: (change: Settings) => setPicked({ ...picked, ...change }) };
  const [title, action] = {
    friend: [tr("Play a friend"), tr("Get a link")],
    computer: [tr("Play the computer"), tr("Start the game")],
    seek: [tr("Quick pairing"), tr("Find an opponent")],
    challenge: [tr("Challenge {0}", opponent?.name ?? ""), tr("Send the challenge")],
  }[kind];
  const begin = (): void => {
    if (!start) lastPicked.value = picked;
    onClose();
    if (kind === "friend" || kind === "computer") return startGame(settings);
    afterAskingAboutClocks(() => {
      if (opponent) session.pairing.challenge(opponent, settings);
      else session.pairing.seek(settings);
      if (route.value !== "/") navigate("./");
    });
  };
  return (
    <Dialog title={title!} onClose={onClose} look={start ? undefined : "wide"}>
      <div class={start ? "" : "new-game"}>
        <PlayersPart {...part} />
        {!start && <GamePart {...part} />}
      </div>
      <div class="start-row">
        <span class="quiet small grow">{settingsSummary(settings)}</span>
        <Button look="primary" onClick={begin}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** The player must be in, since the server says what is on offer. */
export function openNewGame(setup: GameSetup): void {
  openDialog((close) => <NewGame setup={setup} onClose={close} />);
}
