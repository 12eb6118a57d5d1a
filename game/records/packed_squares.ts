/** A set of squares as text: base64, with one bit for each square of the board. */

export function packSquares(squares: readonly number[]): string {
  const last = squares.reduce((highest, square) => Math.max(highest, square), 0);
  const bytes = new Uint8Array((last >> 3) + 1);
  for (const square of squares) bytes[square >> 3] |= 1 << (square & 7);
  return bytes.toBase64();
}

/** The squares, in rising order. */
export function unpackSquares(text: string): number[] {
  const bytes = Uint8Array.fromBase64(text);
  const squares: number[] = [];
  for (let square = 0; square < bytes.length * 8; square++) {
    if (bytes[square >> 3] & (1 << (square & 7))) squares.push(square);
  }
  return squares;
}
