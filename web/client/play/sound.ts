/** The page's music and sounds. The music carries on from one level to the next. */
import { play, startMusic } from "../../../bot/playground/page/synth.ts";
import { BUMP, LOST, MOVE, PLACED, PUSH, WIN } from "../../../bot/playground/page/tunes.ts";
import { isOn } from "./settings.ts";

const SOUNDS = { walk: MOVE, push: PUSH, placed: PLACED, bump: BUMP, lost: LOST, won: WIN };

let audio: AudioContext | undefined;
let stopMusic: (() => void) | undefined;

/** Makes what is heard agree with the settings. A browser allows it only after a key or a tap. */
export function tuneIn(): void {
  if (isOn("music") || isOn("sounds")) audio ??= new AudioContext();
  if (!audio) return;
  if (document.hidden) audio.suspend();
  else audio.resume();
  if (isOn("music")) {
    stopMusic ??= startMusic(audio);
  } else {
    stopMusic?.();
    stopMusic = undefined;
  }
}

export function sound(name: keyof typeof SOUNDS): void {
  if (audio && isOn("sounds")) play(audio, SOUNDS[name]);
}

for (const type of ["keydown", "pointerup", "visibilitychange"]) {
  document.addEventListener(type, tuneIn);
}
