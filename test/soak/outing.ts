// A handheld far from any computer: it is played, changed to another game, and left to fall asleep.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { Stage } from '../../assembly/snake/abi.js';
import type { Game } from '../../host/console/game.js';
import { BUTTONS_BY_NAME } from '../../host/hardware/boards/console.js';
import type { ButtonName } from '../../host/hardware/boards/schema.js';
import { type Chip, RAM_ADDRESS } from '../../host/hardware/emulator/chip.js';
import type { Watcher } from '../support/probe.js';
import type { Rig } from '../support/rig.js';
import { Shelf } from '../support/shelf.js';
import { steer } from '../support/steering.js';
import { Twin } from '../support/twin.js';

const BUTTON_NAMES = Object.keys(BUTTONS_BY_NAME) as ButtonName[];
const NIGHT_MS = 8 * 3600_000;
const DOZE_LIMIT_MS = 200_000;
/** More than it takes to get from an ending, through initials and the title, to a new game. */
const MOST_PRESSES = 20;

interface Cartridge {
  game: Game;
  twin: Twin;
  saved?: Uint8Array;
}

function bytesAt({ mcu }: Chip, address: number, length: number) {
  return mcu.sram.slice(address - RAM_ADDRESS, address - RAM_ADDRESS + length);
}

export class Outing {
  readonly rig: Rig;
  readonly counts = { steps: 0, changes: 0, sleeps: 0, saves: 0, restores: 0 };
  readonly cartridges: Cartridge[];
  faults = 0;
  private asleepMs = 0;
  private readonly shelf: Shelf;
  /** None while the chooser runs. */
  private running?: Cartridge;

  /** Each is a Snake, and they differ in length. The first is the flashed one. */
  constructor(games: Game[]) {
    this.shelf = new Shelf(games.map(({ bytes }, index) => ({ name: `game ${index}`, bytes })));
    this.shelf.cable.usb.setPluggedIn(false);
    this.rig = this.shelf.rig;
    this.rig.probe.watch('library_blame', () => void this.faults++);
    this.rig.probe.watch('cartridge_load', ([, length]) => {
      this.running = this.cartridges.find(({ game }) => game.bytes.length === length);
    });
    this.watchSaves();
    this.cartridges = games.map((game) => ({ game, twin: this.twinOf(game) }));
    this.rig.boot();
  }

  get awakeMs() {
    return this.rig.ms - this.asleepMs;
  }

  /** Starts or resumes a game, and another if that ends, and leaves it paused. */
  play(steps: number) {
    const { rig } = this;
    for (let left = steps; this.getPlaying() && left; left--) {
      const state = this.core.state();
      const way: number = steer(state);
      rig.tap(BUTTON_NAMES.find((name) => BUTTONS_BY_NAME[name] === way)!);
      rig.runUntil(() => this.core.summary().steps > state.steps || !this.isPlaying, 5000, 20);
      this.counts.steps++;
    }
    while (this.core.summary().status !== 'paused') {
      this.getPlaying();
      rig.tap('a');
      rig.run(200);
    }
  }

  sleep() {
    const { rig } = this;
    const paused = this.core.state();
    rig.runUntil(() => rig.chip.dormancy.isDormant, DOZE_LIMIT_MS, 500);
    rig.run(NIGHT_MS);
    this.asleepMs += NIGHT_MS;
    deepStrictEqual([rig.chip.dormancy.isDormant, rig.isLit()], [true, false]);
    rig.tap('a');
    deepStrictEqual([rig.isLit(), this.core.state()], [true, paused]);
    this.counts.sleeps++;
  }

  changeGame() {
    const { cartridges } = this;
    const next = cartridges[(cartridges.indexOf(this.running!) + 1) % cartridges.length];
    this.shelf.askForGames();
    strictEqual(this.running, undefined, 'The chooser did not come.');
    this.shelf.choose(1);
    ok(this.running === next, 'Another game was started.');
    this.counts.changes++;
  }

  private get core() {
    return this.running!.twin.core;
  }

  private get isPlaying() {
    const { status, stage } = this.core.summary();
    return status === 'playing' && (stage === Stage.Game || stage === Stage.Ready);
  }

  private getPlaying() {
    for (let presses = 0; !this.isPlaying; presses++) {
      ok(presses < MOST_PRESSES, 'No game starts.');
      this.rig.tap('a');
      if (!this.isPlaying) this.rig.run(500);
    }
    return true;
  }

  /** A twin that sees the firmware's calls only while its own game runs. */
  private twinOf(game: Game) {
    const watch = (name: string, watcher: Watcher) =>
      this.rig.probe.watch(name, (...call) =>
        this.running?.game === game ? watcher(...call) : undefined,
      );
    return new Twin(
      Object.create(this.rig, { probe: { value: { watch } } }) as Rig,
      undefined,
      game,
    );
  }

  /** A game must be offered just what it last saved. Until it has saved, it gets another's. */
  private watchSaves() {
    let exchange = 0;
    const { probe } = this.rig;
    probe.watch('saves_keep', ([address, length], chip) => {
      this.running!.saved = bytesAt(chip, address, length);
      this.counts.saves++;
    });
    probe.watch('saves_restore', (args) => void (exchange = args[3]));
    probe.watch('cartridge_call', ([name, , at], chip) => {
      const letters = [...'restore'];
      if (
        letters.some((letter, index) => chip.mcu.readUint8(name + index) !== letter.charCodeAt(0))
      )
        return;
      const { running } = this;
      if (!running) return;
      running.twin.save = bytesAt(chip, exchange, chip.mcu.readUint32(at));
      if (!running.saved) return;
      deepStrictEqual(running.twin.save, running.saved, 'It was not given its last save.');
      this.counts.restores++;
    });
  }
}
