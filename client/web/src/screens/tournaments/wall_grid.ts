// How a wall is filled. Lengths are in its ems, which grow with the screen.

export const gap = 1;
/** A line above each board, and one below. */
const namesHeight = 3.6;
/** A smaller board has no room for a name and a clock. */
const leastSide = 10.5;

export interface Size {
  width: number;
  height: number;
}

export interface WallGrid {
  perPage: number;
  pages: number;
  columns: number;
  side: number;
  /** The size of the names and clocks, which grow on large boards. */
  textSize: number;
}

export function countFitting(room: number, each: number, between = 0): number {
  return Math.max(1, Math.floor((room + between) / (each + between)));
}

/** The fewest pages that hold the boards, evenly filled, and on them the largest boards. */
export function wallGrid(boards: number, { width, height }: Size): WallGrid {
  const most = countFitting(width, leastSide, gap) * countFitting(height, leastSide + namesHeight, gap);
  const pages = Math.ceil(Math.max(1, boards) / most);
  const grid = { pages, perPage: Math.ceil(Math.max(1, boards) / pages), columns: 1, side: 0 };
  for (let columns = 1; columns <= grid.perPage; columns++) {
    const rows = Math.ceil(grid.perPage / columns);
    const side = Math.min((width + gap) / columns, (height + gap) / rows - namesHeight) - gap;
    if (side > grid.side) Object.assign(grid, { columns, side });
  }
  const textSize = Math.min(Math.max(grid.side / 14, 1), 2);
  return { ...grid, textSize, side: grid.side - (textSize - 1) * namesHeight };
}
