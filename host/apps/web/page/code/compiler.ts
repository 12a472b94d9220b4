// The real compiler, fetched once and kept warm in a worker.
import { Failure, messageOf } from '../../../../common/errors.js';
import { visible } from '../../../../common/visible.js';
import type { Build } from '../../../../console/compiler/compile.js';
import { MAX_BUILD_SECONDS, type Sources } from '../../../../console/compiler/sources.js';
import { requireServer } from '../workshop/needs-server.js';

/** The build fills it in. A server need not say how long a file is. */
declare const COMPILER_BYTES: number;

const FILE = 'snake-compiler.js';
const STALL_SECONDS = 30;

/** `share` is from 0 to 1, where that can be known. */
export type OnProgress = (doing: string, share?: number) => void;

let worker: Worker | undefined;

function notLoaded(reason: string): Failure {
  return new Failure(
    `The compiler did not load: ${reason}. Check the connection, and run again. Your code is kept.`,
  );
}

function stopped(reason: string): Failure {
  return new Failure(`The compiler was stopped: ${reason}. Undo your last change, and run again.`);
}

async function fetchScript(onProgress: OnProgress): Promise<string> {
  const parts: BlobPart[] = [];
  let bytes = 0;
  const fetching = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const advance = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => fetching.abort(), STALL_SECONDS * 1000);
    onProgress('Fetching the compiler', bytes / COMPILER_BYTES);
  };
  try {
    advance();
    const response = await fetch(FILE, { cache: 'no-cache', signal: fetching.signal });
    if (!response.ok) throw new Error(`${FILE} gave status ${response.status}`);
    const reader = response.body!.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value);
      bytes += next.value.length;
      advance();
    }
    if (bytes !== COMPILER_BYTES) throw new Error(`${FILE} is cut off, or of another version`);
  } catch (error) {
    throw notLoaded(
      fetching.signal.aborted ? `nothing came for ${STALL_SECONDS} s` : messageOf(error),
    );
  } finally {
    clearTimeout(timer);
  }
  return URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
}

/** One that fails or hangs is stopped, and the next build fetches and starts another. */
function answerOf<T>(asked: Worker, failure: (reason: string) => Failure): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (reason: string): void => {
      clearTimeout(timer);
      asked.terminate();
      worker = undefined;
      reject(failure(reason));
    };
    const timer = setTimeout(
      () => stop(`it took over ${MAX_BUILD_SECONDS} s`),
      MAX_BUILD_SECONDS * 1000,
    );
    asked.onerror = (event) => {
      event.preventDefault();
      stop(visible(event.message ?? 'this browser could not start it'));
    };
    asked.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

/** One at a time. */
export async function compileInWorker(sources: Sources, onProgress: OnProgress): Promise<Build> {
  requireServer('Running your code');
  if (!worker) {
    const script = await fetchScript(onProgress);
    onProgress('Starting the compiler');
    worker = new Worker(script, { type: 'module' });
    await answerOf(worker, notLoaded).finally(() => URL.revokeObjectURL(script));
  }
  onProgress('Compiling');
  worker.postMessage(sources);
  return answerOf(worker, stopped);
}
