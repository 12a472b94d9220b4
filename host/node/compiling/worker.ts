// The thread that `WarmCompiler` starts.
import { parentPort } from 'node:worker_threads';
import { messageOf, UsageError } from '../../common/errors.js';
import type { Sources } from '../../console/compiler/sources.js';
import { compileHere } from './build-source.js';

parentPort!.on('message', (sources: Sources) => {
  compileHere(sources).then(
    (build) => parentPort!.postMessage(build),
    (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      const errors = [{ message: messageOf(error) }];
      parentPort!.postMessage({ errors, warnings: [], places: [] });
    },
  );
});
