import { basename } from 'node:path';
import { screenOf } from '../../boards/console.js';
import { loadBoard } from '../../boards/load.js';
import { UsageError } from '../../errors.js';
import { Playback } from '../../replay/playback.js';
import { MAX_RECORDING_BYTES, parseRecording, type Recording } from '../../replay/recording.js';
import { loadGame } from '../../system/assets.js';
import { checkWritable, readUserFile, writeUserFile } from '../../system/user-files.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { watchReplay } from '../../terminal/replay/loop.js';
import { withSession } from '../../terminal/session.js';
import { decodeBytes } from '../../text/decode-bytes.js';
import { quotePath } from '../../text/visible.js';
import { printJson, printMessage } from '../output.js';

export interface ReplayOptions {
  json?: boolean;
  gif?: string;
  board?: string;
}

async function writeGif(recording: Recording, path: string, board?: string): Promise<void> {
  const screen = board === undefined ? undefined : screenOf(loadBoard(board));
  const { drawGif } = await import('../../replay/gif/draw.js');
  const { bytes, stride } = drawGif(loadGame(), recording, { screen });
  writeUserFile(path, bytes);
  const skipped = stride > 1 ? ` The game is long, so it shows one step in ${stride}.` : '';
  printMessage(`Wrote ${quotePath(path)} (${Math.ceil(bytes.length / 1000)} kB).${skipped}`);
}

export async function replay(file: string, { json, gif, board }: ReplayOptions): Promise<void> {
  if (board !== undefined && gif === undefined)
    throw new UsageError('--board chooses how a GIF looks. Add --gif FILE, or leave it out.');
  const text = decodeBytes(readUserFile(file, 'recording', MAX_RECORDING_BYTES));
  const recording = parseRecording(text, basename(file));
  if (gif !== undefined) {
    checkWritable(gif, file);
    await writeGif(recording, gif, board);
    if (!json) return;
  }
  const playback = new Playback(loadGame(), recording);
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
