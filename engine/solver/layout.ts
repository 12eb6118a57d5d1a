/** The one position that a search is looking at, changed in place. */
import { type Floor, NOWHERE } from "./floor.ts";

export class Layout {
  player = NOWHERE;
  /** The boxes' cells, in no fixed order. */
  readonly boxes: Uint16Array;
  /** 1 for a box and for `NOWHERE`, so that one look tells whether a cell can be entered. */
  readonly blocked: Uint8Array;
  /** The boxes as a set of bits, which is how they are stored and compared. */
  readonly bits: Int32Array;

  /** Starts with `boxes`, and always holds that many. */
  constructor(floor: Floor, boxes: ArrayLike<number> = floor.start.boxes) {
    this.boxes = new Uint16Array(boxes.length);
    this.blocked = new Uint8Array(floor.size);
    this.bits = new Int32Array((floor.size + 31) >> 5);
    this.place(boxes, floor.start.player);
  }

  place(cells: ArrayLike<number>, player: number): void {
    const { boxes, blocked, bits } = this;
    for (let box = 0; box < boxes.length; box++) blocked[boxes[box]] = bits[boxes[box] >> 5] = 0;
    for (let box = 0; box < boxes.length; box++) {
      const cell = boxes[box] = cells[box];
      blocked[cell] = 1;
      bits[cell >> 5] |= 1 << cell;
    }
    blocked[NOWHERE] = 1;
    this.player = player;
  }

  /** Takes the boxes from a stored copy of `bits`. They come out in rising order. */
  unpack(words: Int32Array, at: number, player: number): void {
    const { boxes, blocked, bits } = this;
    for (let box = 0; box < boxes.length; box++) blocked[boxes[box]] = 0;
    for (let word = 0, box = 0; word < bits.length; word++) {
      for (let rest = bits[word] = words[at + word]; rest !== 0; rest &= rest - 1) {
        const cell = word * 32 + 31 - Math.clz32(rest & -rest);
        boxes[box++] = cell;
        blocked[cell] = 1;
      }
    }
    this.player = player;
  }

  /** Puts the box with this index in `boxes` on a free cell. The player stays. */
  shift(box: number, to: number): void {
    const from = this.boxes[box];
    this.boxes[box] = to;
    this.blocked[from] = 0;
    this.blocked[to] = 1;
    this.bits[from >> 5] ^= 1 << from;
    this.bits[to >> 5] ^= 1 << to;
  }
}
