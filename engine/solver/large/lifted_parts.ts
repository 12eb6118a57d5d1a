/**
 * What `Parts` tells, for each box of one position in turn, from a single walk of the floor. The
 * walk finds the branches that hang on each cell alone. Lifting a box then only joins up the
 * branches that touch it.
 */
import type { Floor } from "../floor.ts";
import type { FloorParts } from "./parts.ts";

// Without some cell, a patch falls into pieces. Each is a bit: that of the direction in which it
// hangs on the cell, or this for the rest of the patch.
const REST = 16;
/** Stands for all the pieces that the lifted box's cell joins together. */
const JOINED = 32;

export class LiftedParts implements FloorParts {
  count = 0;
  readonly #next: Uint16Array;
  readonly #blocked: Uint8Array;
  /** For each cell: when the walk entered it and the last cell of its branch, */
  readonly #entered: Uint16Array;
  readonly #left: Uint16Array;
  /** the earliest cell that its branch links to, the cell it was entered from, its patch's first, */
  readonly #low: Uint16Array;
  readonly #parent: Uint16Array;
  readonly #root: Uint16Array;
  /** the next direction to try, its pieces, and those of them that the lifted box joins. */
  readonly #tried: Uint8Array;
  readonly #pieces: Uint8Array;
  readonly #joined: Uint8Array;
  #clock = 0;
  #box = 0;
  /** The cells in all the patches around the box, and its own. */
  #area = 0;
  #patches = 0;

  constructor({ size, next }: Floor, blocked: Uint8Array) {
    this.#next = next;
    this.#blocked = blocked;
    this.#entered = new Uint16Array(size);
    this.#left = new Uint16Array(size);
    this.#low = new Uint16Array(size);
    this.#parent = new Uint16Array(size);
    this.#root = new Uint16Array(size);
    this.#tried = new Uint8Array(size);
    this.#pieces = new Uint8Array(size);
    this.#joined = new Uint8Array(size);
  }

  /** Forgets the last position. */
  clear(): void {
    this.#entered.fill(0);
    this.#clock = 0;
  }

  reset(): void {
    this.count = 0;
  }

  /** Turns to the position's box on this cell, which the caller has marked as free. */
  walk(box: number): void {
    const next = this.#next, blocked = this.#blocked, root = this.#root;
    this.#box = box;
    this.#area = 1;
    this.#patches = 0;
    blocked[box] = 1;
    for (let move = box * 4; move < box * 4 + 4; move++) {
      const cell = next[move];
      if (blocked[cell]) continue;
      if (!this.#entered[cell]) this.#cover(cell);
      let first = box * 4;
      while (blocked[next[first]] || root[next[first]] !== root[cell]) first++;
      if (first < move) continue;
      this.#patches++;
      this.#area += this.#size(root[cell]);
    }
    blocked[box] = 0;
  }

  sidesWith(cell: number, side: number): number {
    const next = this.#next, blocked = this.#blocked, root = this.#root, box = this.#box;
    let joined = 0, sides = 0;
    for (let move = box * 4; move < box * 4 + 4 && cell !== box; move++) {
      const beside = next[move];
      if (blocked[beside] || beside === cell || root[beside] !== root[cell]) continue;
      joined |= this.#pieceWith(cell, beside);
    }
    this.#joined[cell] = joined;
    const whole = cell !== box && joined === this.#pieces[cell];
    const own = whole ? 0 : this.#partAt(cell, side);
    for (let other = 0; other < 4; other++) {
      if (blocked[next[cell * 4 + other]]) continue;
      if (whole || this.#partAt(cell, other) === own) sides |= 1 << other;
    }
    return sides;
  }

  /** This and `area` can be asked only of a cell that `sidesWith` has been asked of. */
  pieces(cell: number): number {
    if (cell === this.#box) return this.#patches;
    let pieces = 1;
    for (let apart = this.#pieces[cell] & ~this.#joined[cell]; apart; apart &= apart - 1) pieces++;
    return pieces;
  }

  area(cell: number, side: number): number {
    if (cell === this.#box) return this.#size(this.#partAt(cell, side));
    let apart = this.#pieces[cell] & ~this.#joined[cell], area = this.#area - 1;
    const own = apart ? this.#partAt(cell, side) : JOINED;
    if (own !== JOINED) return this.#pieceSize(cell, own);
    for (; apart; apart &= apart - 1) area -= this.#pieceSize(cell, apart & -apart);
    return area;
  }

  /** Names the part on a free side of a box on `cell`: a patch, a piece or `JOINED`. */
  #partAt(cell: number, side: number): number {
    const beside = this.#next[cell * 4 + side];
    if (cell === this.#box) return this.#root[beside];
    if (beside === this.#box) return JOINED;
    const piece = this.#pieceWith(cell, beside);
    return piece & this.#joined[cell] ? JOINED : piece;
  }

  /** The piece, without `cell`, that holds another cell of the same patch. */
  #pieceWith(cell: number, other: number): number {
    const time = this.#entered[other];
    for (let hanging = this.#pieces[cell] & ~REST; hanging; hanging &= hanging - 1) {
      const piece = hanging & -hanging, head = this.#next[cell * 4 + 31 - Math.clz32(piece)];
      if (time >= this.#entered[head] && time <= this.#left[head]) return piece;
    }
    return REST;
  }

  #pieceSize(cell: number, piece: number): number {
    if (piece !== REST) return this.#size(this.#next[cell * 4 + 31 - Math.clz32(piece)]);
    let size = this.#size(this.#root[cell]) - 1;
    for (let side = 0; side < 4; side++) {
      if (this.#pieces[cell] >> side & 1) size -= this.#size(this.#next[cell * 4 + side]);
    }
    return size;
  }

  /** The cells in the branch that begins here. */
  #size(head: number): number {
    return this.#left[head] - this.#entered[head] + 1;
  }

  /** Walks a patch, depth first. */
  #cover(first: number): void {
    const next = this.#next, blocked = this.#blocked, entered = this.#entered, low = this.#low;
    const parent = this.#parent, tried = this.#tried, pieces = this.#pieces, root = this.#root;
    let clock = entered[first] = low[first] = this.#clock + 1;
    parent[first] = tried[first] = pieces[first] = 0;
    for (let cell = root[first] = first; cell !== 0;) {
      if (tried[cell] === 4) {
        const child = cell;
        this.#left[child] = clock;
        cell = parent[child];
        if (low[child] >= entered[cell]) pieces[cell] |= 1 << tried[cell] - 1;
        else if (low[child] < low[cell]) low[cell] = low[child];
        continue;
      }
      const neighbour = next[cell * 4 + tried[cell]++];
      if (blocked[neighbour]) continue;
      if (entered[neighbour]) low[cell] = Math.min(low[cell], entered[neighbour]);
      else {
        entered[neighbour] = low[neighbour] = ++clock;
        parent[neighbour] = cell;
        root[neighbour] = first;
        tried[neighbour] = 0;
        pieces[neighbour] = REST;
        cell = neighbour;
      }
    }
    this.count += clock - this.#clock;
    this.#clock = clock;
  }
}
