// A built copy of the project, in which one fault at a time is planted and tried.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../host/node/assets.js';
import { AREAS, type Fault, withFault } from './faults.js';

/** A fault may make a loop endless, where no test's own limit can stop it. */
const LONGEST_MS = 240_000;

export interface Failure {
  file: string;
  /** None if the file as a whole failed, or never ended. */
  test?: string;
  message: string;
}

export class Copy {
  private readonly folder = mkdtempSync(join(tmpdir(), 'snake-mutation-'));

  constructor() {
    const listed = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], { cwd: ROOT });
    for (const file of String(listed).trim().split('\n'))
      if (existsSync(join(ROOT, file))) this.bring(file);
    for (const made of ['dist', '.cache', 'node_modules']) this.bring(made);
  }

  /** Says whether it still builds. */
  async plant(fault: Fault): Promise<boolean> {
    const text = readFileSync(join(ROOT, fault.file), 'utf8');
    writeFileSync(join(this.folder, fault.file), withFault(text, fault));
    return this.rebuild(fault.file);
  }

  async rebuild(source: string): Promise<boolean> {
    return (await this.node('--import', 'tsx', 'test/mutation/rebuild.ts', source)) === 0;
  }

  async mend({ file }: Fault): Promise<void> {
    rmSync(join(this.folder, 'dist'), { recursive: true });
    for (const path of [file, 'host/snake/stock.ts', 'dist', '.cache/stamps']) this.bring(path);
    // Some tests read its symbols.
    if (AREAS.firmware.test(file)) await this.rebuild(file);
  }

  /** The first failure in a test file, or in one test of it. */
  async test(file: string, name?: string): Promise<Failure | undefined> {
    const report = join(this.folder, 'report.json');
    const only = name
      ? ['-t', `^${name.replace(/[^\w ]/g, (mark) => `[${mark.replace(/[\\\]^]/, '\\$&')}]`)}$`]
      : [];
    const config = file.startsWith('test/long/') ? ['--config', 'test/long/vitest.config.ts'] : [];
    rmSync(report, { force: true });
    const status = await this.node(
      ...['node_modules/vitest/vitest.mjs', 'run', file, '--bail', '1', ...only, ...config],
      ...['--reporter', 'json', '--outputFile', report],
    );
    if (status === 0) return undefined;
    if (!existsSync(report)) return { file, message: 'It never ended.' };
    const [result] = JSON.parse(readFileSync(report, 'utf8')).testResults;
    const failed = result?.assertionResults.find(({ status }) => status === 'failed');
    const message = failed?.failureMessages[0] ?? result?.message ?? '';
    return { file, test: failed?.fullName, message: message.split('\n')[0].slice(0, 200) };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private bring(path: string): void {
    cpSync(join(ROOT, path), join(this.folder, path), { recursive: true, verbatimSymlinks: true });
  }

  private async node(...args: string[]): Promise<number | null> {
    const child = spawn(process.execPath, args, {
      cwd: this.folder,
      stdio: 'ignore',
      detached: true,
    });
    const timer = setTimeout(() => process.kill(-child.pid!, 'SIGKILL'), LONGEST_MS);
    const [status] = await once(child, 'exit');
    clearTimeout(timer);
    return status;
  }
}
