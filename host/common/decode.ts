// Text is UTF-8, unless a byte order mark says UTF-16, as in files that PowerShell writes.

/** No UTF-8 text begins with 0xFE or 0xFF, so one byte decides and a bot is never kept waiting. */
export function encodingOf(firstByte: number): string {
  if (firstByte === 0xff) return 'utf-16le';
  return firstByte === 0xfe ? 'utf-16be' : 'utf-8';
}

export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    decoder ??= new TextDecoder(encodingOf(chunk[0]));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
