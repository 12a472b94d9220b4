// Turns a whole file into text, whichever way an editor saved it.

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
