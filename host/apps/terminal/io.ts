// All that a terminal program needs from the world. Tests hand in their own.
import type { Clock } from '../../common/clock.js';
import type { ColourLevel } from './colour.js';
import type { GlyphSupport } from './glyphs.js';
import type { LayoutName } from './keyboard-layout.js';

export type Emitter = Pick<NodeJS.EventEmitter, 'on' | 'off'>;

/** Emits `data`, `end` and `error`. */
export interface Input extends Emitter {
  isTTY?: boolean;
  setRawMode?(raw: boolean): unknown;
  pause(): unknown;
  resume(): unknown;
}

/** Emits `resize`. */
export interface Output extends Emitter {
  columns?: number;
  rows?: number;
  write(text: string): unknown;
}

export interface Job {
  /** Emits what `process` does: signals, `exit` and `uncaughtExceptionMonitor`. */
  events: Emitter;
  /** Returns when the shell resumes the job. Absent where there is no job control. */
  stop?(): void;
  /** Dies of the signal, so that the parent can tell why. */
  die(signal: NodeJS.Signals): void;
}

export interface TerminalIo {
  input: Input;
  output: Output;
  clock: Clock;
  job: Job;
  colours: ColourLevel;
  glyphs: GlyphSupport;
  layout: LayoutName;
}
