// The recording of the latest game that was played to its end in the window.
import { signal } from '@preact/signals';
import * as z from 'zod';
import { formatRecording, type Recording } from '../../../../snake/recordings/recording.js';
import { readRecord, writeRecord } from './records.js';

const ITEM = 'last-replay';

export const lastReplay = signal(
  readRecord(ITEM, z.object({ fileName: z.string(), text: z.string() })),
);

export function keepReplay(recording: Recording): void {
  const fileName = `snake-${recording.rules.mode}-${recording.result.score}.json`;
  writeRecord(ITEM, (lastReplay.value = { fileName, text: formatRecording(recording) }));
}
