// Builds the firmware's logic for this computer, under AddressSanitizer and UBSan. All that lies
// round it (the engine, the display, the controls, the SDK) is left for a test to answer.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { cHeader } from '../../../../host/build/c-header.js';
import { CACHE } from '../../../../host/build/stamps.js';
import { picoSdk } from '../../../../host/build/third-party.js';
import { CHIPS, nameOf } from '../../../../host/hardware/displays/chips.js';
import { ROOT } from '../../../../host/node/assets.js';

export interface Prototype {
  text: string;
  name: string;
  result: string;
  parameters: { name: string; type: string }[];
}

const HERE = 'test/firmware/native/bridge';
const FILES = fs
  .readdirSync(join(ROOT, 'firmware'), { recursive: true, encoding: 'utf8' })
  .map((name) => `firmware/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.[ch]$/.test(file))
  .sort();
const TESTED = FILES.filter((file) =>
  /^firmware\/((game|link|storage)\/\w+|main|sleep|system\/crc32)\./.test(file),
);
const HEADERS = TESTED.filter((file) => /(?<!config)\.h$/.test(file));
const OUTER_HEADERS = FILES.filter((file) =>
  /\/(buttons|gesture|piezo|display|cartridge|clock|dormant|entropy|guard|heap|vbus)\.h$/.test(
    file,
  ),
);
const SDK_HEADERS = [
  ...['adc', 'flash', 'gpio', 'i2c', 'irq', 'sync', 'timer'].map((name) => `hardware/${name}.h`),
  ...['bootrom', 'unique_id'].map((name) => `pico/${name}.h`),
];
const FLAGS = [
  '-std=c11 -g1 -fno-strict-aliasing -Wall -Wextra -Werror -D_DEFAULT_SOURCE',
  '-fsanitize=address,undefined -fno-sanitize-recover=all -D__unused=__attribute__((unused))',
  '-Dmain=firmware_main -Dmalloc(n)=heap_take(n) -Dfree(p)=heap_give_back(p) -Dsbrk(n)=heap_top(n)',
  `-DCFG_TUSB_MCU=OPT_MCU_RP2040 -Ifirmware -Ifirmware/link -I${HERE}`,
].flatMap((line) => line.split(' '));

const read = (file: string) => fs.readFileSync(join(ROOT, file), 'utf8');

function prototypesIn(header: string): Prototype[] {
  const found = header.matchAll(/^(?:_Noreturn )?((?:const )?\w+ \*?)(\w+)\(([^;{]*)\);/gm);
  return [...found].map(([text, result, name, list]) => ({
    text: text.slice(0, -1),
    name,
    result: result.trim(),
    parameters: (list === 'void' ? [] : list.split(/,\s+/)).map((parameter) => {
      const [, type, name, rest] = /^(.*?)(\w+)(\)\(void\)|\[\w+\])?$/.exec(parameter)!;
      return { name, type: rest || /game_list_t|is_kept_t/.test(type) ? 'void *' : type.trim() };
    }),
  }));
}

/** What a test may call, and what it must answer. */
export const ENTRIES = [...HEADERS, `${HERE}/bridge.h`].map(read).flatMap(prototypesIn);
export const STAND_INS = [
  ...[...OUTER_HEADERS, `${HERE}/sdk.h`].map(read),
  ...CHIPS.map((chip) => `bool ${nameOf(chip)}_accepts(const board_t *board);`),
].flatMap(prototypesIn);

function entry({ name, result, parameters }: Prototype, number: number) {
  const values = parameters.map(({ type }, at) => `*(${type} *)message->values[${at}]`);
  const target = result === 'void' ? '' : `*(${result} *)message->values[0] = `;
  return `case ${number}: ${target}${name}(${values}); break;`;
}

function standIn({ text, result, parameters }: Prototype, number: number) {
  return [
    `${text} { message_t message = {.kind = CALL, .number = ${number}};`,
    ...parameters.map(({ name }, at) => `memcpy(message.values[${at}], &${name}, sizeof ${name});`),
    'ask(&message);',
    text.startsWith('_Noreturn') ? 'abort();' : '',
    result === 'void' ? '}' : `return *(${result} *)message.values[0]; }`,
  ].join(' ');
}

/** Returns the program's path. The latest one is kept, since several test files need it. */
export function buildBridge(): string {
  const made = {
    'generated.h': cHeader(),
    'glue.inc': [
      ...[...HEADERS, ...OUTER_HEADERS].map((file) => `#include "${file.replace(/^\w+\//, '')}"`),
      `static void enter(message_t *message) { switch (message->number) {`,
      ...ENTRIES.map(entry),
      '} }',
      ...STAND_INS.map(standIn),
      '',
    ].join('\n'),
    ...Object.fromEntries(SDK_HEADERS.map((name) => [name, '#include "sdk.h"\n'])),
  };
  const sources = [...TESTED.filter((file) => file.endsWith('.c')), `${HERE}/bridge.c`];
  const args = [...FLAGS, '-isystem', join(picoSdk(), 'lib/tinyusb/src'), ...sources];
  const headers = [...FILES.filter((file) => file.endsWith('.h')), `${HERE}/bridge.h`];
  const inputs = [made, args, [...sources, ...headers, `${HERE}/sdk.h`].map(read)];
  const hash = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
  const kept = join(CACHE, 'test-bridge');
  const program = join(kept, hash);
  if (fs.existsSync(program)) return program;

  fs.mkdirSync(kept, { recursive: true });
  for (const name of fs.readdirSync(kept))
    if (!name.startsWith(hash)) fs.rmSync(join(kept, name), { recursive: true, force: true });
  const folder = fs.mkdtempSync(`${program}-`);
  try {
    for (const [name, text] of Object.entries(made)) {
      fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
      fs.writeFileSync(join(folder, name), text);
    }
    execFileSync('gcc', [`-I${folder}`, ...args, '-o', join(folder, 'bridge')], { cwd: ROOT });
    fs.renameSync(join(folder, 'bridge'), program);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
  return program;
}
