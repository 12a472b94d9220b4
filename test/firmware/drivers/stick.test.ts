// Positions are in the ADC's counts from its middle. Full travel is about 2,000 each way.
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { BoardFlag } from '../../../host/hardware/image/board-record.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['controls/stick'], {
  code: 'void on_change(uint32_t direction) { ASK(on_change, direction); }',
});
const SAMPLE_US = 2000;
/** Across, down, and for how many samples. */
type Move = [number, number, number?];

function start(flags = 0) {
  const pico = powerOn();
  pico.sdk['on_change'] = (direction) => pico.note(Button[direction]);
  pico.call('stick_start', pico.copy([28, 27]), flags, pico.addressOf('on_change'));
  pico.take();
  /** What is reported during each move. */
  const moves = (...list: Move[]) =>
    list.map(([across, down, samples = 1]) => {
      pico.adc.readings = [0, 2048 + down, 2048 + across, 0];
      pico.run(samples * SAMPLE_US);
      return pico.take().join(' ');
    });
  return { pico, moves };
}

const fromRest = (list: Move[], flags = 0) =>
  start(flags)
    .moves([0, 0, 8], ...list)
    .slice(1);

it('has both axes on the ADC and pulled down, so that a missing stick is never at rest', () => {
  expect(start().pico.pinStates()).toEqual({ GP27: 'ADC pulled down', GP28: 'ADC pulled down' });
});

it.each([
  [0, 'Right Left Down Up'],
  [BoardFlag.InvertAcross, 'Left Right Down Up'],
  [BoardFlag.InvertDown, 'Right Left Up Down'],
])('with flags %i, is pushed from 900 counts as %s', (flags, names) => {
  const ways = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  const reports = ways.map(([x, y]) =>
    fromRest(
      [
        [899 * x, 899 * y],
        [900 * x, 900 * y],
      ],
      flags,
    ),
  );
  expect(reports).toEqual(names.split(' ').map((name) => ['', name]));
});

it.each<[string, Move[], string[]]>([
  [
    'is held down to 550 counts',
    [
      [900, 0],
      [550, 0],
      [549, 0],
      [899, 0],
    ],
    ['Right', '', 'None', ''],
  ],
  [
    'is held so on the low side',
    [
      [0, -900],
      [0, -550],
      [0, -549],
    ],
    ['Up', '', 'None'],
  ],
  ['goes across on an exact diagonal', [[1000, 1000]], ['Right']],
  ['takes the longer side of any other', [[1000, -1001]], ['Up']],
  [
    'turns once the other axis leads by 400',
    [
      [1000, 0],
      [1000, -1399],
      [1000, -1400],
    ],
    ['Right', '', 'None Up'],
  ],
  [
    'turns back so',
    [
      [0, 1000],
      [1399, 1000],
      [1400, 1000],
    ],
    ['Down', '', 'None Right'],
  ],
  [
    'takes 30 ms of the opposite end for its spring',
    [
      [0, 1000],
      [0, -1000, 15],
      [0, -1000],
    ],
    ['Down', 'None', 'Up'],
  ],
  [
    'may be pushed the same way again at once',
    [
      [1000, 0],
      [0, 0],
      [1000, 0],
    ],
    ['Right', 'None', 'Right'],
  ],
  [
    'may be pushed the other way after a rest',
    [
      [-1000, 0],
      [0, 0, 20],
      [1000, 0],
    ],
    ['Left', 'None', 'Right'],
  ],
])('%s', (_, list, reports) => expect(fromRest(list)).toEqual(reports));

describe('its centre', () => {
  const PUSH: Move = [2000, 0];

  it.each<[string, Move[], boolean]>([
    ['8 samples at rest', [[0, 0, 8]], true],
    ['7 samples at rest', [[0, 0, 7]], false],
    ['a rest 512 from the middle', [[512, -512, 8]], true],
    ['a rest 513 across', [[513, 0, 20]], false],
    ['a rest 513 up', [[0, -513, 20]], false],
    [
      'a rest with a noise of 96',
      [
        [0, 0, 4],
        [96, -96, 4],
      ],
      true,
    ],
    [
      'a rest with a jolt of 97 across',
      [
        [0, 0, 4],
        [-97, 0, 7],
      ],
      false,
    ],
    [
      'a rest with a jolt of 97 down',
      [
        [0, 0, 4],
        [0, 97, 7],
      ],
      false,
    ],
    [
      'a rest after a jolt',
      [
        [0, 0, 4],
        [0, 97, 8],
      ],
      true,
    ],
  ])('is found or not after %s', (_, list, isFound) =>
    expect(
      start()
        .moves(...list, PUSH)
        .join(''),
    ).toBe(isFound ? 'Right' : ''),
  );

  it('is where each axis rested', () => {
    const reports = start().moves([300, -200, 8], [1199, 699], [300, 700], [1200, -200]);
    expect(reports).toEqual(['', '', 'Down', 'None Right']);
  });

  it.each([
    [249, 'Right'],
    [250, ''],
  ])('moves only after half a second somewhere else: %i samples', (samples, report) => {
    expect(
      fromRest([
        [400, 0, samples],
        [900, 0],
      ]),
    ).toEqual(['', report]);
    expect(
      fromRest([
        [90, 0, samples],
        [900, 0],
      ]),
    ).toEqual(['', report]);
  });
});

it('has no ADC, alarm or interrupt while it sleeps, and samples 2 ms after it wakes', () => {
  const { pico, moves } = start();
  moves([0, 0, 8]);
  pico.call('stick_sleep');
  expect([pico.take(), pico.alarms.size, pico.enabled.size]).toEqual([['adc.cs = 0'], 0, 0]);
  expect(moves([2000, 0, 10])).toEqual(['']);
  pico.call('stick_wake');
  expect(moves([2000, 0, 0.5], [2000, 0, 0.5])).toEqual(['', 'Right']);
});
