// Builds the firmware's logic for this computer. All that lies round it (the engine, the display,
// the controls, the SDK) is left for a test to answer.
import { join } from 'node:path';
import { picoSdk } from '../../../../host/build/third-party.js';
import { CHIPS, nameOf } from '../../../../host/hardware/displays/chips.js';
import { cFilesIn, readSource } from '../../../support/native/compile.js';
import { compileServer } from '../../../support/native/firmware.js';

export interface Prototype {
  text: string;
  name: string;
  result: string;
  parameters: { name: string; type: string }[];
}

const HERE = 'test/firmware/native/bridge';
const FILES = cFilesIn('firmware');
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
  '-Dmain=firmware_main -Dmalloc(n)=heap_take(n) -Dfree(p)=heap_give_back(p) -Dsbrk(n)=heap_top(n)',
  '-g1 -DCFG_TUSB_MCU=OPT_MCU_RP2040 -Ifirmware/link',
].flatMap((line) => line.split(' '));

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
export const ENTRIES = [...HEADERS, `${HERE}/bridge.h`].map(readSource).flatMap(prototypesIn);
export const STAND_INS = [
  ...[...OUTER_HEADERS, `${HERE}/sdk.h`].map(readSource),
  ...CHIPS.map((chip) => `bool ${nameOf(chip)}_accepts(const board_t *board);`),
].flatMap(prototypesIn);

function standIn({ text, name, result, parameters }: Prototype) {
  const words = parameters.map(({ name }) => `(word_t)${name}`);
  const asking = `ask("${name}", ${words.length}, (word_t[]){${words.join() || 0}})`;
  if (result !== 'void') return `${text} { result_t got = ${asking}; return *(${result} *)&got; }`;
  return `${text} { ${asking}; ${text.startsWith('_Noreturn') ? 'abort();' : ''} }`;
}

// At import, so that a build that fails is not tried again by every test.
export const PROGRAM = compileServer({
  home: HERE,
  args: [
    ...[...FLAGS, '-isystem', join(picoSdk(), 'lib/tinyusb/src')],
    ...[...TESTED.filter((file) => file.endsWith('.c')), `${HERE}/bridge.c`],
  ],
  made: {
    'stand-ins.inc': [
      ...[...HEADERS, ...OUTER_HEADERS].map((file) => `#include "${file.replace(/^\w+\//, '')}"`),
      ...STAND_INS.map(standIn),
    ].join('\n'),
    ...Object.fromEntries(SDK_HEADERS.map((name) => [name, '#include "sdk.h"\n'])),
  },
});
