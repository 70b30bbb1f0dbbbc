// The rules, the engine, the coach and the file readers of `common`, which run as WebAssembly in workers.
// Every function may reject with an EngineError, whose message is for the player; calling it again retries.
// One that is given a `signal` rejects with the signal's reason as soon as it is aborted.
import puzzlesUrl from "gomoku:puzzles";

import { ask, search, work } from "./calls";
import { download } from "./download";
import { troubleError } from "./engine_error";

export { EngineError } from "./engine_error";
export { maxFileBytes } from "./messages";

export type Colour = "black" | "white";
/** Such as "h8". */
export type Point = string;
/** A point, or "pass". */
export type Move = string;

/** The part of the protocol's settings that makes a game. Other keys are ignored, `moves` among them. */
export interface Settings {
  rules?: string;
  size?: number;
  opening?: string;
  setup?: { black?: readonly Point[]; white?: readonly Point[]; to_move?: Colour } | null;
}

/** A move, one of the turn's `options`, or Taraguchi's fifth moves. */
export type Action = Move | { choose: string } | { propose: readonly Point[] };

/** A game from its start. Under the free opening every action is a move. */
export interface Game<Step extends Action = Move> {
  settings: Settings;
  moves: readonly Step[];
}

export interface Stone {
  at: Point;
  colour: Colour;
}

export interface Foul {
  at: Point;
  why: "overline" | "double-four" | "double-three";
}

// A local game

/** As the protocol's `turn`. Seat 0 is the one that acts first. */
export interface Turn {
  seat: 0 | 1;
  colour: Colour;
  actions: ("move" | "pass" | "choose" | "propose")[];
  options?: string[];
  count?: number;
  laying?: boolean;
  zone?: Point[];
  forbidden?: Point[];
  fouls?: Foul[];
}

/** As the protocol's `result`. */
export interface Ending {
  outcome: "win" | "draw";
  seat: 0 | 1 | null;
  winner: Colour | null;
  reason: "line" | "full_board" | "passes";
  line?: Point[];
}

/** An action that the referee did not take. The codes are the protocol's. */
export interface Refusal {
  index: number;
  code: "game_over" | "off_board" | "occupied" | "forbidden" | "not_allowed";
}

export interface Position {
  rules: string;
  size: number;
  /** The set-up, and then the stones in the order played. */
  stones: Stone[];
  /** The stones and passes after the set-up. Their colours alternate. */
  moves: Move[];
  /** By seat; null until a swap opening's first choice. */
  colours: [Colour | null, Colour | null];
  turn: Turn | null;
  result: Ending | null;
  /** If set, all the rest is as it stood before that action. */
  refusal: Refusal | null;
}

/** Loads all that a game needs, so that it then asks nothing of the network. `bot` is a level's id. */
export async function preload(settings: Settings & { bot?: string | null }): Promise<void> {
  await levels();
  await search("prepare_level", { settings, level: settings.bot ?? "random" });
}

/** The levels' ids, weakest first. */
export function levels(): Promise<string[]> {
  return ask("levels", {});
}

/** Referees a game. Rejects if the settings make none. */
export function position(game: Game<Action>): Promise<Position> {
  return ask("position", plain(game));
}

/** What the computer does next in an unfinished game. The same `seed` gives the same play below `master`. */
export function computerMove(
  game: Game<Action>,
  level: string,
  { signal, seed = Math.floor(Math.random() * 2 ** 32) }: Cancellable & { seed?: number } = {},
): Promise<Action> {
  return search("computer_move", { ...plain(game), level, seed }, { signal });
}

// The coach. It looks only at the stones, so a server's game is passed as it is, whatever its opening.

export interface Cancellable {
  signal?: AbortSignal;
}

export interface ForcedWin {
  by: "fours" | "threes";
  /** Both sides' moves against one defence, the winner's first. */
  line: Point[];
  /** Such as "Black has a win by fours in 7." */
  text: string;
}

/** The engine's opinion, from the view of `colour`, which is to move. */
export interface Assessment {
  colour: Colour;
  /** From 0 to 1; exactly so only where the result is forced. */
  winChance: number;
  /** Null once the game is over. */
  best: Move | null;
  /** The play that the engine expects, from `best` on. */
  line: Point[];
  win: ForcedWin | null;
}

export interface Threat {
  colour: Colour;
  kind: "four" | "open-three";
  /** Where the three becomes an open four, or the four wins. */
  at: Point;
  stones: Point[];
}

/** A hint, or the opinion on a line of the player's own. `among` is the turn's `zone`, if it has one. */
export function assess(
  game: Game,
  { signal, among }: Cancellable & { among?: readonly Point[] } = {},
): Promise<Assessment> {
  return search("assess", { ...plain(game), among }, { signal });
}

/** Both sides' fours and open threes. */
export function threats(game: Game): Promise<Threat[]> {
  return ask("threats", plain(game));
}

export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  at: Move;
  colour: Colour;
  /** The move is a Renju foul, which `position` refuses. Only the last can be. */
  forbidden: boolean;
  verdict: Verdict;
  /** Such as "Blunder". */
  verdictName: string;
  /** One or two sentences on what the move did. */
  explanation: string;
  /** The window heads such a move "A lost position". */
  alreadyLost: boolean;
  /** The mover's chances after the move, and after `best` instead. */
  winChance: number;
  bestChance: number;
  best: Move;
  bestLine: Point[];
  /** How the engine would go on after the move, the opponent first. */
  expected: Point[];
  /** The mover's forced win before the move, and the opponent's after it. */
  had: ForcedWin | null;
  allowed: ForcedWin | null;
}

export interface Review {
  /** One for each of the moves that `reviewedGame` gives. */
  moves: ReviewedMove[];
  /** The index of the fault that settled the game. */
  decisive: number | null;
  /** That fault lost the game; otherwise it is only "the decisive mistake". */
  wasLost: boolean;
  /** Such as "Black was winning, but ran out of time.", or empty. */
  upset: string;
}

export interface ReviewOptions extends Cancellable {
  onProgress?: (done: number, total: number) => void;
  /** The work for each position; 60,000 by default. */
  nodes?: number;
}

export interface ReviewedGame extends Game {
  /** The position after each number of moves, from none. Unlike the moves, these always pass the referee. */
  positions: Game[];
}

/** The moves that a review judges, at once, with the free opening. Rejects if no game can go on there. */
export function reviewedGame(source: Source): Promise<ReviewedGame> {
  return ask("reviewed_game", located(source));
}

/** Judges each move. In a file it takes the line through the node, to its end. */
export function review(source: Source, { nodes, ...options }: ReviewOptions = {}): Promise<Review> {
  return work("review", { ...located(source), nodes }, options);
}

// Puzzles. The player's tries are refereed by `position({ settings: puzzle.settings, moves })`.

export interface Puzzle {
  /** Lasts across releases, so progress is kept by it. */
  id: string;
  /** The line to store, which `readPuzzles` takes. */
  text: string;
  /** From 1 (easy) to 4 (fiendish). */
  grade: number;
  settings: { rules: string; size: number; setup: { black: Point[]; white: Point[]; to_move: Colour } };
  win: ForcedWin;
}

export interface Defence {
  reply: Move;
  /** What the player still has after the reply; null if the win has gone. */
  win: ForcedWin | null;
}

/** The starter set, in the file's order. */
export async function starterPuzzles(): Promise<Puzzle[]> {
  const text = await download(puzzlesUrl).catch(() => Promise.reject(troubleError("download")));
  return readPuzzles(new TextDecoder().decode(text).split("\n").slice(1));
}

/** Puzzles from their `text`. Lines that are none are left out. */
export function readPuzzles(lines: readonly string[]): Promise<Puzzle[]> {
  return ask("read_puzzles", { lines });
}

/** Up to two of the forced wins that `colour` missed or put off in a game. */
export function missedWins(source: Source, colour: Colour, { signal }: Cancellable = {}): Promise<Puzzle[]> {
  return work("missed_wins", { ...located(source), colour }, { signal });
}

/** Answers the last of `game.moves`, a legal try that ended nothing, made where the player had `win`. */
export function defend(game: Game, win: ForcedWin, { signal }: Cancellable = {}): Promise<Defence> {
  return search("defend", { ...plain(game), win }, { signal });
}

// Game files

/** A game of the server's or a local one. `result` has the protocol's shape. */
export interface PlayedGame extends Game {
  names?: { black?: string; white?: string };
  result?: { outcome: string; winner?: string | null; reason?: string } | null;
  /** With this, SGF has the settings' clock too. The date is YYYY-MM-DD. */
  occasion?: { event: string; round?: number; date: string };
}

/** A file's content, and how to read it. Make a new one to read the same content in another way. */
export interface GameFile {
  readonly content: Uint8Array | string;
  /** A name that TextDecoder knows, if the player chose one. */
  readonly encoding?: string;
  /** The board of a move list that names none. */
  readonly size?: number;
}

/** A place in a file that `readFile` has read. */
export interface FilePlace {
  file: GameFile;
  /** From 0, which is the default. */
  game?: number;
  /** 0 is the root. By default it is the game's end, or its first fork. */
  node?: number;
  /** Judges by these instead of the file's. */
  rules?: string;
}

export type Source = PlayedGame | FilePlace;

export interface Reading {
  /** How many games the file has; 0 beside an error. */
  games: number;
  error: string | null;
  warnings: string[];
  /** Reading it in another encoding may help. */
  encodingInDoubt: boolean;
}

/** The result as a file states it. */
export interface StatedResult {
  outcome: "win" | "draw" | "void";
  winner: Colour | null;
  reason: "resignation" | "time" | "forfeit" | null;
}

/** A node's move. Both are null where the node only sets stones up. */
export interface Branch {
  node: number;
  at: Move | null;
  colour: Colour | null;
}

/** All that is shown of one node. Stepping is `look` again with another `node`. */
export interface NodeView {
  rules: string;
  size: number;
  opening: string;
  /** Empty where the file has none. */
  names: { black: string; white: string };
  result: StatedResult | null;
  node: number;
  /** Null at the root. */
  parent: number | null;
  /** The parent's variations, this node among them. */
  siblings: number[];
  /** What can follow, the main line first; at most 1,000. */
  variations: Branch[];
  /** Where the main line from here ends. */
  end: number;
  stones: Stone[];
  /** The moves from the root to here. Their colours need not alternate. */
  plays: { at: Move; colour: Colour }[];
  toMove: Colour;
  fouls: Foul[];
  /** The move on this line that decided it: a winning row, or Black's foul. */
  decided: { winner: Colour; at: Point; line: Point[]; foul: Foul["why"] | null } | null;
  comment: string;
  labels: { at: Point; text: string }[];
  /** This position as a new game takes it; null where none can go on. */
  playOn: Game | null;
}

export type Format = "sgf" | "psq" | "moves";

export interface Writing {
  /** Empty beside an error. */
  text: string;
  /** What the format has no room for. */
  warnings: string[];
  /** Why the format would hold a different game. */
  error: string | null;
}

/** Reads any format, told by content. A bad file gives a Reading with an `error`, and doesn't reject. */
export function readFile(file: GameFile): Promise<Reading> {
  return ask("read_file", { file });
}

/** One node of a file, or of a played game, whose nodes count its moves. */
export function look(source: Source): Promise<NodeView> {
  return ask("look", located(source));
}

/** The text to save. SGF takes all of a file's games, and the other formats the one that is named. */
export function write(source: Source, format: Format): Promise<Writing> {
  return ask("write", { ...located(source), format });
}

/** The line up to the node, to paste: a move list, or SGF where that would be another game. */
export function copyLine(source: Source): Promise<Writing> {
  return ask("copy_line", located(source));
}

/** Leaves out whatever else the caller's object has, which a worker may not be able to take. */
function plain({ settings, moves }: Game<Action>): Game<Action> {
  return { settings, moves };
}

function located(source: Source): Source {
  if ("file" in source)
    return { file: source.file, game: source.game, node: source.node, rules: source.rules };
  const { settings, moves, names, result, occasion } = source;
  return { settings, moves, names, result, occasion };
}
