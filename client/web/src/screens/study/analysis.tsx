import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { address, type Link } from "../../app/router";
import { Screen } from "../../app/screen";
import { StatusCard } from "../../app/status_card";
import { tr } from "../../text/tr";
import { useKeys } from "../../ui/keys";
import { IconButton } from "../../ui/widgets";
import { FileStudy } from "./file_study";
import { useKeptFocus } from "../../ui/kept_focus";
import { misreadingText } from "./link_wording";
import { askForGame, useDropAndPaste } from "./open_dialog";
import { openedFile, opening } from "./opened_file";
import { PlainBoard, type PlainGame } from "./plain_board";
import { analysisLink, readBoardKind, readMoves, type Misreading } from "./position_link";
import { GameReview } from "./review";
import { SaveButton } from "./save_dialog";

function linkedGame({ searchParams, hash }: URL): PlainGame | Misreading {
  const [settings, moves] = [readBoardKind(searchParams), readMoves(hash)];
  return "bad" in settings ? settings : "bad" in moves ? moves : { settings, moves };
}

/** The study: the position in the address, or with `?file` the file that is open. `?review` reviews either. */
export function Analysis(): JSX.Element {
  const url = address.value;
  const linked = useMemo(() => linkedGame(url), [url.href]);
  const opened = url.searchParams.has("file") ? openedFile.value : null;
  const game = "bad" in linked ? null : linked;
  const source = opened?.place ?? game;
  const isReview = url.searchParams.has("review") && (opened !== null || !url.searchParams.has("file"));
  useDropAndPaste();
  useKeptFocus(isReview || opened?.reading);
  useKeys({ "Ctrl+o": askForGame });

  const content = (): JSX.Element => {
    if (source && isReview) return <GameReview source={source} />;
    if (opened) return <FileStudy key={opened.reading} opened={opened} />;
    if (!("bad" in linked)) return <PlainBoard game={linked} />;
    return (
      <StatusCard title={tr("This link holds no position")} text={misreadingText(linked)}>
        <a class="button primary" href="./analysis">
          {tr("Start from an empty board")}
        </a>
      </StatusCard>
    );
  };
  const study: Link | null = opened ? "./analysis?file" : game && analysisLink(game.settings, game.moves);
  return (
    <Screen
      title={
        opening.value ? tr("Loading…") : isReview ? tr("Game review") : (opened?.title ?? tr("Analysis"))
      }
      back={
        isReview && study
          ? { to: study, name: tr("Back") }
          : opened
            ? { to: "./analysis", name: tr("Analysis") }
            : undefined
      }
      tools={
        <>
          <IconButton icon="folder" label={tr("Open…")} onClick={askForGame} />
          {source && <SaveButton source={source} />}
        </>
      }
    >
      {content()}
    </Screen>
  );
}
