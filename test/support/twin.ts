// The same module in Node, given every call that the firmware makes, and compared with it.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import type { Button } from '../../assembly/console/abi.js';
import { Machine } from '../../host/console/machine.js';
import { colourOfInk, type Picture } from '../../host/console/picture.js';
import { BUTTONS_BY_NAME } from '../../host/hardware/boards/console.js';
import type { ButtonName } from '../../host/hardware/boards/schema.js';
import { type Chip, RAM_ADDRESS } from '../../host/hardware/emulator/chip.js';
import { loadGame } from '../../host/node/assets.js';
import { Core } from '../../host/snake/core.js';
import { snakeOf } from '../../host/snake/description.js';
import { type Rig, rowsOf } from './rig.js';
import { steer } from './steering.js';

/** By then the slowest built-in display has the picture. */
const SETTLED_MS = 20;

function textAt({ mcu }: Chip, address: number) {
  let text = '';
  for (let byte; (byte = mcu.readUint8(address++));) text += String.fromCharCode(byte);
  return text;
}

export function litRows(picture: Picture) {
  const isLit = (pixel: number) =>
    picture.brightness > 0 && colourOfInk(picture, picture.inks[pixel]).some(Boolean);
  return rowsOf(picture.width, picture.height, isLit);
}

export class Twin {
  private machine!: Machine;
  framesCompared = 0;
  ledsCompared = 0;
  tone = 0;
  readonly presses: Button[] = [];
  private shownAtMs = Infinity;

  /** `save` is what the handheld's flash already holds. Make the twin before power-on. */
  constructor(
    private readonly rig: Rig,
    public save?: Uint8Array,
    game = loadGame(),
  ) {
    const Kind = snakeOf(game) ? Core : Machine;
    rig.probe.watch('cartridge_call', ([name, , at], chip) => {
      const [now, width, height, surface, seed, held] = Array.from({ length: 6 }, (_, index) =>
        chip.mcu.readUint32(at + 4 * index),
      );
      const called = textAt(chip, name);
      if (called === 'boot')
        this.machine = new Kind(game, { now, width, height, surface, seed, held });
      else if (called === 'restore' && this.save) this.machine.restore(this.save);
      else return;
      this.shownAtMs = Infinity;
    });
    rig.probe.watch('cartridge_tick', ([now, button, held]) => {
      if (rig.ms - this.shownAtMs > SETTLED_MS && rig.display.isPluggedIn) this.compareLeds();
      if (button) this.presses.push(button);
      const wait = this.machine.tick(now, button, held);
      const { save = this.save, tone = this.tone } = this.machine.takeChanges();
      [this.save, this.tone] = [save, tone];
      return (result) => strictEqual(result, wait, 'The two ask for different waits.');
    });
    rig.probe.watch('display_show', ([picture], chip) => this.compareFrame(chip, picture));
  }

  get core() {
    ok(this.machine instanceof Core, 'The game is no Snake.');
    return this.machine;
  }

  /** Steers by the buttons for that many steps, or until the game ends. */
  drive(steps: number) {
    const names = Object.keys(BUTTONS_BY_NAME) as ButtonName[];
    const goal = this.core.summary().steps + steps;
    for (let state; (state = this.core.state()).status === 'playing' && state.steps < goal;) {
      const direction: number = steer(state);
      this.rig.tap(names.find((name) => BUTTONS_BY_NAME[name] === direction)!);
      const { steps } = state;
      this.rig.runUntil(
        () => this.core.summary().steps > steps || this.core.summary().status !== 'playing',
        1000,
        5,
      );
    }
  }

  private compareFrame({ mcu }: Chip, at: number) {
    const { inks, palette, brightness } = this.machine.picture();
    const read = (field: number, length: number) => {
      const start = mcu.readUint32(at + field) - RAM_ADDRESS;
      return mcu.sram.slice(start, start + length);
    };
    deepStrictEqual(
      [read(0, inks.length), read(4, palette.length), mcu.readUint8(at + 8)],
      [inks.slice(), palette.slice(), brightness],
    );
    this.framesCompared++;
    this.shownAtMs = this.rig.ms;
  }

  private compareLeds() {
    deepStrictEqual(this.rig.rows(), litRows(this.machine.picture()));
    this.ledsCompared++;
    this.shownAtMs = Infinity;
  }
}
