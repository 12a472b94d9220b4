// The real terminal, clock and process.
import { constants } from 'node:os';
import supportsColor from 'supports-color';
import { systemClock } from '../../common/clock.js';
import { ColourLevel } from './colour.js';
import { findLayout } from './find-layout.js';
import { glyphSupport } from './glyphs.js';
import type { Job, TerminalIo } from './io.js';

const unixJob: Job = {
  events: process,
  stop() {
    // The whole process group, or under `npm start` the shell would never get its prompt back.
    process.kill(0, 'SIGTSTP');
    // A stopped job is not told when its window changes.
    process.kill(process.pid, 'SIGWINCH');
  },
  die(signal) {
    // Libraries listen too, and a signal that has a listener does not end the process.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  },
};

const windowsJob: Job = {
  events: process,
  die: (signal) => process.exit(128 + constants.signals[signal]),
};

export function colourLevel(env = process.env, support = supportsColor.stdout): ColourLevel {
  return env.NO_COLOR || !support ? ColourLevel.None : support.level;
}

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export function nodeIo(): TerminalIo {
  return {
    input: process.stdin,
    output: process.stdout,
    clock: systemClock,
    job: process.platform === 'win32' ? windowsJob : unixJob,
    colours: colourLevel(),
    glyphs: glyphSupport(process.env, process.stdout.isTTY),
    // Only when keys are read, since a wrong setting is an error.
    get layout() {
      return findLayout();
    },
  };
}
