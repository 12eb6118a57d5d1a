/** The music and the sounds, as notes. */

export interface Note {
  /** A MIDI note number: 60 is middle C. */
  pitch: number;
  /** In seconds from the start of the tune. */
  at: number;
  length: number;
  wave: OscillatorType;
  volume: number;
}

/** One note after another, `beat` seconds apart. A 0 is a rest. */
function voice(pitches: number[], beat: number, sound: Omit<Note, "pitch" | "at">): Note[] {
  return pitches.flatMap((pitch, index) => pitch ? [{ pitch, at: index * beat, ...sound }] : []);
}

const QUAVER = 0.3;

/** Eight bars over C, A minor, F and G. */
const MELODY = [
  [76, 0, 79, 76, 0, 74, 72, 0],
  [69, 0, 72, 76, 0, 0, 74, 72],
  [69, 0, 72, 0, 77, 76, 72, 0],
  [74, 0, 0, 67, 71, 74, 0, 0],
  [76, 0, 79, 81, 0, 79, 76, 0],
  [72, 0, 76, 0, 81, 0, 79, 76],
  [77, 0, 72, 69, 74, 0, 71, 67],
  [72, 0, 0, 0, 0, 0, 67, 72],
].flat();
const ROOTS = [48, 48, 45, 45, 41, 41, 43, 43, 48, 48, 45, 45, 41, 43, 48, 48];

export const LOOP_SECONDS = MELODY.length * QUAVER;

export const MUSIC = [
  ...voice(MELODY, QUAVER, { length: 0.55, wave: "sine", volume: 0.07 }),
  ...voice(ROOTS.flatMap((root) => [root, root + 7]), 2 * QUAVER, {
    length: 0.55,
    wave: "triangle",
    volume: 0.09,
  }),
];

export const MOVE = voice([55], 0, { length: 0.09, wave: "triangle", volume: 0.25 });

export const PUSH = voice([43, 48], 0.04, { length: 0.12, wave: "triangle", volume: 0.3 });

export const BUMP = voice([38], 0, { length: 0.08, wave: "square", volume: 0.05 });

/** A box has reached a goal. */
export const PLACED = voice([79, 84], 0.07, { length: 0.35, wave: "sine", volume: 0.16 });

export const LOST = voice([58, 54], 0.14, { length: 0.3, wave: "triangle", volume: 0.18 });

export const WIN = voice([72, 76, 79, 84, 0, 79, 84], 0.1, {
  length: 0.5,
  wave: "triangle",
  volume: 0.18,
});
