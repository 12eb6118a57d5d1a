/** Plays the tunes with Web Audio. */
import { hasPad, showsWin } from "./buttons.ts";
import type { ShownMessage } from "./protocol.ts";
import { LOOP_SECONDS, MOVE, MUSIC, type Note, WIN } from "./tunes.ts";

/** Long enough for a background tab, whose timers run late. */
const LOOK_AHEAD_SECONDS = 3;

export class Sound {
  readonly #changed: () => void;
  #playing?: { audio: AudioContext; timer: ReturnType<typeof setInterval> };

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get on(): boolean {
    return this.#playing !== undefined;
  }

  toggle(): void {
    if (this.#playing) {
      clearInterval(this.#playing.timer);
      this.#playing.audio.close();
      this.#playing = undefined;
    } else {
      const audio = new AudioContext();
      let next = 0;
      const queueMusic = (): void => {
        if (next > audio.currentTime + LOOK_AHEAD_SECONDS) return;
        next = Math.max(next, audio.currentTime);
        play(audio, MUSIC, next);
        next += LOOP_SECONDS;
      };
      queueMusic();
      this.#playing = { audio, timer: setInterval(queueMusic, 1000) };
    }
    this.#changed();
  }

  /** A message that gains a win's buttons is a win, and any other change to a board is a move. */
  react({ components }: ShownMessage, before?: ShownMessage): void {
    const audio = this.#playing?.audio;
    if (!audio) return;
    const earlier = before?.components ?? [];
    if (showsWin(components) && !showsWin(earlier)) play(audio, WIN, audio.currentTime);
    else if (hasPad(components) && hasPad(earlier)) play(audio, MOVE, audio.currentTime);
  }
}

function play(audio: AudioContext, notes: Note[], from: number): void {
  for (const { pitch, at, length, wave, volume } of notes) {
    const start = from + at;
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const oscillator = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
