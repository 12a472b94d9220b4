// A command line, run in this process with its output caught. Ports are for the test to mock.
import { afterEach, beforeEach, vi } from 'vitest';
import { reportFailure } from '../../../host/apps/cli/output.js';
import { runProgram } from '../../../host/apps/cli/program.js';

const STREAMS = ['stdin', 'stdout', 'stderr'] as const;
const printed = { out: '', err: '' };
const listeners = new Map<string, (() => unknown)[]>();

/** Makes these streams terminals, and no others. */
export function withTerminal(streams: readonly string[] = STREAMS) {
  for (const name of STREAMS) process[name].isTTY = streams.includes(name);
}

/** Calls what the command has asked to be called at a signal, or at `exit`. Says how many those were. */
export function happen(event: string) {
  return (listeners.get(event) ?? []).map((listener) => listener()).length;
}

/** Since the last call. */
export function output() {
  const taken = { ...printed };
  printed.out = printed.err = '';
  return taken;
}

export async function snake(line: string | string[]) {
  const args = typeof line === 'string' ? line.split(' ').filter(Boolean) : line;
  const status = await runProgram(args).then(() => process.exitCode ?? 0, reportFailure);
  process.exitCode = undefined;
  return { status, ...output() };
}

export const done = (out: unknown = '', err: unknown = '') => ({ status: 0, out, err });

/** A refusal of what was typed. */
export async function refusalOf(line: string | string[]) {
  const { status, out, err } = await snake(line);
  return status === 2 && !out
    ? err.replace(/^error: /, '').trim()
    : `Status ${status}: ${out}${err}`;
}

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  vi.stubEnv('TERM', 'xterm');
  withTerminal([]);
  listeners.clear();
  output();
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => ((printed.out += text), true));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => ((printed.err += text), true));
  vi.spyOn(console, 'log').mockImplementation((text) => void (printed.out += `${text}\n`));
  for (const method of ['on', 'once'] as const) {
    vi.spyOn(process, method).mockImplementation(((event: string, listener: () => unknown) => {
      listeners.set(event, [...(listeners.get(event) ?? []), listener]);
      return process;
    }) as never);
  }
});

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
  vi.resetAllMocks();
  vi.unstubAllEnvs();
});
