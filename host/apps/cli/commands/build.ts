import { dirname, join } from 'node:path';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { describeRoom } from '../../../console/fit.js';
import { GameFault } from '../../../console/machine.js';
import { readSources } from '../../../node/compiling/build-source.js';
import { sourceFileOf } from '../../../node/find-game.js';
import { checkWritable, writeUserFile } from '../../../node/user-files.js';
import { playBriefly } from '../../../snake/trial.js';
import { gameNamed } from '../load-game.js';
import { printLog, printMessage } from '../output.js';

function checkOutput(out: string, name: string): void {
  if (/\.ts$/i.test(out))
    throw new UsageError(`${quotePath(out)} would be taken for source. End its name with .wasm.`);
  const file = sourceFileOf(name);
  if (file === undefined) return checkWritable(out, name);
  for (const source of readSources(file).keys()) checkWritable(out, join(dirname(file), source));
}

export async function build(name = '.', { out }: { out?: string }): Promise<void> {
  if (out !== undefined) checkOutput(out, name);
  try {
    const game = await gameNamed(name);
    playBriefly(game, printLog);
    console.log(describeRoom(game).join('\n'));
    if (out === undefined) return;
    writeUserFile(out, game.bytes);
    printMessage(`Wrote ${quotePath(out)}.`);
  } catch (error) {
    throw error instanceof GameFault ? new UsageError(error.message) : error;
  }
}
