import { readFileSync } from 'node:fs';

export function releasedRecording() {
  return readFileSync(new URL('../../snake/recordings/format-1.json', import.meta.url));
}
