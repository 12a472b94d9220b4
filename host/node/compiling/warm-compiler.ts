// The compiler on a thread of its own, kept between builds, since its first build is the slow one.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { codeOf, Failure, messageOf } from '../../common/errors.js';
import { Queue } from '../../common/queue.js';
import { visible } from '../../common/visible.js';
import type { Build } from '../../console/compiler/compile.js';
import { MAX_BUILD_SECONDS, type Sources } from '../../console/compiler/sources.js';
import { DIST } from '../assets.js';

const LIMITS = {
  script: join(DIST, 'cli', 'compiler.js'),
  seconds: MAX_BUILD_SECONDS,
  megabytes: 1024,
};

export class WarmCompiler {
  private worker?: Worker;
  private readonly queue = new Queue();
  private isClosed = false;

  constructor(private readonly limits = LIMITS) {}

  readonly compile = (sources: Sources): Promise<Build> =>
    this.queue.run(() => this.compileAlone(sources));

  /** For when the cache has spared it the first build. */
  warmUp(sources: Sources): void {
    if (!this.worker) this.compile(sources).catch(() => {});
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.worker?.terminate();
  }

  private start(): Worker {
    const { script, megabytes } = this.limits;
    const resourceLimits = { maxOldGenerationSizeMb: megabytes };
    // What it prints would land on the game's picture.
    const worker = new Worker(script, { resourceLimits, stdout: true, stderr: true });
    worker.stdout.resume();
    worker.stderr.resume();
    const forget = (): void => void (this.worker === worker && (this.worker = undefined));
    return worker.on('error', forget).on('exit', forget);
  }

  private async compileAlone(sources: Sources): Promise<Build> {
    if (this.isClosed) throw new Failure('The compiler has been closed.');
    const worker = (this.worker ??= this.start());
    const ending = new AbortController();
    const { seconds } = this.limits;
    const timer = setTimeout(() => ending.abort(`it took over ${seconds} s`), seconds * 1000);
    const onExit = (): void => ending.abort('it ended with no answer');
    worker.once('exit', onExit).postMessage(sources);
    try {
      return (await once(worker, 'message', { signal: ending.signal }))[0];
    } catch (error) {
      const reason =
        codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY'
          ? 'it ran out of memory'
          : (ending.signal.reason ?? visible(messageOf(error)));
      this.worker = undefined;
      void worker.terminate();
      throw new Failure(`The compiler was stopped: ${reason}. Undo your last change.`);
    } finally {
      clearTimeout(timer);
      worker.off('exit', onExit);
    }
  }
}
