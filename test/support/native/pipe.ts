// Starts a program, and exchanges bytes with it synchronously. It ends when the pipe closes.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NATIVE_ENV } from './compile.js';

export class Pipe {
  private ends?: { to: number; from: number };
  private unsent: Uint8Array[] = [];

  constructor(program: string) {
    const folder = mkdtempSync(join(tmpdir(), 'snake-pipe-'));
    const paths = ['to', 'from'].map((name) => join(folder, name));
    // Named pipes, since Node's own cannot be read synchronously.
    execFileSync('mkfifo', paths);
    spawn('/bin/sh', ['-c', 'exec "$0" <"$1" >"$2"', program, ...paths], {
      env: NATIVE_ENV,
      stdio: ['ignore', 'ignore', 'inherit'],
    }).unref();
    this.ends = { to: openSync(paths[0], 'w'), from: openSync(paths[1], 'r') };
    rmSync(folder, { recursive: true });
  }

  get isOpen() {
    return Boolean(this.ends);
  }

  /** They go with the next `receive`, which saves waking the program. */
  send(bytes: Uint8Array) {
    this.unsent.push(bytes);
  }

  receive(length: number) {
    const { to, from } = this.ends ?? this.crashed();
    try {
      writeFileSync(to, Buffer.concat(this.unsent.splice(0)));
    } catch {
      this.crashed();
    }
    const bytes = Buffer.alloc(length);
    for (let at = 0; at < length;)
      at += readSync(from, bytes, at, length - at, null) || this.crashed();
    return bytes;
  }

  close() {
    for (const end of Object.values(this.ends ?? {})) closeSync(end);
    this.ends = undefined;
  }

  private crashed(): never {
    this.close();
    throw new Error('The firmware crashed, or never returned.');
  }
}
