// Games, levels and recordings, in by drop or by button and out by download.
import { decodeBytes } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { withoutFence } from '../../../common/fence.js';
import { quote } from '../../../common/visible.js';
import { MAX_MODULE_BYTES } from '../../../console/game.js';
import { MAGIC } from '../../../console/wasm/outline.js';
import type { Level } from '../../../snake/levels/level.js';
import { MAX_LEVEL_FILE_BYTES, parseLevel } from '../../../snake/levels/parse.js';
import {
  formatRecording,
  looksLikeRecording,
  MAX_RECORDING_BYTES,
  parseRecording,
  type Recording,
} from '../../../snake/recordings/recording.js';
import { create, element, focusGame, onClick, showError, warn } from './dom.js';

const KEEP_DOWNLOAD_MS = 60_000;

export interface FileUser {
  game(bytes: Uint8Array, name: string): void;
  level(level: Level): void;
  recording(recording: Recording, name: string): void;
}

function checkSize({ name, size }: File, limit: number, what: string): void {
  if (size <= limit) return;
  throw new UsageError(
    `${quote(name)} is too large for ${what}, at over ${limit} bytes. Check that it is the right file.`,
  );
}

async function read(file: File, limit: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, limit).arrayBuffer());
  } catch {
    throw new UsageError(`${quote(file.name)} cannot be read. Choose a file, not a folder.`);
  }
}

async function open(file: File, user: FileUser): Promise<void> {
  const start = await read(file, MAX_LEVEL_FILE_BYTES);
  if (/\.wasm$/i.test(file.name) || MAGIC.every((byte, at) => byte === start[at])) {
    checkSize(file, MAX_MODULE_BYTES, 'a game');
    return user.game(await read(file, file.size), file.name);
  }
  checkSize(file, MAX_RECORDING_BYTES, 'a level or a recording');
  const opening = decodeBytes(start);
  warn('');
  // No level begins with a brace, so somebody else's JSON is better named as no recording.
  if (looksLikeRecording(opening) || withoutFence(opening).trimStart().startsWith('{')) {
    user.recording(parseRecording(decodeBytes(await read(file, file.size)), file.name), file.name);
  } else {
    checkSize(file, MAX_LEVEL_FILE_BYTES, 'a level');
    const level = parseLevel(opening, file.name);
    user.level(level);
    if (level.note) warn(level.note);
  }
  focusGame();
}

export function listenForFiles(user: FileUser): void {
  const take = (files?: FileList | null): void => {
    if (files?.length) open(files[0], user).catch(showError);
  };
  const picker = element<HTMLInputElement>('file');
  onClick('open', () => picker.click());
  picker.addEventListener('change', () => {
    take(picker.files);
    // Or the same file, once mended, could not be chosen again.
    picker.value = '';
  });
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer?.files);
    });
  }
}

export function downloadRecording(recording: Recording): void {
  const href = URL.createObjectURL(
    new Blob([formatRecording(recording)], { type: 'application/json' }),
  );
  const download = `snake-${recording.rules.mode}-${recording.result.score}.json`;
  Object.assign(create('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
