// Some of the firmware's C, built for this computer under the sanitizers, and called line by line.
import { execFileSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { cHeader } from '../../../../host/build/c-header.js';
import { ROOT } from '../../../../host/node/assets.js';
import { CONSTANTS, FIRST_CONSTANT, Pico } from './pico.js';

const BENCH = 'test/firmware/drivers/bench';
const FLAGS = [
  '-std=gnu11 -pipe -fno-strict-aliasing -Wall -Wextra -Werror -rdynamic',
  `-D_GNU_SOURCE -DPICO_ON_DEVICE -Ifirmware -I${BENCH}`,
].flatMap((line) => line.split(' '));
const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
const CLOCK = ['clock_ms', 'clock_wake', 'clock_take_alarm', 'clock_sleep_until'];

export interface Extras {
  /** More C, in which ASK(name, ...) calls `pico.sdk[name]`. */
  code?: string;
  flags?: string[];
  /** Others' C, which is built with no warnings and no sanitizers. */
  libraries?: string[];
}

function compile(folder: string, sources: string[], extras: Extras) {
  const { code = '', flags = [], libraries = [] } = extras;
  const write = (name: string, text: string) => {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  };
  const files = sources.map((name) => `firmware/${name}.c`);
  const texts = [...files, 'firmware/display/spi_dma.h'].map((file) =>
    fs.readFileSync(join(ROOT, file), 'utf8'),
  );
  for (const [, name] of texts.join('').matchAll(/#include "((hardware|pico)\b.*)"/g))
    write(name, '');
  const hasClock = sources.includes('system/clock');
  const asked = Pico.functions().filter((name) => !(hasClock && CLOCK.includes(name)));
  const prelude = [
    '#include "sdk.h"',
    ...CONSTANTS.map((name, index) => `#define ${name} ${FIRST_CONSTANT + index}`),
    ...asked.map((name) => `#define ${name}(...) ASK(${name}, ##__VA_ARGS__)`),
  ];
  write('generated.h', cHeader());
  write('prelude.h', prelude.join('\n'));
  write('extra.c', code);
  const gcc = (...args: string[]) =>
    execFileSync('gcc', [...FLAGS, `-I${folder}`, ...flags, ...args], { cwd: ROOT });
  const [bench, program] = [join(folder, 'bench.o'), join(folder, 'bench')];
  gcc('-c', `${BENCH}/bench.c`, '-o', bench);
  const extra = code ? [join(folder, 'extra.c')] : [];
  if (libraries.length) {
    write('libraries.c', libraries.map((file) => `#include "${file}"\n`).join(''));
    gcc('-w', '-c', join(folder, 'libraries.c'), '-o', join(folder, 'libraries.o'));
    extra.push(join(folder, 'libraries.o'));
  }
  gcc(...SANITIZERS, '-include', 'prelude.h', ...files, ...extra, bench, '-ldl', '-o', program);
  return program;
}

/** Both ends of a pipe that blocks, as Node's own do not. */
function openPipe(path: string) {
  execFileSync('mkfifo', [path]);
  const both = fs.openSync(path, 'r+');
  const ends = [fs.openSync(path, 'r'), fs.openSync(path, 'w')];
  fs.closeSync(both);
  return ends;
}

export class Line {
  private readonly input: number;
  private readonly output: number;
  private readonly buffer = Buffer.alloc(1 << 16);
  private unsent = '';
  private unread = '';
  private isUsed = false;

  constructor(program: string) {
    const [theirInput, output] = openPipe(`${program}.in`);
    const [input, theirOutput] = openPipe(`${program}.out`);
    [this.input, this.output] = [input, output];
    // The firmware keeps what it allocates.
    const env = { ASAN_OPTIONS: 'detect_leaks=0' };
    spawn(program, { stdio: [theirInput, theirOutput, 'inherit'], env }).unref();
    for (const end of [theirInput, theirOutput]) fs.closeSync(end);
  }

  /** It goes with the next `receive`. */
  send(...words: (string | number)[]) {
    this.unsent += `${words.join(' ')}\n`;
  }

  receive() {
    while (!this.unread.includes('\n')) {
      if (this.unsent) fs.writeFileSync(this.output, this.unsent);
      this.unsent = '';
      const length = fs.readSync(this.input, this.buffer);
      if (!length) throw new Error('The bench has stopped.');
      this.unread += this.buffer.toString('latin1', 0, length);
    }
    const line = this.unread.slice(0, this.unread.indexOf('\n'));
    this.unread = this.unread.slice(line.length + 1);
    if (line !== 'crashed') return line.split(' ');
    this.isUsed = false;
    throw new Error('The firmware crashed, or never returned.');
  }

  restart() {
    this.unsent = this.isUsed ? 'x\n' : '';
    while (this.receive()[0] !== 'on');
    this.isUsed = true;
  }

  close() {
    for (const end of [this.output, this.input]) fs.closeSync(end);
  }
}

/** Builds these files of firmware/ for a file's tests. Each call of the result is a power-on. */
export function nativeBuild(sources: string[], extras: Extras = {}) {
  let folder: string;
  let line: Line | undefined;
  beforeAll(() => {
    folder = fs.mkdtempSync(join(tmpdir(), 'snake-drivers-'));
    line = new Line(compile(folder, sources, extras));
  });
  afterAll(() => {
    line?.close();
    fs.rmSync(folder, { recursive: true });
  });
  return (pinNames: Record<string, number> = {}) => {
    line!.restart();
    return new Pico(line!, pinNames);
  };
}
