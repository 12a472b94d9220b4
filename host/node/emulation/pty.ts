// A pseudo-terminal at a path of the user's choice. Node cannot make one, so socat does.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { accessSync, constants, existsSync, lstatSync, readlinkSync, rmSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { Failure, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import { installCommand, SOCAT } from '../system/tools.js';

const POLL_MS = 10;

function targetOf(link: string): string | undefined {
  try {
    return readlinkSync(link);
  } catch {
    return undefined;
  }
}

/** Only a link that leads nowhere is removed. */
function makeWayFor(link: string): void {
  if (existsSync(link)) {
    throw new UsageError(
      `${quotePath(link)} already exists, and may be another emulator's port. Remove it, or give --pty another path.`,
    );
  }
  try {
    accessSync(dirname(link), constants.W_OK);
    if (lstatSync(link, { throwIfNoEntry: false })) rmSync(link);
  } catch {
    throw new UsageError(
      `Cannot make ${quotePath(link)}: its folder is missing or may not be written to. Give --pty a path such as /tmp/snake.`,
    );
  }
}

export class Pty {
  /** What programs write to the port. */
  readonly input: Readable;
  readonly output: Writable;
  /** Set if socat ends by itself. */
  failure?: Failure;
  private readonly socat: ChildProcessWithoutNullStreams;
  private target?: string;

  private constructor(private readonly link: string) {
    const name = basename(link).replace(/[^\w.\u0080-\uffff-]/g, '\\$&');
    // Detached, so that Ctrl-C reaches only this process. If that is killed, socat's input ends.
    this.socat = spawn('socat', ['-t0', 'STDIO', `PTY,rawer,link=./${name}`], {
      cwd: dirname(link),
      detached: true,
    });
    this.input = this.socat.stdout;
    this.output = this.socat.stdin.on('error', () => {});
    let lastWords = '';
    this.socat.stderr.on('data', (text) => (lastWords = String(text).trim()));
    this.socat.on('error', ({ message }) => this.fail(message));
    this.socat.on('exit', (status, signal) => this.fail(lastWords || `${signal ?? status}`));
    process.on('exit', this.close);
  }

  static async open(path: string, platform = process.platform): Promise<Pty> {
    if (platform === 'win32')
      throw new Failure('Windows has no pseudo-terminals. Use WSL, or leave out --pty.');
    if (!SOCAT.isPresent())
      throw new Failure(`--pty needs socat. Install it with \`${installCommand([SOCAT])}\`.`);
    const link = resolve(path);
    makeWayFor(link);
    const pty = new Pty(link);
    while (!(pty.target = targetOf(link))) {
      if (pty.failure) {
        pty.close();
        throw pty.failure;
      }
      await setTimeout(POLL_MS);
    }
    return pty;
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    if (this.target && targetOf(this.link) === this.target) rmSync(this.link, { force: true });
    this.target = undefined;
    this.socat.removeAllListeners('exit').kill('SIGKILL');
    this.input.destroy();
    this.output.destroy();
  };

  private fail(cause: string): void {
    this.failure ??= new Failure(
      `socat, which makes the port ${quotePath(this.link)}, has ended (${visible(cause)}). Start the emulator again.`,
    );
  }
}
