// A `TerminalIo` whose output goes to a real terminal emulator, so tests see what a user would.
import { EventEmitter } from 'node:events';
import xterm from '@xterm/headless';
import { ColourLevel } from '../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../host/apps/terminal/glyphs.js';
import type { TerminalIo } from '../../host/apps/terminal/io.js';
import type { LayoutName } from '../../host/apps/terminal/keyboard-layout.js';
import { LONE_ESCAPE_MS } from '../../host/apps/terminal/keys.js';
import { ManualClock } from './manual-clock.js';

export class FakeTerminal implements TerminalIo {
  readonly clock = new ManualClock();
  readonly screen: xterm.Terminal;
  glyphs = { set: GlyphSet.Unicode, isGuess: true };
  layout: LayoutName = 'qwerty';
  written = '';
  isRaw = false;
  diedOf?: string;
  /** Runs while the job is stopped. */
  whileStopped = () => {};

  readonly input = Object.assign(new EventEmitter(), {
    isTTY: true,
    setRawMode: (raw: boolean) => (this.isRaw = raw),
    pause() {},
    resume() {},
  });
  readonly output = Object.assign(new EventEmitter(), {
    columns: 0,
    rows: 0,
    write: (text: string) => {
      this.written += text;
      this.screen.write(text);
    },
  });
  readonly job = {
    events: new EventEmitter(),
    stop: () => this.whileStopped(),
    die: (signal: string) => void (this.diedOf = signal),
  };

  constructor(
    columns = 80,
    rows = 24,
    readonly colours = ColourLevel.True,
  ) {
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    Object.assign(this.output, { columns, rows });
  }

  async wait(ms = 0) {
    await this.clock.advance(ms);
    await new Promise<void>((resolve) => this.screen.write('', resolve));
  }

  async type(text: string) {
    this.input.emit('data', Buffer.from(text));
    await this.wait();
  }

  /** A lone Esc is a key only after a moment of silence. */
  async pressEscape(times = 1) {
    await this.type('\x1b'.repeat(times));
    await this.wait(LONE_ESCAPE_MS);
  }

  async resize(columns: number, rows: number) {
    this.screen.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.wait();
  }

  lines() {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, y) =>
      active.getLine(active.baseY + y)!.translateToString(true),
    );
  }

  text() {
    return this.lines().join('\n');
  }

  cells() {
    const { cols, rows, buffer } = this.screen;
    return Array.from({ length: cols * rows }, (_, at) => {
      const [x, y] = [at % cols, Math.floor(at / cols)];
      const cell = buffer.active.getLine(buffer.active.baseY + y)!.getCell(x)!;
      return {
        x,
        y,
        glyph: cell.getChars() || ' ',
        colour: cell.getFgColor(),
        background: cell.getBgColor(),
      };
    });
  }
}
