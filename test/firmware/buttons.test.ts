import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Button } from '../../assembly/console/abi.js';
import { tinyGame } from '../support/modules.js';
import { Rig } from '../support/rig.js';

describe('buttons', () => {
  let rig: Rig;
  let presses: number[];
  let held: number;

  beforeAll(async () => {
    rig = new Rig('max7219-8x8', { game: await tinyGame({}) });
    rig.probe.watch('cartridge_tick', ([, button, mask]) => {
      if (button) presses.push(button);
      held = mask;
    });
  });

  beforeEach(() => {
    presses = [];
    for (const button of rig.buttons.values()) button.set(false, []);
    rig.boot();
  });

  it('are on the pins that the board names', () => {
    for (const pin of [2, 3, 4, 5, 6, 7]) {
      rig.chip.mcu.gpio[pin].setInputValue(false);
      rig.run(1);
    }
    expect(presses).toEqual([
      Button.Up,
      Button.Down,
      Button.Left,
      Button.Right,
      Button.A,
      Button.B,
    ]);
  });

  it.each([
    ['no bounce', []],
    ['a typical bounce', [40, 110, 70, 260, 180, 840]],
    ['a bounce of 12 ms', [300, 2000, 900, 4000, 2800, 2000]],
    ['a bounce faster than the interrupt', Array(40).fill(1)],
  ])('count once for each press with %s', (_, bounce) => {
    for (let press = 0; press < 3; press++) {
      rig.buttons.get('up')!.set(true, bounce);
      rig.run(40);
      expect(held).toBe(1 << Button.Up);
      rig.buttons.get('up')!.set(false, bounce);
      rig.run(40);
      expect(held).toBe(0);
    }
    expect(presses).toEqual([Button.Up, Button.Up, Button.Up]);
  });

  it('count at the first edge, and in order', () => {
    rig.buttons.get('left')!.set(true);
    rig.run(0.2);
    rig.buttons.get('up')!.set(true);
    rig.run(0.5);
    expect(presses).toEqual([Button.Left, Button.Up]);
  });

  it('ignore a spike of noise', () => {
    rig.buttons.get('a')!.set(false, [1, 0.05]);
    rig.run(50);
    expect(presses).toEqual([]);
  });
});
