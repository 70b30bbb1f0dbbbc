import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { address } from "../../app/router";
import { Screen } from "../../app/screen";
import { session } from "../../app/session";
import { readPuzzles, starterPuzzles, type Puzzle } from "../../engine/api";
import type { RequestError } from "../../session/protocol";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { Board } from "../../ui/board";
import { BoardLayout } from "../../ui/board_layout";
import { Button, Choice } from "../../ui/widgets";
import { useKeptFocus } from "../../ui/kept_focus";
import { Awaiting, Trouble } from "./parts";
import { PuzzleBoard } from "./puzzle_board";
import { kept, searchGame } from "./puzzle_progress";
import { useAnswer } from "./use_answer";

/** There is a set for each grade, and a last one from the player's own games. */
const grades = [1, 2, 3, 4];
const ownSet = grades.length;
const latestGamesSearched = 20;

interface Pick {
  set: number;
  index: number;
}

async function searchOwnGames(player: string, signal: AbortSignal): Promise<true> {
  const { games } = await session
    .ask("list_games", { player, limit: latestGamesSearched })
    .catch((error: RequestError) => Promise.reject(new Error(errorText(error.code))));
  for (const game of games) if (!kept("searched").includes(game.id)) await searchGame(game, player, signal);
  return true;
}

function PuzzleSets({ starters, own }: { starters: Puzzle[]; own: Puzzle[] }): JSX.Element {
  const sets = [...grades.map((grade) => starters.filter((puzzle) => puzzle.grade === grade)), own];
  const solved = new Set(kept("solved"));
  const isSolved = ({ id }: Puzzle): boolean => solved.has(id);
  const firstUnsolved = (set: number, from: number): Pick => {
    const index = sets[set]!.findIndex((puzzle, i) => i >= from && !isSolved(puzzle));
    return { set, index: Math.max(from, index) };
  };
  const [{ set, index }, pick] = useState(() => {
    const unfinished = sets.slice(0, ownSet).findIndex((puzzles) => !puzzles.every(isSolved));
    return firstUnsolved(address.value.searchParams.has("own") ? ownSet : Math.max(0, unfinished), 0);
  });
  const puzzles = sets[set]!;
  const next = (): void =>
    pick(
      index + 1 < puzzles.length
        ? firstUnsolved(set, index + 1)
        : firstUnsolved(set + 1 < ownSet ? set + 1 : set, 0),
    );
  const open = (i: number): void => {
    pick({ set, index: i });
    // On a phone the list lies below the board.
    scrollTo(0, 0);
  };
  useKeptFocus(puzzles.length === 0, ".puzzle-sets :checked");

  const player = session.mayUseEngine() ? session.player.value?.id : undefined;
  const search = useAnswer(player ? (signal) => searchOwnGames(player, signal) : null, [player]);
  const isSearching = player !== undefined && !search.value && !search.error;

  const names = [tr("Easy"), tr("Medium"), tr("Hard"), tr("Fiendish"), tr("From my games ({0})", own.length)];
  const list = (
    <section class="panel fill puzzle-sets">
      <Choice
        label={tr("Puzzles")}
        options={names.map((name, id) => ({ id, name }))}
        columns={4}
        value={set}
        onChange={(id) => pick(firstUnsolved(id, 0))}
      />
      {set === ownSet && <Trouble answers={[search]} />}
      {puzzles.length > 0 && (
        <p class="caption">{tr("Solved: {0} of {1}", puzzles.filter(isSolved).length, puzzles.length)}</p>
      )}
      <div class="picks">
        {puzzles.map((puzzle, i) => (
          <Button
            aria-label={isSolved(puzzle) ? tr("Puzzle {0}, solved", i + 1) : tr("Puzzle {0}", i + 1)}
            aria-current={i === index}
            data-solved={isSolved(puzzle) || undefined}
            onClick={() => open(i)}
          >
            {isSolved(puzzle) ? "✓" : i + 1}
          </Button>
        ))}
      </div>
    </section>
  );
  const puzzle = puzzles[index];
  if (puzzle) {
    return (
      <PuzzleBoard puzzle={puzzle} number={index + 1} onNext={next}>
        {list}
      </PuzzleBoard>
    );
  }
  return (
    <BoardLayout board={<Board size={15} stones={new Map()} ornament />}>
      <section class="panel puzzle-card" role="status">
        <h2>{isSearching ? tr("Searching your games…") : tr("None of your own yet")}</h2>
        <p>{tr("When you miss a forced win in a game, it turns up here as a puzzle.")}</p>
      </section>
      {list}
    </BoardLayout>
  );
}

export function Puzzles(): JSX.Element {
  const starters = useAnswer(starterPuzzles, []);
  const lines = kept("own");
  const own = useAnswer(starters.latest && (() => readPuzzles(lines)), [lines.join("\n")]);
  return (
    <Screen title={tr("Puzzles")}>
      {starters.latest && own.latest ? (
        <PuzzleSets starters={starters.latest} own={own.latest} />
      ) : (
        <Awaiting answer={starters.latest ? own : starters} />
      )}
    </Screen>
  );
}
