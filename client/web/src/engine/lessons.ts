// The lessons of common/lessons, which the window has too.
import type { Colour, Foul, Game, Point } from "./api";
import { ask } from "./calls";

/** Where a learner stands. A try is a point or the id of a choice. */
export interface Progress {
  lesson: string;
  step: number;
  tries: readonly string[];
}

export interface LessonBoard {
  game: Game & { settings: { size: number } };
  winningLine: Point[];
  fouls: Foul[];
  /** The right points after a miss, or the rows that the right one makes. */
  marks: { at: Point; row: Point[] }[];
  toPlace: Colour | null;
}

export interface LessonStep {
  /** How many the lesson has. */
  steps: number;
  title: string;
  task: string;
  /** The explanation once it is done, or else what was wrong with the last try. It may be empty. */
  reply: string;
  done: boolean;
  /** The tries that the game took. The others need not be sent again. */
  taken: string[];
  choices: { id: string; name: string }[];
  board: LessonBoard;
}

/** Judges the tries, and gives all that is shown after them. Rejects with an EngineError. */
export function lessonStep(progress: Progress): Promise<LessonStep> {
  return ask("lesson_step", progress);
}
