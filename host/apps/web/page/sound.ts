// The piezo: one square wave.
import { element, onClick } from './dom.js';
import { readItem, writeItem } from './storage/items.js';

const VOLUME = 0.04;
/** Just long enough that a note does not click. */
const FADE_SECONDS = 0.002;

export class Sound {
  private voice?: { context: AudioContext; wave: OscillatorNode; level: GainNode };
  private isMuted = readItem('muted') === 'true';

  constructor() {
    const showMute = (): void => element('mute').setAttribute('aria-pressed', `${this.isMuted}`);
    showMute();
    onClick('mute', () => {
      this.isMuted = !this.isMuted;
      writeItem('muted', `${this.isMuted}`);
      showMute();
      this.play(0);
    });
    // A browser allows sound only after one of these.
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.wake(), true);
  }

  /** 0 is silence. */
  play(hertz: number): void {
    if (!this.voice) return;
    const { context, wave, level } = this.voice;
    const isHeard = hertz > 0 && !this.isMuted && !document.hidden;
    if (isHeard) wave.frequency.setValueAtTime(hertz, context.currentTime);
    level.gain.setTargetAtTime(isHeard ? VOLUME : 0, context.currentTime, FADE_SECONDS);
  }

  private wake(): void {
    if (this.isMuted || typeof AudioContext === 'undefined') return;
    if (!this.voice) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: 'square' });
      const level = new GainNode(context, { gain: 0 });
      wave.connect(level).connect(context.destination);
      wave.start();
      this.voice = { context, wave, level };
    }
    if (this.voice.context.state !== 'running') this.voice.context.resume().catch(() => {});
  }
}
