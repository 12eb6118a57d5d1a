/** Names a game. */
export interface GameRef {
  /** The mode's letter, then the day or an id: `s`, `d20261225`, `r123`. */
  scope: string;
  /** On a shared board, whoever started it. */
  owner: string;
  level: string;
  /** On a shared board, the revision that the player was looking at. */
  seen?: number;
}

/** Names one win of a game. */
export interface WinRef {
  game: GameRef;
  id: string;
}
