/// <reference lib="dom" />
/** Plays the tunes with Web Audio, for the playground and the real-time client. */
import { LOOP_SECONDS, MUSIC, type Note } from "./tunes.ts";

/** Long enough for a background tab, whose timers run late. */
const LOOK_AHEAD_SECONDS = 3;

export function play(
  audio: AudioContext,
  notes: Note[],
  from = audio.currentTime,
  output: AudioNode = audio.destination,
): void {
  for (const { pitch, at, length, wave, volume } of notes) {
    const start = from + at;
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const oscillator = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

/** Loops the music until the function that it returns is called. */
export function startMusic(audio: AudioContext): () => void {
  const output = new GainNode(audio);
  output.connect(audio.destination);
  let next = 0;
  const queueMusic = (): void => {
    if (next > audio.currentTime + LOOK_AHEAD_SECONDS) return;
    next = Math.max(next, audio.currentTime);
    play(audio, MUSIC, next, output);
    next += LOOP_SECONDS;
  };
  queueMusic();
  const timer = setInterval(queueMusic, 1000);
  return () => {
    clearInterval(timer);
    output.disconnect();
  };
}
