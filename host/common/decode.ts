// Turns a file or a stream into text, whichever way an editor or a shell saved it.

/** Without a byte order mark, UTF-16 shows in the zero half of each ASCII character. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index & 1] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 8) return 'utf-8';
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark, and anything else as Latin-1. */
export function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(marked ? 'utf-8' : 'latin1').decode(bytes);
  }
}

/** No UTF-8 text begins with 0xFE or 0xFF, so one byte decides and a bot is never kept waiting. */
function encodingAfter(firstByte: number): string {
  if (firstByte === 0xff) return 'utf-16le';
  return firstByte === 0xfe ? 'utf-16be' : 'utf-8';
}

export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    decoder ??= new TextDecoder(encodingAfter(chunk[0]));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
