// The switches, the joystick and the piezo, on pins with no processor behind them.
import { GPIOPinState, Simulator } from 'rp2040js';
import { describe, expect, it } from 'vitest';
import type { Chip } from '../../../host/hardware/emulator/chip.js';
import { powerOnNoise } from '../../../host/hardware/emulator/parts/display.js';
import { Joystick } from '../../../host/hardware/emulator/parts/joystick.js';
import { Piezo } from '../../../host/hardware/emulator/parts/piezo.js';
import { Switch } from '../../../host/hardware/emulator/parts/switch.js';
import type { Part } from '../../../host/hardware/emulator/pico.js';

/** All of the chip's pins are this one. */
function wired(part: Part, pad: object = {}) {
  const { clock } = new Simulator();
  const levels: string[] = [];
  const pin = {
    ...{ pullupEnabled: false, pulldownEnabled: false, inputEnable: true, ...pad },
    change: (() => {}) as (state?: GPIOPinState) => void,
    addListener: (listener: () => void) => void (pin.change = listener),
    refreshInput() {},
    setInputValue: (isHigh: boolean) => levels.push(`${clock.micros}${isHigh ? 'H' : 'L'}`),
  };
  const conversions: number[] = [];
  const adc = {
    channelValues: [-1, -1, -1, -1],
    onADCRead: (channel: number) => void conversions.push(adc.channelValues[channel]),
  };
  part.connect({ clock, mcu: { gpio: Array(30).fill(pin), adc } } as unknown as Chip);
  const convert = (channel: number) => (adc.onADCRead(channel), conversions.pop()!);
  return { clock, pin, convert, levels: () => levels.splice(0).join(' ') };
}

describe('a switch', () => {
  const PULLED_UP = { pullupEnabled: true };

  it('bounces for a millisecond and a half', () => {
    const button = new Switch(2);
    const { clock, levels } = wired(button, PULLED_UP);
    button.set(true);
    clock.tick(1e7);
    expect(levels()).toBe('0L 40H 150L 220H 480L 660H 1500L');
  });

  it('stops bouncing when it is set cleanly', () => {
    const button = new Switch(2);
    const { clock, levels } = wired(button, PULLED_UP);
    button.set(true);
    button.set(false, []);
    clock.tick(1e7);
    expect(levels()).toBe('0L 0H');
  });

  it("reads as open only with the Pico's pull-up", () => {
    const { pin, levels } = wired(new Switch(2));
    pin.change();
    pin.pullupEnabled = true;
    pin.change();
    pin.refreshInput();
    expect(levels()).toBe('0L 0H');
  });

  it.each([0, 50, 160])('is closed after a reset that comes %i µs into its bounce', (micros) => {
    const button = new Switch(2);
    const { clock } = wired(button, PULLED_UP);
    button.set(true);
    clock.tick(1000 * micros);
    wired(button);
    const { pin, levels } = wired(button, PULLED_UP);
    pin.change();
    expect(levels()).toBe('0L');
  });

  it('may be held before there is any power', () => {
    const button = new Switch(2);
    button.set(true);
    const { pin, levels } = wired(button, PULLED_UP);
    pin.change();
    expect(levels()).toBe('0L');
  });

  it('to 3V3 needs the pull-down, and stays high until its input is switched off', () => {
    const button = new Switch(2, true);
    const { pin, levels } = wired(button);
    pin.change();
    pin.pulldownEnabled = true;
    pin.change();
    button.set(true, []);
    button.set(false, []);
    expect(levels()).toBe('0H 0L 0H 0H');
    for (const inputEnable of [false, true]) Object.assign(pin, { inputEnable }).refreshInput();
    expect(levels()).toBe('0L 0L');
  });
});

describe('a joystick', () => {
  function stickWith(mounting: object = {}, pad: object = {}) {
    const usual = { x: 28, y: 26, invertX: false, invertY: false, swapAxes: false };
    const stick = new Joystick({ ...usual, ...mounting });
    const { convert } = wired(stick, pad);
    Object.assign(stick, { noise: 0, rest: [0.6, 0.4] });
    return { stick, convert, read: () => [convert(2), convert(0)] };
  }

  it.each([
    [{}, [0, 0], [2457, 1638]],
    [{}, [1, -1], [4095, 0]],
    [{}, [-0.25, 0.25], [1843, 2252]],
    [{ invertX: true }, [1, 1], [0, 4095]],
    [{ invertY: true }, [1, 1], [4095, 0]],
    [{ swapAxes: true }, [1, 0], [2457, 4095]],
  ])('mounted as %j and tilted to %j reads %j', (mounting, [across, down], counts) => {
    const { stick, read } = stickWith(mounting);
    stick.tilt(across, down);
    expect(read()).toEqual(counts);
  });

  it('leaves the other channels alone', () => {
    expect(stickWith().convert(1)).toBe(-1);
  });

  it('adds up the directions in which it is pushed', () => {
    const { stick, read } = stickWith();
    const after = (direction: 'up' | 'down' | 'left' | 'right', isPushed: boolean) => {
      stick.control(direction).set(isPushed);
      return read().join();
    };
    expect([
      after('up', true),
      after('right', true),
      after('left', true),
      after('right', false),
      after('up', false),
      after('down', true),
    ]).toEqual(['2457,0', '4095,0', '2457,0', '0,0', '0,1638', '0,4095']);
  });

  it('is dragged a little by a pull-down: 50 kΩ against the 2.4 of its track', () => {
    expect(stickWith({}, { pulldownEnabled: true }).read()).toEqual([2344, 1563]);
  });

  it('has noise to both sides, within its limit and the scale', () => {
    const { stick, convert } = stickWith();
    stick.noise = 30;
    const spread = (across: number) => {
      stick.tilt(across, 0);
      const counts = Array.from({ length: 1000 }, () => convert(2));
      return [Math.min(...counts), Math.max(...counts)];
    };
    expect([-1, 0, 1].flatMap(spread)).toEqual([0, 30, 2427, 2487, 4065, 4095]);
  });

  it('unplugged, reads 0 with a pull-down and otherwise drifts through every level', () => {
    const [pulled, floating] = [true, false].map((pulldownEnabled) => {
      const { stick, convert } = stickWith({}, { pulldownEnabled });
      stick.isPlugged = false;
      const counts = Array.from({ length: 1000 }, () => convert(2));
      return [0, 105, 314, 942].map((at) => counts[at]);
    });
    expect(pulled).toEqual([0, 0, 0, 0]);
    expect(floating).toEqual([2048, 3074, 4095, 0]);
  });
});

describe('a piezo', () => {
  function sounded(periodNanos: number, pulses: number) {
    const piezo = new Piezo(8);
    const { clock, pin } = wired(piezo);
    for (let pulse = 0; pulse < pulses; pulse++) {
      for (const state of [GPIOPinState.Low, GPIOPinState.High]) {
        clock.tick(periodNanos / 2);
        pin.change(state);
      }
    }
    return { piezo, clock };
  }

  it.each([
    [2e6, 1, 0],
    [2e6, 2, 500],
    [19.9e6, 3, 50],
    [20e6, 3, 0],
  ])('takes a period of %i ns, %i times, for %i Hz', (period, pulses, hertz) => {
    expect(sounded(period, pulses).piezo.hertz).toBe(hertz);
  });

  it('falls silent 20 ms after the last pulse, or at a reset', () => {
    const { piezo, clock } = sounded(1e6, 2);
    expect([20e6 - 1, 1].map((nanos) => (clock.tick(nanos), piezo.hertz))).toEqual([1000, 0]);
    wired(piezo);
    expect(piezo.hertz).toBe(0);
  });
});

it('the noise of power-on is that of the generator in Numerical Recipes', () => {
  expect(Array.from({ length: 4 }, powerOnNoise(0))).toEqual([0x3c, 0x47, 0xd1, 0xaa]);
});
