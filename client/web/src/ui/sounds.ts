import { preferences } from "./preferences";

export type Sound = "stone" | "chat" | "start" | "low_time" | "win" | "loss" | "draw";

/** Times are in seconds. */
type Tone = [start: number, hertz: number, loudness: number, decay: number];

/** Notes one after another, each with the overtones of a small wooden bar. */
function chime(notes: number[], gap: number, loudness: number, decay: number): Tone[] {
  return notes.flatMap((hertz, i): Tone[] => [
    [i * gap, hertz, loudness, decay],
    [i * gap, hertz * 2, loudness / 5, decay / 2],
    [i * gap, hertz * 4, loudness / 8, decay / 6],
  ]);
}

const tones: Record<Sound, Tone[]> = {
  stone: [
    [0, 190, 0.16, 0.022],
    [0, 470, 0.18, 0.016],
    [0, 1130, 0.2, 0.009],
    [0, 2350, 0.16, 0.005],
    [0, 3900, 0.1, 0.003],
    [0.034, 2500, 0.03, 0.003],
  ],
  chat: chime([880, 1175], 0.07, 0.16, 0.06),
  start: chime([587, 880], 0.12, 0.2, 0.16),
  low_time: chime([1319, 1319, 1319], 0.14, 0.26, 0.035),
  win: chime([523, 659, 784, 1047], 0.11, 0.2, 0.22),
  loss: chime([440, 349, 294], 0.17, 0.2, 0.22),
  draw: chime([494, 494], 0.18, 0.2, 0.18),
};

let audio: AudioContext | undefined;

/** A browser allows sound only from a gesture on, and a phone takes it away again after a pause. */
export function unlockSoundOnGestures(): void {
  const unlock = (): void => {
    if (!preferences.value.sound || audio?.state === "running") return;
    audio ??= new AudioContext();
    audio.resume().catch(() => undefined);
  };
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlock, true);
}

export function playSound(sound: Sound): void {
  if (!preferences.value.sound || audio?.state !== "running") return;
  const decaysHeard = 7;
  for (const [start, frequency, loudness, decay] of tones[sound]) {
    const at = audio.currentTime + 0.01 + start;
    const source = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, at).setTargetAtTime(0, at, decay);
    source.connect(volume).connect(audio.destination);
    source.start(at);
    source.stop(at + decay * decaysHeard);
  }
}
