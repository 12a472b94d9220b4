import CRC32 from 'crc-32';
import { describe, expect, it } from 'vitest';
import { upTo } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(
  'clock crc32 crystal dormant entropy guard heap vbus microcontrollers/rp2350'
    .split(' ')
    .map((name) => `system/${name}`),
  {
    code: `char __end__[1000], __StackBottom;
      uint32_t board_crystal_ms(void) { return 64; }
      void handler(void) { ASK(handler); }`,
    // Some are used only in assembly.
    flags: [
      '-Wno-unused-parameter',
      '-Wno-unused-variable',
      '-Wl,--defsym=__StackOneTop=__end__+1000',
    ],
  },
);
const STABLE = 2 ** 31;

describe('the clock', () => {
  const [MASK, LET_IN, UNMASK] = ['cpsid i', 'cpsie i; isb; cpsid i', 'cpsie i'];

  function start(us = 1e6) {
    const pico = powerOn();
    pico.us = us;
    pico.sdk['handler'] = () => pico.note('handler at', pico.us - us);
    // Something interrupts every millisecond.
    pico.sdk['__wfi'] = () => (pico.note('wfi'), pico.run(1000));
    pico.call('clock_init');
    const setUp = pico.take();
    return {
      pico,
      setUp,
      sleep: (ms: number) => (pico.call('clock_sleep_until', ms), pico.take()),
    };
  }

  it('keeps two alarms for itself, and lends out another', () => {
    const { pico, setUp } = start();
    expect(setUp).toEqual([
      'hardware_alarm_claim 0',
      'hardware_alarm_claim 1',
      'timer.inte = 1',
      'timer.inte = 3',
    ]);
    expect([pico.call('clock_take_alarm', pico.addressOf('handler')), pico.take()]).toEqual([
      2,
      ['timer.inte = 7'],
    ]);
    expect([pico.handlers.TIMER_IRQ_2, pico.enabled.size]).toEqual([pico.addressOf('handler'), 3]);
  });

  it.each([
    [1999, 1],
    [2 ** 32 + 704, 4294968],
    [1000 * 2 ** 32 + 5000, 5],
  ])('at %i µs says %i ms', (us, ms) => expect(start(us).pico.call('clock_ms')).toBe(ms));

  it('sleeps through other interrupts, to just past the moment', () => {
    const { pico, sleep } = start();
    expect(sleep(1001)).toEqual([MASK, 'wfi', LET_IN, 'wfi', LET_IN, UNMASK]);
    expect(pico.registers['alarm.0']).toBe(1_001_002);
  });

  it.each([
    [999_997, [MASK, 'wfi', LET_IN, UNMASK]],
    [999_998, [MASK, UNMASK]],
    [5_000_000, [MASK, UNMASK]],
  ])('at %i µs sleeps until 1000 ms only if the alarm can be set in time', (us, events) =>
    expect(start(us).sleep(1000)).toEqual(events),
  );

  it('skips one sleep for work that has come', () => {
    const { pico, sleep } = start(1_000_500);
    pico.call('clock_wake');
    expect([sleep(1001), sleep(1001)]).toEqual([
      [MASK, UNMASK],
      [MASK, 'wfi', LET_IN, UNMASK],
    ]);
  });

  it('interrupts at a deadline, unless it is cancelled', () => {
    const { pico } = start();
    pico.call('clock_on_deadline', pico.addressOf('handler'));
    pico.call('clock_set_deadline', 500);
    pico.run(1e6);
    pico.call('clock_set_deadline', 500);
    pico.call('clock_cancel_deadline');
    pico.run(1e6);
    expect(pico.take()).toEqual(['handler at 500000']);
  });
});

it("waits the board's 64 ms for the crystal, in 256s of its cycles, and then until it is stable", () => {
  const pico = powerOn();
  pico.sdk['tight_loop_contents'] = () => (
    pico.note('waits'),
    pico.setRegister('xosc.status', STABLE)
  );
  pico.call('__wrap_xosc_init');
  const startup = `xosc.startup = ${(64 * 47).toString(16)}`;
  expect(pico.take()).toEqual([startup, 'xosc.ctrl = aa0', 'xosc.ctrl = fabaa0', 'waits']);
});

it('goes dormant on the ring alone, stops each clock before its source, and wakes at either edge', () => {
  const pico = powerOn();
  pico.sdk['tight_loop_contents'] = () => (
    pico.note('waits'),
    pico.setRegister('rosc.status', STABLE)
  );
  pico.call('dormant_until_edge', (1 << 0) | (1 << 7) | (1 << 10) | (1 << 29));
  pico.call('dormant_recover');
  expect(pico.take()).toEqual([
    ...['wake.0 = c', 'wake.0 = c000000c', 'wake.1 = c00', 'wake.3 = c00000'],
    ...['clock_stop clk_usb', 'clock_stop clk_adc', 'clock_stop clk_rtc', 'rosc.div = aa08'],
    'clock_configure_undivided clk_sys CLOCKS_CLK_SYS_CTRL_SRC_VALUE_CLK_REF 0 12000000',
    'clock_configure_undivided clk_ref CLOCKS_CLK_REF_CTRL_SRC_VALUE_ROSC_CLKSRC_PH 0 6500000',
    ...['pll_deinit pll_sys', 'pll_deinit pll_usb', 'xosc_disable'],
    ...[`rosc.dormant = ${Buffer.from('coma').toString('hex')}`, 'waits', 'runtime_init_clocks'],
  ]);
});

it('folds 256 samples of the ring, a microsecond apart, into a random word', () => {
  const pico = powerOn();
  const bits = upTo(256).map((at) => Number((at * at) % 7 === 2));
  pico.sdk.busy_wait_us_32 = (us) =>
    pico.setRegister('rosc.randombit', 6 + bits[(pico.us += us) % 256]);
  expect([pico.call('entropy_word'), pico.us]).toEqual([CRC32.buf(bits) >>> 0, 256]);
});

it('gives the check value of CRC-32, whole or in parts', () => {
  const pico = powerOn();
  const crc = (from: number, text: string) =>
    pico.call('crc32', from, pico.copy(Buffer.from(text)), text.length);
  expect([crc(0, '123456789'), crc(crc(0, '1234'), '56789'), crc(7, '')]).toEqual([
    0xcbf43926, 0xcbf43926, 7,
  ]);
});

it('hands out the heap to its last byte and no further, and takes it back', () => {
  const pico = powerOn();
  const steps = [1001, 400, 601, 600, 1, -100].map((bytes) => {
    const [at] = pico.callForWords('_sbrk', bytes);
    const isRefused = BigInt.asIntN(64, at) === -1n;
    return [
      isRefused ? 'refused' : Number(at) - pico.addressOf('__end__'),
      pico.call('heap_free_ram'),
    ];
  });
  expect(steps).toEqual([
    ['refused', 1000],
    [0, 600],
    ['refused', 600],
    [400, 0],
    ['refused', 0],
    [1000, 100],
  ]);
});

describe('the guard', () => {
  const [HUNG, FAULTED] = [
    'it hung, and the watchdog reset the chip',
    'the processor faulted (a stack overflow?)',
  ];
  const scratchOf = (pico) =>
    [0, 4].map((at) => pico.read(pico.addressOf('watchdog') + at, 4).readUint32LE());

  it.each([
    [false, 0, undefined],
    [false, 0x1234, undefined],
    [true, 0, HUNG],
    [false, 0xdeadc0de, FAULTED],
    [true, 0xdeadc0de, FAULTED],
  ])('after a timeout (%s) and with the mark %i says: %s', (hasTimedOut, mark, expected) => {
    const pico = powerOn();
    pico.sdk['watchdog_enable_caused_reboot'] = () => hasTimedOut;
    pico.write(pico.addressOf('watchdog'), new Uint8Array(Uint32Array.of(mark, 77).buffer));
    pico.call('guard_start');
    expect([scratchOf(pico), pico.take()]).toEqual([[0, 77], ['watchdog_enable 4000 1']]);
    const note = pico.copy([9, 9, 9, 9]);
    const reason = pico.pointer('guard_last_crash', note);
    expect([reason ? pico.text(reason) : undefined, pico.read(note, 4).readUint32LE()]).toEqual([
      expected,
      77,
    ]);
  });

  it.each(['isr_hardfault', 'guard_panic'])(
    'leaves its mark and its note at %s, and resets',
    (name) => {
      const pico = powerOn();
      pico.sdk['tight_loop_contents'] = () => {
        throw new Error('It waits for the reset.');
      };
      pico.call('guard_note', 0x42);
      pico.call('guard_feed');
      expect(() => pico.call(name)).toThrow('It waits for the reset.');
      expect(scratchOf(pico)).toEqual([0xdeadc0de, 0x42]);
      expect(pico.take()).toEqual(['watchdog_update', 'watchdog_reboot 0 0 0']);
    },
  );
});

it("lets an RP2350's fault handler past the stack's limit, before it sets the limits", () => {
  const pico = powerOn();
  pico.setRegister('m33.ccr', 0x201);
  pico.call('microcontroller_limit_stacks', 0x2000_0000, 0x2008_1000);
  expect(pico.take()).toEqual(['m33.ccr = 601', 'msr psplim, %0; msr msplim, %1; dsb; isb']);
});

describe('VBUS', () => {
  const SETTLE = 'busy_wait_at_least_cycles 32';
  const [ON, OFF] = [
    ['GP24 input', SETTLE],
    ['GP24 input deaf', SETTLE],
  ];

  function eventsOf(isPico: boolean) {
    const pico = powerOn();
    const after = (name: string, flag: boolean) => (pico.call(name, flag), pico.take());
    const read = (level: boolean) => (
      pico.drive(24, level),
      [pico.is('vbus_is_present'), ...pico.take()]
    );
    return [
      after('vbus_start', isPico),
      read(true),
      read(false),
      after('vbus_set_waking', true),
      after('vbus_set_waking', false),
    ];
  }

  it('is listened to on a Pico only while it is read, or may wake the chip by rising', () => {
    expect(eventsOf(true)).toEqual([
      ['GP24 input', ...OFF],
      [true, ...ON, ...OFF],
      [false, ...ON, ...OFF],
      [...ON, 'gpio_set_dormant_irq_enabled 24 8 1'],
      [...OFF, 'gpio_set_dormant_irq_enabled 24 8 0'],
    ]);
  });

  it('seems absent on any other board, whose GP24 is left alone', () => {
    expect(eventsOf(false)).toEqual([[], [false], [false], [], []]);
  });
});
