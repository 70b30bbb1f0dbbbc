export type Colour = "black" | "white";

/** The stones on a board, by their points. */
export type Stones = ReadonlyMap<string, Colour>;

export function otherColour(colour: Colour): Colour {
  return colour === "black" ? "white" : "black";
}

/** Columns and rows count from 0, at the bottom left. */
export function pointAt(column: number, row: number): string {
  return String.fromCharCode(97 + column) + (row + 1);
}

export function placeOf(point: string): [column: number, row: number] {
  return [point.charCodeAt(0) - 97, Number(point.slice(1)) - 1];
}

export interface Setup {
  black?: readonly string[];
  white?: readonly string[];
  to_move?: Colour;
}

export function colourOfMove(index: number, setup?: Setup | null): Colour {
  const first = setup?.to_move ?? "black";
  return index % 2 === 0 ? first : otherColour(first);
}

/** Lays out moves that a referee has accepted. */
export function stonesAfter(moves: readonly string[], setup?: Setup | null): Stones {
  const stones = new Map<string, Colour>();
  for (const colour of ["black", "white"] as const)
    for (const at of setup?.[colour] ?? []) stones.set(at, colour);
  moves.forEach((at, index) => {
    if (at !== "pass") stones.set(at, colourOfMove(index, setup));
  });
  return stones;
}
