import { Failure } from '../../../../common/errors.js';

/** A page that was opened from disk may start no worker and fetch no file. `job` begins a sentence. */
export function requireServer(job: string): void {
  if (location.protocol !== 'file:') return;
  throw new Failure(
    `${job} needs this page to come from a web server, and it was opened from disk. Put its folder on any web server, or run \`snake web\`.`,
  );
}
