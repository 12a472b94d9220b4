import { basename } from 'node:path';
import { decodeBytes } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import type { Game } from '../../../console/game.js';
import { screenOf } from '../../../hardware/boards/console.js';
import { loadBoard } from '../../../node/load-board.js';
import { checkWritable, readUserFile, writeUserFile } from '../../../node/user-files.js';
import { checkRecording, Playback } from '../../../snake/recordings/playback.js';
import {
  MAX_RECORDING_BYTES,
  parseRecording,
  type Recording,
} from '../../../snake/recordings/recording.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { watchReplay } from '../../terminal/replay/loop.js';
import { withSession } from '../../terminal/session.js';
import { gameNamed } from '../load-game.js';
import { printJson, printMessage } from '../output.js';

export interface ReplayOptions {
  game?: string;
  json?: boolean;
  gif?: string;
  board?: string;
}

async function writeGif(
  game: Game,
  recording: Recording,
  path: string,
  board?: string,
): Promise<void> {
  const screen = board === undefined ? undefined : screenOf(loadBoard(board));
  const { drawGif } = await import('../../gif/draw.js');
  const { bytes, stride } = drawGif(game, recording, { screen });
  writeUserFile(path, bytes);
  const skipped = stride > 1 ? ` The game is long, so it shows one step in ${stride}.` : '';
  printMessage(`Wrote ${quotePath(path)} (${Math.ceil(bytes.length / 1000)} kB).${skipped}`);
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  const { json, gif, board } = options;
  if (board !== undefined && gif === undefined)
    throw new UsageError('--board chooses how a GIF looks. Add --gif FILE, or leave it out.');
  const text = decodeBytes(readUserFile(file, 'recording', MAX_RECORDING_BYTES));
  const recording = parseRecording(text, basename(file));
  const game = await gameNamed(options.game);
  if (gif !== undefined) {
    checkWritable(gif, file);
    checkRecording(game, recording);
    await writeGif(game, recording, gif, board);
    if (!json) return;
  }
  const playback = new Playback(game, recording);
  if (json) {
    playback.seek(Infinity);
    return printJson(playback.core.state());
  }
  if (!hasTerminal()) {
    throw new UsageError(
      'Watching a recording needs a terminal, and there is none here. Add --json to print its last state, or --gif FILE to draw it.',
    );
  }
  await withSession(nodeIo(), (session) => watchReplay(session, playback));
}
