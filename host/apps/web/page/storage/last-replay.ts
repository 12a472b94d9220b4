// The recording of the latest game that was played to its end in the window.
import { signal } from '@preact/signals';
import * as z from 'zod';
import { formatRecording, type Recording } from '../../../../snake/recordings/recording.js';
import { watchItems } from './items.js';
import { readRecord, writeRecord } from './records.js';

const ITEM = 'last-replay';

const schema = z.object({ fileName: z.string(), text: z.string() });

export const lastReplay = signal(readRecord(ITEM, schema));

watchItems((name) => {
  if (name === ITEM) lastReplay.value = readRecord(ITEM, schema);
});

export function keepReplay(recording: Recording): void {
  const fileName = `snake-${recording.rules.mode}-${recording.result.score}.json`;
  writeRecord(ITEM, (lastReplay.value = { fileName, text: formatRecording(recording) }));
}
