// Games, levels and recordings, opened by drop or by button.
import { decodeBytes } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { withoutFence } from '../../../common/fence.js';
import { looksLikeModule } from '../../../console/from-bytes.js';
import { MAX_MODULE_BYTES } from '../../../console/game.js';
import { snakeOf } from '../../../snake/description.js';
import { MAX_LEVEL_FILE_BYTES, parseLevel } from '../../../snake/levels/parse.js';
import { Playback } from '../../../snake/recordings/playback.js';
import {
  looksLikeRecording,
  MAX_RECORDING_BYTES,
  parseRecording,
} from '../../../snake/recordings/recording.js';
import { game, openGameFile } from './games.js';
import { notice, showError } from './notices.js';
import { checkSize, looksLikeBoard, readFile, SOURCE_ENDING } from './read-file.js';
import { loadView, showReplay, showView, view, type ViewName, workshop } from './shell/view.js';
import { suspend } from './stage/stage.js';
import { offerLevel, whyNoWindow } from './window/choices.js';

/** The view of the workshop that a file belongs to, whichever is shown. */
function workshopFor({ name }: File, opening: string): ViewName | undefined {
  if (SOURCE_ENDING.test(name)) return 'code';
  return looksLikeBoard(opening) && !looksLikeRecording(opening) ? 'build' : undefined;
}

async function open(file: File): Promise<void> {
  notice.value = '';
  if (await workshop.value?.openFile?.(file)) return;
  const start = await readFile(file, MAX_LEVEL_FILE_BYTES);
  if (looksLikeModule(file.name, start)) {
    checkSize(file, MAX_MODULE_BYTES, 'a game');
    openGameFile(await readFile(file), file.name);
    return showView(view.value === 'window' && snakeOf(game.value) ? 'window' : 'handheld');
  }
  const opening = decodeBytes(start);
  const home = workshopFor(file, opening);
  if (home && (await (await loadView(home))?.openFile?.(file))) return showView(home);
  checkSize(file, MAX_RECORDING_BYTES, 'a level or a recording');
  if (!snakeOf(game.value)) throw new UsageError(whyNoWindow(game.value));
  // No level begins with a brace, so somebody else's JSON is better named as no recording.
  if (looksLikeRecording(opening) || withoutFence(opening).trimStart().startsWith('{')) {
    const recording = parseRecording(decodeBytes(await readFile(file)), file.name);
    return showReplay({ playback: new Playback(game.value, recording), fileName: file.name });
  }
  checkSize(file, MAX_LEVEL_FILE_BYTES, 'a level');
  const level = parseLevel(opening, file.name);
  offerLevel(level);
  await showView('window');
  notice.value = level.note ?? '';
}

export function openFiles(files?: FileList | null): void {
  if (files?.length) open(files[0]).catch(showError);
}

export function listenForDrops(): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'dragover') suspend();
      if (type === 'drop') openFiles(event.dataTransfer.files);
    });
  }
}
