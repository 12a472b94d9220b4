// The package installed outside the checkout, and run as its user would run it.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';
import { ROOT } from '../../host/node/assets.js';
import { findProgram } from '../../host/node/system/programs.js';

/** Only what is committed gets installed from here. */
export const GIT_URL = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;

type Env = Record<string, string | undefined>;

/** Without what `npm run` has said about the checkout. */
function environment(changes: Env) {
  const isInherited = (name: string) =>
    /^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name);
  const own = Object.entries(process.env).filter(([name]) => !isInherited(name));
  return { ...Object.fromEntries(own), ...changes };
}

export class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), 'snake package '));
  readonly home: string;
  private readonly command: string;
  private readonly onlyNode = this.pathWith('node');

  constructor({ global = false } = {}) {
    this.home = this.at(global ? 'lib' : '', 'node_modules/pocket-snake');
    this.command = this.at(global ? 'bin/snake' : 'node_modules/.bin/snake');
    writeFileSync(this.at('package.json'), '{ "type": "module" }');
    afterAll(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  at(...names: string[]) {
    return join(this.folder, ...names);
  }

  /** A PATH with these programs and no others. */
  pathWith(...programs: string[]) {
    const bin = this.at(`only-${programs.join('-')}`);
    mkdirSync(bin, { recursive: true });
    for (const name of programs) symlinkSync(findProgram(name)!, join(bin, name));
    return bin;
  }

  run(program: string, args: string[], { env = {} as Env, input = '', cwd = this.folder } = {}) {
    return spawnSync(program, args, { cwd, env: environment(env), input, encoding: 'utf8' });
  }

  /** Returns its standard output. */
  succeed(...call: Parameters<Installation['run']>) {
    const { status, stdout, stderr } = this.run(...call);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  install(args: string[], env: Env = {}) {
    this.succeed('npm', ['install', '--prefer-offline', '--no-audit', ...args], { env });
  }

  snake(line: string, { input = '', env = {} as Env } = {}) {
    return this.run(this.command, line.split(' '), { input, env: { PATH: this.onlyNode, ...env } });
  }

  /** Gives the first line that matches. The command runs until the test ends. */
  async start(line: string, wanted: RegExp, PATH = this.onlyNode) {
    const env = environment({ PATH });
    const child = spawn(this.command, line.split(' '), { cwd: this.folder, env });
    const closed = new Promise((resolve) => child.on('close', resolve));
    onTestFinished(async () => void (child.kill(), await closed));
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    for await (const printed of createInterface(child.stdout)) {
      if (wanted.test(printed)) return printed;
    }
    throw new Error(`snake ${line} ended: ${errors}`);
  }
}
