// link/probing.c, through Sense and Knock.
import { describe, expect, it } from 'vitest';
import { BoardFlag, NO_PIN } from '../../../host/hardware/image/board-record.js';
import { Presence, Role } from '../../../host/hardware/link/messages.js';
import { words } from './bridge/cartridge.js';
import { type Board, hex, pins, range } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const HARDWARE = /^(adc|gpio|busy|irq|i2c|register)/;
const UNWRITTEN = 0xabcd0000;
const [STOPPED, ABORTED] = [0x200, 0x40];
const MALFORMED = { verdict: 'Malformed', payload: Buffer.of(), trace: [] };

/** The reply, and what was done to the hardware. A register shows what was written to it. */
function probe(board: Board, name: 'Sense' | 'Knock', fields: object, standIns = {}, status = 0) {
  const pico = new Plugged().start(board).attach(Role.Tether);
  const cells = pico.c.register_cells();
  let [used, input] = [0, -1];
  Object.assign(pico.standIns, {
    register_cell(register: string) {
      pico.bridge.write(cells + 4 * used, words(UNWRITTEN | status));
      pico.note(`register ${register} ${used}`);
      return used++;
    },
    adc_select_input: (chosen: number) => (input = chosen),
    adc_read: () => pico.note('adc_read', 1000 + input),
    gpio_get: (pin: number) => pico.note(`gpio_get(${pin})`, pin % 4 === 0),
    gpio_get_function: (pin: number) => (pin === 2 ? 1 : 3),
    display_is_at_rest: () => true,
    irq_is_enabled: () => true,
    ...standIns,
  });
  let reply;
  const trace = pico
    .during(() => (reply = pico.ask(name, fields)), HARDWARE)
    .map((line) =>
      line.replace(/^register (\w+) (\d+)/, (_, register, cell) => {
        const value = pico.bridge.read(cells + 4 * cell, 4).readUInt32LE();
        return value >= UNWRITTEN ? `read ${register}` : `${register} = ${hex(value)}`;
      }),
    );
  return { ...reply!, trace };
}

describe('Sense', () => {
  it.each([true, false])("reads the header's free pins, and then pulls them up: %s", (up) => {
    const board = { displayPins: [0, ...pins(6), 5], piezoPin: 27 };
    const free = [...range(4, 1), ...range(17, 6), 26, 28];
    const maskOf = (list: number[]) => list.reduce((mask, pin) => mask | (1 << pin), 0);
    expect(probe(board, 'Sense', { pullsUp: +up })).toEqual({
      verdict: 'Done',
      payload: words(maskOf(free), maskOf([4, 8, 12, 16, 20, 28]), 1000, 1001, 1002),
      trace: [
        ...['adc_init()', 'adc_read', 'adc_read', 'adc_read', 'cs = 0x0'],
        ...free.flatMap((pin) => [
          ...[`gpio_init(${pin})`, 'busy_wait_us_32(1)', `gpio_get(${pin})`],
          ...[`gpio_set_input_enabled(${pin}, false)`, `gpio_set_pulls(${pin}, ${up}, ${!up})`],
        ]),
      ],
    });
  });

  it.each([
    ['a button', { buttonPins: [...pins(15), 0] }],
    ['a stick', { flags: BoardFlag.Stick }],
  ])('touches nothing on a board with %s', (_, board) => {
    expect(probe(board, 'Sense', { pullsUp: 1 })).toEqual(MALFORMED);
  });
});

describe('Knock', () => {
  const ON_I2C = { displayPins: pins(8, 4, 5), address: 0x3c };
  const aim = (address: number) => [
    ...['enable = 0x0', `tar = ${hex(address)}`, 'enable = 0x1'],
    ...['read clr_intr', 'read clr_tx_abrt'],
  ];

  it.each([
    [0x08, 0, 23, true],
    [0x77, 1, 24, false],
  ])(
    'writes one zero to %d on bus %d, and puts the bus and interrupt %d back',
    (address, bus, irq, wasOn) => {
      const standIns = { irq_is_enabled: (asked: number) => (asked === irq) === wasOn };
      expect(probe({ ...ON_I2C, bus }, 'Knock', { address }, standIns).trace).toEqual([
        ...[`i2c_choose(${bus})`, `irq_set_enabled(${irq}, false)`, ...aim(address)],
        ...['data_cmd = 0x200', 'busy_wait_us_32(1000)', 'read raw_intr_stat'],
        ...[...aim(0x3c), `irq_clear(${irq})`, `irq_set_enabled(${irq}, ${wasOn})`],
      ]);
    },
  );

  it.each([
    ['a stop', STOPPED | 0x10, Presence.Answers],
    ['an abort', STOPPED | ABORTED, Presence.Silent],
    ['a bus that is stuck', 0, Presence.Silent],
  ])('tells %s', (_, status, presence) => {
    expect(probe(ON_I2C, 'Knock', { address: 0x70 }, {}, status).payload).toEqual(words(presence));
  });

  it('waits for the display to rest', () => {
    const reply = probe(ON_I2C, 'Knock', { address: 0x70 }, { display_is_at_rest: () => false });
    expect(reply).toEqual({ verdict: 'Done', payload: words(Presence.Busy), trace: [] });
  });

  it.each([
    ['a reserved address', 4, 0x07],
    ['a reserved address', 4, 0x78],
    ['a display on another bus', 2, 0x70],
    ['no display', NO_PIN, 0x70],
  ])('is refused for %s: pin %d, address %d', (_, sda, address) => {
    expect(probe({ displayPins: pins(8, sda) }, 'Knock', { address })).toEqual(MALFORMED);
  });
});
