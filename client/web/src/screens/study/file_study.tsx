import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { look, type Branch, type FilePlace, type NodeView } from "../../engine/api";
import { colourName, foulText, moveText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Board, type BoardProps, type Note } from "../../ui/board";
import { BoardLayout } from "../../ui/board_layout";
import { useKeys } from "../../ui/keys";
import { Steps } from "../../ui/move_list";
import { Button, IconButton } from "../../ui/widgets";
import { openedFile, reopen, type OpenedFile } from "./opened_file";
import { Awaiting, PositionCard, RulesSelect, Sides, Trouble, Warnings } from "./parts";
import { PlayOn } from "./play_on";
import { CopyMoves } from "./save_dialog";
import { moveHeading, outcomeText } from "./study_wording";
import { useAnswer, type Answer } from "./use_answer";

const longestComment = 20_000;
const longestLabel = 3;
const mostVariations = 500;
const mostStepsAhead = 16;

/** Picks the node to go to, if there is one. */
type Step = (from: NodeView) => number | null | undefined;

function goTo(change: Partial<FilePlace>): void {
  const opened = openedFile.peek();
  if (opened) openedFile.value = { ...opened, place: { ...opened.place, ...change } };
}

/** A step waits for the one before it, so that quick keys all count. */
function useWalk(place: FilePlace): [Answer<NodeView>, (step: Step) => void] {
  const view = useAnswer(() => look(place), [place]);
  const [steps, setSteps] = useState<Step[]>([]);
  useLayoutEffect(() => {
    if (!view.value || !steps[0]) return;
    const node = steps[0](view.value);
    setSteps((waiting) => waiting.slice(1));
    if (typeof node === "number") goTo({ node });
  }, [view.value, steps]);
  return [view, (step) => setSteps((waiting) => [...waiting, step].slice(0, mostStepsAhead))];
}

function shortLabel(text: string): string {
  return [...text.slice(0, 2 * longestLabel)].slice(0, longestLabel).join("");
}

/** Each with the file's own label for its point, or else a letter. There are none unless the line forks. */
function variationsOf({ variations, labels }: NodeView): (Branch & { name: string })[] {
  if (variations.length < 2) return [];
  const labelled = new Map(labels.map(({ at, text }) => [at, shortLabel(text)]));
  return variations.slice(0, mostVariations).map((branch, i) => ({
    ...branch,
    name: labelled.get(branch.at ?? "") || (i < 26 ? String.fromCharCode(65 + i) : String(i + 1)),
  }));
}

function sceneOf(view: NodeView): BoardProps {
  const moves = view.plays.map(({ at }) => at);
  const labels = view.labels.map(({ at, text }): Note => ({ at, text: shortLabel(text) }));
  const branches = variationsOf(view).flatMap(({ at, name, colour }): Note[] =>
    at && colour ? [{ at, text: name, stone: colour }] : [],
  );
  return {
    size: view.size,
    stones: new Map(view.stones.map(({ at, colour }) => [at, colour])),
    moves,
    last: moves.at(-1),
    winningLine: view.decided?.line,
    forbidden: view.fouls.map(({ at }) => at),
    notes: [...labels, ...branches],
  };
}

function stateText({ decided, result, variations, toMove, size }: NodeView): string {
  if (decided?.foul) return foulText(decided.at, decided.foul);
  if (decided) return tr("{0} wins", colourName(decided.winner, size));
  if (result && variations.length === 0) return outcomeText(result, size);
  return tr("{0} to play", colourName(toMove, size));
}

function TreeSteps({ view, walk }: { view: NodeView; walk: (step: Step) => void }): JSX.Element {
  // A tree has no count of moves, so each way that it goes counts as two: one step, and all the way.
  const shown = view.parent === null ? 0 : 2;
  const steps: Record<number, Step> = {
    [-2]: () => 0,
    [-1]: ({ parent }) => parent,
    1: ({ variations }) => variations[0]?.node,
    2: ({ end }) => end,
  };
  const aside = (by: number) => (): void =>
    walk(({ siblings, node }) => siblings[siblings.indexOf(node) + by]);
  useKeys({ ArrowUp: aside(-1), ArrowDown: aside(1) });
  return (
    <Steps
      shown={shown}
      total={shown + (view.variations.length > 0 ? 2 : 0)}
      onShow={(count) => count !== shown && walk(steps[count - shown]!)}
    />
  );
}

function GamePicker({ index, count }: { index: number; count: number }): JSX.Element {
  const to = (game: number) => (): void => {
    if (game >= 0 && game < count) goTo({ game, node: undefined, rules: undefined });
  };
  return (
    <div class="panel row game-picker">
      <IconButton
        icon="back"
        label={tr("Previous game")}
        aria-disabled={index === 0}
        onClick={to(index - 1)}
      />
      <b class="grow" role="status">
        {tr("Game {0} of {1}", index + 1, count)}
      </b>
      <IconButton
        icon="next"
        label={tr("Next game")}
        aria-disabled={index + 1 === count}
        onClick={to(index + 1)}
      />
    </div>
  );
}

function Notes({ view }: { view: NodeView }): JSX.Element {
  const variations = variationsOf(view);
  const follow = (node: number) => (event: Event) => {
    // The button may not be there at the next node.
    (event.currentTarget as Element).closest("section")?.focus({ preventScroll: true });
    goTo({ node });
  };
  return (
    <section class="panel fill notes file-notes" aria-label={tr("Comments and variations")} tabIndex={0}>
      <p class="comment" dir="auto" aria-live="polite">
        {view.comment.slice(0, longestComment)}
      </p>
      {view.comment.length > longestComment && (
        <p class="quiet small">{tr("The rest is too long to show. Saving as SGF keeps it.")}</p>
      )}
      {variations.length > 0 && (
        <>
          <h2 class="caption">{tr("Variations")}</h2>
          <div class="picks variations">
            {variations.map(({ node, name, at }) => (
              <Button onClick={follow(node)}>{`${name} · ${at ? moveText(at) : tr("set-up")}`}</Button>
            ))}
          </div>
        </>
      )}

      {!view.comment && variations.length === 0 && <p class="empty">{tr("This position has no comment.")}</p>}
    </section>
  );
}

function ReadersWarnings({ opened }: { opened: OpenedFile }): JSX.Element | null {
  const { warnings, encodingInDoubt } = opened.reading;
  if (warnings.length === 0) return null;
  const hint = encodingInDoubt ? [tr("If names or comments look wrong, use “Reopen as…”.")] : [];
  return (
    <details class="panel readers-warnings" open>
      <summary>{tr("Not all of it could be read as it stands")}</summary>
      <Warnings lines={[...warnings, ...hint]} />
    </details>
  );
}

/** A file's games, to walk through with their variations and to play on from. */
export function FileStudy({ opened }: { opened: OpenedFile }): JSX.Element {
  const { place, reading } = opened;
  const [answer, walk] = useWalk(place);
  const view = answer.latest;
  if (!view) return <Awaiting answer={answer} />;
  const { size, names, plays, decided } = view;
  const follow = (at: string): void =>
    walk(({ variations }) => variations.find((next) => next.at === at)?.node);
  const hasEnded = decided !== null || (view.result !== null && view.variations.length === 0);
  return (
    <BoardLayout
      above={<Sides names={names} size={size} toMove={hasEnded ? null : view.toMove} />}
      board={<Board {...sceneOf(view)} onPoint={follow} />}
    >
      <Trouble answers={[answer]} />
      {reading.games > 1 && <GamePicker index={place.game ?? 0} count={reading.games} />}
      <PositionCard
        heading={moveHeading(plays.length, plays.at(-1)?.at)}
        steps={<TreeSteps view={view} walk={walk} />}
        words={<p>{stateText(view)}</p>}
      />
      <ReadersWarnings opened={opened} />
      <Notes view={view} />
      <a class="button primary" href="./analysis?file&review">
        {tr("Review this game")}
      </a>
      <div class="panel file-tools">
        <RulesSelect size={size} value={view.rules} onChange={(rules) => goTo({ rules, node: view.node })} />
        <div class="buttons">
          <CopyMoves source={place} />
          {typeof place.file.content !== "string" && (
            <Button onClick={() => reopen(opened)}>{tr("Reopen as…")}</Button>
          )}
        </div>
      </div>
      <PlayOn from={view.playOn} isOver={decided !== null || view.stones.length === size * size} />
    </BoardLayout>
  );
}
