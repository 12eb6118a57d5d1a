/** The playground's music, and the sounds with which it answers messages. */
import { hasPad, showsWin } from "./buttons.ts";
import type { ShownMessage } from "./protocol.ts";
import { play, startMusic } from "./synth.ts";
import { MOVE, WIN } from "./tunes.ts";

export class Sound {
  readonly #changed: () => void;
  #playing?: { audio: AudioContext; stopMusic: () => void };

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get on(): boolean {
    return this.#playing !== undefined;
  }

  toggle(): void {
    if (this.#playing) {
      this.#playing.stopMusic();
      this.#playing.audio.close();
      this.#playing = undefined;
    } else {
      const audio = new AudioContext();
      this.#playing = { audio, stopMusic: startMusic(audio) };
    }
    this.#changed();
  }

  /** A message that gains a win's buttons is a win, and any other change to a board is a move. */
  react({ components }: ShownMessage, before?: ShownMessage): void {
    const audio = this.#playing?.audio;
    if (!audio) return;
    const earlier = before?.components ?? [];
    if (showsWin(components) && !showsWin(earlier)) play(audio, WIN);
    else if (hasPad(components) && hasPad(earlier)) play(audio, MOVE);
  }
}
