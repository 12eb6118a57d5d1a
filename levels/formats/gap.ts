/** Finds the row where a board's wall is open. */

/**
 * The first row in which the player can get past that row's outermost walls. The edge of the board,
 * where the check stopped, may be rows away. `rows` is a board with one player and an open wall.
 */
export function rowOfGap(rows: string[]): number {
  const startRow = rows.findIndex((row) => /[@+]/.test(row));
  const reached = [[rows[startRow].search(/[@+]/), startRow]];
  const seen = rows.map(() => new Set<number>());
  for (const [x, y] of reached) {
    const isBetweenWalls = rows[y].lastIndexOf("#", x) >= 0 && rows[y].includes("#", x);
    if (!isBetweenWalls || y === 0 || y === rows.length - 1) return y;
    for (const [column, row] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (rows[row][column] === "#" || seen[row].has(column)) continue;
      seen[row].add(column);
      reached.push([column, row]);
    }
  }
  return startRow;
}
