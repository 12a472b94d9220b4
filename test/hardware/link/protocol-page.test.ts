import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packRecord } from '../../../host/hardware/image/record.js';
import { crc32, encodeFrame } from '../../../host/hardware/link/framing.js';
import * as protocol from '../../../host/hardware/link/messages.js';
import { ROOT } from '../../../host/node/assets.js';

const { FRAME_HEADER, MAX_PAYLOAD, Message, REPLIES, REQUESTS, Role, Verdict } = protocol;
const page = readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8').replace(/ +/g, ' ');
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex').match(/../g)!.join(' ');
const hello = { protocol: protocol.PROTOCOL_VERSION, maxPayload: MAX_PAYLOAD };

it.each([
  ['request', Verdict.None, new Uint8Array()],
  ['reply', Verdict.Done, packRecord(REPLIES.Hello, hello)],
])('shows the true bytes of a %s', (label, verdict, payload) => {
  const header = { message: Message.Hello, verdict, sequence: 7 };
  const body = packRecord(FRAME_HEADER, header, payload);
  const crc = packRecord({ crc: 'u32' }, { crc: crc32(body) });
  const wire = encodeFrame({ ...header, payload });
  expect(page).toContain(`${label} ${hex(body)} ${hex(crc)}\non wire ${hex(wire)}\n`);
});

it('gives the longest frame on the wire', () => {
  const payload = new Uint8Array(MAX_PAYLOAD).fill(1);
  const wire = encodeFrame({ message: 1, verdict: 1, sequence: 0x101, payload });
  expect(page).toContain(`at most ${wire.length} bytes`);
});

it('names every message, verdict, role and field', () => {
  for (const [name, code] of [Message, Verdict, Role].flatMap((names) => Object.entries(names))) {
    if (typeof code === 'number' && code) expect(page).toContain(`| ${code} | \`${name}\` |`);
  }
  for (const fields of [...Object.values(REQUESTS), ...Object.values(REPLIES)]) {
    for (const field of Object.keys(fields)) expect(page).toContain(`\`${field}\``);
  }
});
