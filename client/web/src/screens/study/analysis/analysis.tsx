import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import { address } from "../../../app/router";
import { Screen } from "../../../app/screen";
import { StatusCard } from "../../../app/status_card";
import type { Game } from "../../../engine/api";
import { tr } from "../../../text/tr";
import { openDialog } from "../../../ui/dialog";
import { useKeptFocus } from "../../../ui/kept_focus";
import { useKeys } from "../../../ui/keys";
import { IconButton } from "../../../ui/widgets";
import { listDrafts } from "../drafts";
import { misreadingText } from "../link_wording";
import { askForGame, useDropAndPaste } from "../open_dialog";
import {
  boardStudy,
  OpenStudy,
  putOnTheBoard,
  showStudy,
  visitedStudy,
  type StudyHistoryState,
} from "../open_study";
import { opening } from "../opened_file";
import { Awaiting } from "../parts";
import { readPosition } from "../position_link";
import { GameReview } from "../review";
import { SaveButton } from "../save_dialog";
import { useAnswer } from "../use_answer";
import { AnalysisBoard } from "./analysis_board";
import { ShareDialog } from "./dialogs";

/** Browsers refuse a page that rewrites its address too often. */
const addressDelayMs = 300;

function stateInHistory(): StudyHistoryState {
  return (history.state as StudyHistoryState | null) ?? {};
}

/** The study that this entry of the history names, or else the one on the board if the address is its position's. */
function studyAt(url: URL): OpenStudy | undefined {
  const onBoard = boardStudy.peek();
  const isItsAddress =
    onBoard && new URL(onBoard.link(url.searchParams.has("review")), document.baseURI).href === url.href;
  return visitedStudy(stateInHistory()) ?? (isItsAddress ? onBoard : undefined);
}

async function openAnew(link: Game): Promise<OpenStudy> {
  const { study: key, place } = stateInHistory();
  const draft = key ? (await listDrafts()).find((each) => each.key === key) : undefined;
  if (!draft) return OpenStudy.of({ link }, tr("Analysis"));
  const open = await OpenStudy.ofDraft(draft);
  if (place) await open.do({ do: "follow", place });
  return open;
}

/** The analysis board at the position in the address, which follows it. `?review` reviews its line. */
export function Analysis(): JSX.Element {
  const url = address.value;
  const isReview = url.searchParams.has("review");
  const [known, linked] = useMemo(() => [studyAt(url), readPosition(url)] as const, [url]);
  const loading = useAnswer(known || "bad" in linked ? null : () => openAnew(linked), [url]);
  const open = known ?? loading.value;
  useLayoutEffect(() => {
    if (known) putOnTheBoard(known);
    else if (open) showStudy(open, { replace: true, review: isReview });
  }, [open]);
  useEffect(() => {
    if (!open || isReview) return;
    const timer = setTimeout(
      () => address.peek() === url && showStudy(open, { replace: true }),
      addressDelayMs,
    );
    return () => clearTimeout(timer);
  }, [
    open,
    open?.link(),
    open?.view.value.game,
    open?.view.value.path.join(),
    open?.key.value,
    isReview,
    url.href,
  ]);
  useDropAndPaste();
  useKeptFocus(isReview || open);
  useKeys({ "Ctrl+o": askForGame });

  const content = (): JSX.Element => {
    if (open) return isReview ? <GameReview open={open} /> : <AnalysisBoard key={open} open={open} />;
    const emptyBoard = (
      <a class="button" href="./analysis">
        {tr("Start from an empty board")}
      </a>
    );
    if (!("bad" in linked)) return <Awaiting answer={loading}>{emptyBoard}</Awaiting>;
    return (
      <StatusCard title={tr("This link holds no position")} text={misreadingText(linked)}>
        {emptyBoard}
      </StatusCard>
    );
  };
  const share = (): void => openDialog((close) => <ShareDialog open={open!} onClose={close} />);
  return (
    <Screen
      title={opening.value ? tr("Loading…") : isReview ? tr("Game review") : (open?.title ?? tr("Analysis"))}
      back={isReview && open ? { to: open.link(), name: tr("Back") } : undefined}
      tools={
        <>
          <IconButton icon="folder" label={tr("Open…")} onClick={askForGame} />
          {open && <SaveButton source={open} />}
          {open && !isReview && <IconButton icon="share" label={tr("Share…")} onClick={share} />}
        </>
      }
    >
      {content()}
    </Screen>
  );
}
