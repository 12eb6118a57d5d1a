/** Names a game. */
export interface GameRef {
  /** The mode's letter, then the day or an id: `s`, `d20261225`, `r123`. */
  scope: string;
  /** On a shared board, whoever started it. */
  owner: string;
  level: string;
  /** The revision that the player was looking at. */
  seen?: number;
  /** The front end's name for the board on which they saw it, such as a message's id. */
  via?: string;
}

/** Names one win of a game. */
export interface WinRef {
  game: GameRef;
  id: string;
}
