// The handheld view: a choice of boards, and the chosen one switched on.
import { type Button, Surface } from '../../../../../assembly/console/abi.js';
import type { Game } from '../../../../console/game.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../../hardware/boards/built-in.js';
import { screenOf } from '../../../../hardware/boards/console.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { chosen, remember } from '../address.js';
import { addOption, element, setText } from '../dom.js';
import type { Presses } from '../input/presses.js';
import type { Sound } from '../sound.js';
import type { View } from '../view.js';
import { Device } from './device.js';
import type { Engine } from './engine.js';
import { mirrorHandheld } from './mirrored.js';
import { simulate } from './simulated.js';

const FIRST_BOARD = 'ws2812-16x16';
const CONNECTED = 'connected';

function describe(board?: Board): string {
  if (!board) return 'The game runs on the handheld, and this page mirrors it.';
  const { width, height, surface } = screenOf(board);
  const kind = surface === Surface.Colour ? 'colour' : surface === Surface.Grey ? 'white' : 'red';
  return `${width} by ${height} ${kind} LEDs, running the very game that a Pico runs. To build one, see “snake boards”.`;
}

export class HandheldView implements View {
  private readonly boards = element<HTMLSelectElement>('boards');
  private readonly device: Device;
  private engine?: Engine;

  constructor(
    private readonly module: Game,
    presses: Presses,
    private readonly sound: Sound,
  ) {
    this.device = new Device(presses);
    const hasMirror = 'mirror' in document.body.dataset;
    if (hasMirror) addOption(this.boards, 'The connected handheld', CONNECTED);
    for (const { name } of BUILT_IN_BOARDS) addOption(this.boards, name);
    this.boards.value =
      builtInBoard(chosen('board') ?? '')?.name ?? (hasMirror ? CONNECTED : FIRST_BOARD);
    this.boards.addEventListener('change', () => {
      remember('board', this.boards.value);
      this.leave();
      this.enter();
    });
  }

  enter(): void {
    const board = builtInBoard(this.boards.value);
    setText('board-blurb', describe(board));
    this.engine = board
      ? simulate(this.module, board, this.device, this.sound)
      : mirrorHandheld(this.device, this.sound);
  }

  leave(): void {
    this.engine?.leave();
    this.sound.play(0);
  }

  translate(button: Button): Button {
    return this.device.translate(button);
  }

  press(button: Button, held: number): void {
    this.engine?.press(button, held);
  }
}
