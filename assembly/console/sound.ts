// Short tunes for the piezo.
import { Change, Port } from './abi';
import { Pilot } from '../snake/abi';
import { Fixed } from './arrays';
import { announce, port } from './port';
import { Setting, setting } from '../snake/storage/settings';
import { Clock, hasPassed } from './clock';
import { pilot } from '../snake/shell/pilot';

const NOTE_MS = 55;

/** Silence, then two octaves of C major, in hertz. A piezo is weak any lower. */
// prettier-ignore
const SCALE = changetype<Fixed<u16>>(memory.data<u16>([
  0, 523, 587, 659, 698, 784, 880, 988, 1047, 1175, 1319, 1397, 1568, 1760, 1976, 2093,
]));

/** Each hexadecimal digit is a note of the scale, played from the right. */
export enum Tune {
  Click = 0xc,
  Eat = 0xc8,
  Bonus = 0xfca8,
  Pause = 0x58,
  Resume = 0x85,
  Crash = 0x1112345,
  Fanfare = 0x0ffcfca8,
}

let notes: u32 = 0;
let noteStart: u32 = 0;

function startNote(): void {
  noteStart = Clock.now;
  port[Port.Tone] = SCALE[notes & 15];
  announce(Change.Tone);
}

export function playTune(tune: Tune): void {
  if (!setting(Setting.Sound) || pilot == Pilot.Demo) return;
  notes = tune;
  startNote();
}

export function silence(): void {
  notes = 0;
  startNote();
}

export function continueTune(): void {
  while (notes && hasPassed(noteStart, NOTE_MS)) {
    notes >>>= 4;
    startNote();
  }
}
