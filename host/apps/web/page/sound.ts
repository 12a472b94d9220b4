// The piezo: one square wave.
import { signal } from '@preact/signals';
import { readItem, writeItem } from './storage/items.js';

const VOLUME = 0.04;
/** Just long enough that a note does not click. */
const FADE_SECONDS = 0.002;

export const isMuted = signal(readItem('muted') === 'true');

let voice: { context: AudioContext; wave: OscillatorNode; level: GainNode } | undefined;
let sounding = 0;

/** 0 is silence. */
export function playTone(hertz: number): void {
  const heard = isMuted.peek() || document.hidden ? 0 : hertz;
  if (!voice || heard === sounding) return;
  const { context, wave, level } = voice;
  sounding = heard;
  if (heard) wave.frequency.setValueAtTime(heard, context.currentTime);
  level.gain.setTargetAtTime(heard ? VOLUME : 0, context.currentTime, FADE_SECONDS);
}

export function toggleMute(): void {
  isMuted.value = !isMuted.value;
  writeItem('muted', `${isMuted.value}`);
  playTone(0);
}

function wake(): void {
  if (isMuted.peek() || typeof AudioContext === 'undefined') return;
  if (!voice) {
    const context = new AudioContext();
    const wave = new OscillatorNode(context, { type: 'square' });
    const level = new GainNode(context, { gain: 0 });
    wave.connect(level).connect(context.destination);
    wave.start();
    voice = { context, wave, level };
  }
  if (voice.context.state !== 'running') voice.context.resume().catch(() => {});
}

/** A browser allows sound only after one of these. */
export function listenForFirstGesture(): void {
  for (const type of ['keydown', 'pointerup', 'gamepadconnected'])
    addEventListener(type, wake, true);
}
