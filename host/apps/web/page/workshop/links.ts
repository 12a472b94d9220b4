// A link carries a whole text after its #, which a browser sends to no server.
import { UsageError } from '../../../../common/errors.js';
import { chosen, remember, type Shared } from '../address.js';
import { fromBase64, toBase64 } from '../base64.js';
import type { ViewName } from '../shell/view.js';

/** Browsers take longer ones, but few programs that pass a link on do. */
const LONGEST_LINK = 64 * 1024;
/** It has a checksum, so a link that has been cut or changed is found out. */
const PACKING = 'deflate';
/** Before the packed text, for the day that the packing changes. */
const VERSION = '1.';
/** Deflate grows at most a thousandfold, so a small piece cannot run far past a limit. */
const PIECE = 256;

export async function makeLink(view: ViewName, kind: Shared, text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(PACKING));
  const letters = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  const safe = letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `${location.href.split('#')[0]}#view=${view}&${kind}=${VERSION}${safe}`;
  if (link.length <= LONGEST_LINK) return link;
  throw new UsageError(
    `This is too long for a link, which has at most ${LONGEST_LINK} characters. Save it as a file, and send that.`,
  );
}

async function unpack(bytes: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<string> {
  let [read, unpacked] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull: (out) =>
      read < bytes.length ? out.enqueue(bytes.slice(read, (read += PIECE))) : out.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream(PACKING)).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if ((unpacked += next.value.length) > mostBytes) {
      void reader.cancel().catch(() => {});
      throw new UsageError(
        `This link holds over ${mostBytes} bytes, which is too much. Ask for the file.`,
      );
    }
    text += decoder.decode(next.value, { stream: true });
  }
  return text + decoder.decode();
}

/** The text that the address carries, if any. It is taken out, so that a reload does not open it again. */
export async function takeFromLink(kind: Shared, mostBytes: number): Promise<string | undefined> {
  const carried = chosen(kind);
  if (carried === undefined) return undefined;
  remember(kind);
  if (carried.length > LONGEST_LINK)
    throw new UsageError(
      `This link is too long, at over ${LONGEST_LINK} characters. Ask for the file.`,
    );
  if (/^\d+\./.test(carried) && !carried.startsWith(VERSION))
    throw new UsageError(
      'This link was made by a newer Pocket Snake. Open it on the site that made it.',
    );
  try {
    // A sentence that ends with a link often lends it its full stop.
    const letters = carried.slice(VERSION.length).replace(/[\s.,;!)>]/g, '');
    return await unpack(fromBase64(letters.replaceAll('-', '+').replaceAll('_', '/')), mostBytes);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError('This link is cut off or damaged. Ask for it again, and copy all of it.');
  }
}
