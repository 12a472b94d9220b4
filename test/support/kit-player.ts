// Plays a game that was made with the kit, as a console would, on a clock of its own.
import { Button } from '../../assembly/console/abi.js';
import type { Game } from '../../host/console/game.js';
import { type BootOptions, Machine } from '../../host/console/machine.js';
import { litRows } from './twin.js';
import { statusIn } from './status.js';

export class KitPlayer {
  readonly machine: Machine;
  readonly log: string[] = [];
  readonly saves: Uint8Array[] = [];
  readonly tones: number[] = [];
  readonly tookSave: boolean;
  now: number;
  held = 0;
  private dueAt = 0;

  /** The first frame is drawn at once. */
  constructor(game: Game, { save, ...options }: BootOptions & { save?: Uint8Array } = {}) {
    this.now = options.now ?? 0;
    const log = (line: string) => this.log.push(line);
    this.machine = new Machine(game, { width: 8, height: 8, log, ...options });
    this.tookSave = !!save && this.machine.restore(save);
    this.press(Button.None);
  }

  press(button: Button) {
    this.dueAt = this.now + this.machine.tick(this.now, button, this.held);
    const { save, tone } = this.machine.takeChanges();
    if (save) this.saves.push(save);
    if (tone !== undefined) this.tones.push(tone);
    return this;
  }

  run(ms: number) {
    const end = this.now + ms;
    while (this.dueAt <= end) {
      this.now = this.dueAt;
      this.press(Button.None);
    }
    this.now = end;
    return this;
  }

  rows() {
    return litRows(this.machine.picture());
  }

  status() {
    return statusIn(this.machine.reportBytes());
  }
}
