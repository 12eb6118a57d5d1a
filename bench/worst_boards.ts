/** The boards that cost a search or a picture the most, within the limit of 200 by 200. */

function room(side: number, squareAt: (row: number, column: number) => string) {
  const isEdge = (at: number) => at === 0 || at === side - 1;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => {
      if (isEdge(row) || isEdge(column)) return "#";
      return row === 1 && column === 1 ? "@" : squareAt(row, column);
    }).join("")).join("\n");
}

/** An open room with a box every `spacing` squares, and each one's goal diagonally beside it. */
export function lattice(side: number, spacing: number) {
  const isBox = (at: number) => at >= 2 && at <= side - 4 && at % spacing === 0;
  return room(side, (row, column) => {
    if (isBox(row) && isBox(column)) return "$";
    return isBox(row - 1) && isBox(column - 1) ? "." : " ";
  });
}

/** Boxes packed at one corner, and their goals at the other. */
export function haul(side: number, across: number) {
  const isBox = (at: number) => at >= 3 && at % 2 === 1 && at < 3 + 2 * across;
  const isGoal = (at: number) => at >= side - 1 - across;
  return room(side, (row, column) => {
    if (isBox(row) && isBox(column)) return "$";
    return isGoal(row) && isGoal(column) ? "." : " ";
  });
}

export const WORST_BOARDS = {
  "200 by 200, 9,604 boxes": lattice(200, 2),
  "200 by 200, 2,401 boxes": lattice(200, 4),
  "200 by 200, a haul of 225": haul(200, 15),
  "200 by 200, a haul of 9": haul(200, 3),
  "60 by 60, a haul of 64": haul(60, 8),
  "22 by 22, a haul of 25": haul(22, 5),
};
