// The compiler's thread.
import { messageOf, UsageError } from '../../../../common/errors.js';
import { type Build, compile } from '../../../../console/compiler/compile.js';
import { foundationOf, type Sources } from '../../../../console/compiler/sources.js';
import { FOUNDATIONS } from '../../../../snake/own-mode.js';

/** The build fills it in. */
declare const OUR_SOURCES: Record<string, string>;

async function build(sources: Sources): Promise<Build> {
  try {
    return await compile(sources, foundationOf(sources, FOUNDATIONS), (path) => OUR_SOURCES[path]);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // It imports neither module, or both, which is the fault of no one line.
    const message = messageOf(error).replace(/^\S+:1:1: /, '');
    return { errors: [{ message }], warnings: [], places: [] };
  }
}

onmessage = ({ data }: MessageEvent<Sources>) =>
  void build(data).then((built) => postMessage(built), reportError);
// A message that came before this would have been lost.
postMessage('ready');
