// The real compiler, fetched once and kept warm in a worker.
import { Failure, messageOf } from '../../../../common/errors.js';
import { visible } from '../../../../common/visible.js';
import type { Build } from '../../../../console/compiler/compile.js';
import type { Sources } from '../../../../console/compiler/sources.js';
import { requireServer } from '../workshop/needs-server.js';

/** The build fills it in. A server need not say how long a file is. */
declare const COMPILER_BYTES: number;

const FILE = 'snake-compiler.js';
export const PATIENCE_SECONDS = 120;

/** `share` is from 0 to 1, where that can be known. */
export type OnProgress = (doing: string, share?: number) => void;

let script: string | undefined;
let worker: Worker | undefined;

async function fetchScript(onProgress: OnProgress): Promise<string> {
  const parts: BlobPart[] = [];
  let bytes = 0;
  try {
    onProgress('Fetching the compiler', 0);
    const response = await fetch(FILE, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${FILE} gave status ${response.status}`);
    const reader = response.body!.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      parts.push(next.value);
      onProgress('Fetching the compiler', (bytes += next.value.length) / COMPILER_BYTES);
    }
    if (bytes !== COMPILER_BYTES) throw new Error(`${FILE} is cut off, or of another version`);
  } catch (error) {
    throw new Failure(
      `The compiler did not load: ${messageOf(error)}. Check the connection, and run again. Your code is kept.`,
    );
  }
  return URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
}

/** One that fails or hangs is stopped, and the next build starts another. */
function answerOf<T>(asked: Worker): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (reason: string): void => {
      clearTimeout(timer);
      asked.terminate();
      worker = undefined;
      reject(
        new Failure(`The compiler was stopped: ${reason}. Undo your last change, and run again.`),
      );
    };
    const timer = setTimeout(
      () => stop(`it took over ${PATIENCE_SECONDS} s`),
      PATIENCE_SECONDS * 1000,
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
  script ??= await fetchScript(onProgress);
  if (!worker) {
    onProgress('Starting the compiler');
    await answerOf((worker = new Worker(script, { type: 'module' })));
  }
  onProgress('Compiling');
  worker.postMessage(sources);
  return answerOf(worker);
}
