// Builds some of the firmware's drivers for this computer, with pico.ts for their SDK.
import { beforeAll } from 'vitest';
import { readSource } from '../../../support/native/compile.js';
import { compileServer } from '../../../support/native/firmware.js';
import { CONSTANTS, FIRST_CONSTANT, Pico } from './pico.js';

const BENCH = 'test/firmware/drivers/bench';
const CLOCK = ['clock_ms', 'clock_wake', 'clock_take_alarm', 'clock_sleep_until'];

export interface Extras {
  /** More C, in which ASK(name, ...) calls `pico.sdk[name]`. */
  code?: string;
  flags?: string[];
  /** Others' C, which is built with no warnings and no sanitizers. */
  libraries?: string[];
}

function build(sources: string[], { code = '', flags = [], libraries = [] }: Extras) {
  const files = sources.map((name) => `firmware/${name}.c`);
  const text = [...files, 'firmware/display/spi_dma.h'].map(readSource).join('');
  const headers = [...text.matchAll(/#include "((hardware|pico)\b.*)"/g)];
  const hasClock = sources.includes('system/clock');
  const asked = Pico.functions().filter((name) => !(hasClock && CLOCK.includes(name)));
  const prelude = [
    '#include "sdk.h"',
    ...CONSTANTS.map((name, index) => `#define ${name} ${FIRST_CONSTANT + index}`),
    ...asked.map((name) => `#define ${name}(...) ASK(${name}, ##__VA_ARGS__)`),
  ];
  const common = ['-std=gnu11', '-DPICO_ON_DEVICE', ...flags];
  return compileServer({
    home: BENCH,
    args: [...common, '-include', 'prelude.h', ...files, 'extra.c'],
    made: {
      ...Object.fromEntries(headers.map(([, name]) => [name, ''])),
      'prelude.h': prelude.join('\n'),
      'extra.c': `#include "bench.c"\n${code}`,
      'libraries.c': libraries.map((file) => `#include "${file}"\n`).join(''),
    },
    apart: libraries.length ? [[...common, '-w', 'libraries.c']] : [],
  });
}

/** Builds these files of firmware/ for a file's tests. Each call of the result is a power-on. */
export function nativeBuild(sources: string[], extras: Extras = {}) {
  let program: string;
  beforeAll(() => void (program = build(sources, extras)));
  return (pinNames: Record<string, number> = {}) => new Pico(pinNames).powerOn(program);
}
