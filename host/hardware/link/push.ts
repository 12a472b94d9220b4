import { crc32 } from './framing.js';
import type { Link } from './link.js';
import { MAX_CHUNK } from './messages.js';

/** Resolves once the game is playing. If it rejects, the handheld still has the game it had. */
export async function pushGame(
  link: Link,
  wasm: Uint8Array,
  onProgress?: (sentBytes: number) => void,
): Promise<void> {
  await link.ask('PushBegin', { length: wasm.length, crc: crc32(wasm) });
  for (let offset = 0; offset < wasm.length; offset += MAX_CHUNK) {
    const chunk = wasm.subarray(offset, offset + MAX_CHUNK);
    await link.ask('PushData', { offset }, chunk);
    onProgress?.(offset + chunk.length);
  }
  await link.ask('PushEnd', {});
}
