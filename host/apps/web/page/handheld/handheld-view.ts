// The handheld view: a choice of boards, and the chosen one switched on.
import { type Button, MAX_PIXELS, MAX_SIDE, Surface } from '../../../../../assembly/console/abi.js';
import { statusIn } from '../../../../console/description.js';
import type { Game } from '../../../../console/game.js';
import { ownButtonOf, type Player } from '../../../../console/keymap.js';
import type { Screen, Size } from '../../../../console/picture.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../../hardware/boards/built-in.js';
import { buttonMask, screenOf } from '../../../../hardware/boards/console.js';
import { snakeOf } from '../../../../snake/description.js';
import { describeReport } from '../../../../snake/status.js';
import type { Hardware } from '../../mirror-messages.js';
import { chosen, chosenSeed, remember } from '../address.js';
import { addOption, create, element, reveal, setText, showFault } from '../dom.js';
import type { Presses, View } from '../input/presses.js';
import type { Sound } from '../sound.js';
import { Device, type Engine } from './device.js';
import type { Sight } from './engine.js';
import { mirrorHandheld } from './mirrored.js';
import { simulate } from './simulated.js';

const FIRST_BOARD = 'ws2812-16x16';
const CONNECTED = 'connected';
const BARE = 'bare';
const BARE_SIZE: Size = { width: 16, height: 16 };

/** The size that the game asks for, if a frame can have it. */
function bareSize({ description }: Game): Size {
  const { width, height } = description?.size ?? BARE_SIZE;
  const fits = Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
  return fits ? { width, height } : BARE_SIZE;
}

/** A bare display has the first board's colours and buttons. */
function hardwareOf(name: string, game: Game): Hardware {
  const board = builtInBoard(name === BARE ? FIRST_BOARD : name)!;
  const size = name === BARE ? bareSize(game) : {};
  return { name, buttons: buttonMask(board), ...screenOf(board), ...size };
}

function kindOf({ pixels, surface }: Screen): string {
  if (!pixels) return 'LED matrices';
  return surface === Surface.OnOff ? 'OLEDs' : 'Colour LCDs';
}

function listBoards(select: HTMLSelectElement): void {
  const groups = new Map<string, HTMLOptGroupElement>();
  for (const board of BUILT_IN_BOARDS) {
    const label = kindOf(screenOf(board));
    if (!groups.has(label)) groups.set(label, Object.assign(create('optgroup'), { label }));
    groups.get(label)!.append(create('option', board.name));
  }
  select.append(...groups.values());
}

function describe({ name, width, height, surface, pixels }: Hardware): string {
  if (name === BARE) return `${width} by ${height} colour pixels, on no board in particular.`;
  const kind = surface === Surface.Colour ? 'colour' : surface === Surface.Grey ? 'white' : 'red';
  const display = pixels
    ? `${surface === Surface.OnOff ? 'An OLED' : 'A colour LCD'} of ${pixels.width} by ${pixels.height} pixels`
    : `${width} by ${height} ${kind} LEDs`;
  return `${display}, running the very game that a Pico runs. To build one, see “snake boards”.`;
}

export class HandheldView implements View {
  private readonly boards = element<HTMLSelectElement>('boards');
  private readonly device: Device;
  /** The view is entered only after `use`. */
  private game!: Game;
  private engine?: Engine;
  /** Never for a connected handheld: its owner may change its game at any time. */
  private isForTwo = false;

  constructor(
    presses: Presses,
    private readonly sound: Sound,
  ) {
    this.device = new Device(presses);
    this.boards.addEventListener('change', () => {
      remember('board', this.boards.value);
      this.leave();
      this.enter();
    });
  }

  /** Not while the view is shown. */
  use(game: Game): void {
    const isSnake = !!snakeOf(game);
    const hasMirror = 'mirror' in document.body.dataset;
    // A connected handheld goes on with its own game, so it would not show one that was dropped.
    const usual = hasMirror && !this.game ? CONNECTED : isSnake ? FIRST_BOARD : BARE;
    this.game = game;
    this.boards.replaceChildren();
    if (hasMirror) addOption(this.boards, 'The connected handheld', CONNECTED);
    if (!isSnake) addOption(this.boards, 'A bare display', BARE);
    listBoards(this.boards);
    this.boards.value = builtInBoard(chosen('board') ?? '')?.name ?? usual;
    reveal('speed-keys', isSnake);
  }

  enter(): void {
    const { game, device, sound } = this;
    this.isForTwo = this.boards.value !== CONNECTED && !!game.description?.isForTwo;
    reveal('one-player-keys', !this.isForTwo);
    reveal('two-player-keys', this.isForTwo);
    if (this.boards.value === CONNECTED) {
      setText('board-blurb', 'The game runs on the handheld, and this page mirrors it.');
      this.engine = mirrorHandheld(({ hardware, picture, report, tone, absence }) => {
        device.show(hardware ?? hardwareOf(FIRST_BOARD, game), picture);
        sound.play(tone);
        setText('status', absence ?? describeReport(report!));
      });
      return;
    }
    const hardware = hardwareOf(this.boards.value, game);
    setText('board-blurb', describe(hardware));
    device.show(hardware);
    const show = ({ picture, report = new Uint8Array(), tone }: Sight): void => {
      device.show(hardware, picture);
      sound.play(tone);
      const names = { A: 'button A', B: 'button B' };
      const forTwo = this.isForTwo ? statusIn(report, names) : undefined;
      setText('status', forTwo ?? describeReport(report));
    };
    const fail = (error: unknown): void => {
      sound.play(0);
      showFault(game, error);
    };
    this.engine = simulate(game, hardware, show, fail, { seed: chosenSeed() });
  }

  leave(): void {
    this.engine?.leave();
    this.engine = undefined;
    this.sound.play(0);
  }

  translate(button: Button, player?: Player): Button {
    return player && this.isForTwo ? ownButtonOf(player, button) : this.device.translate(button);
  }

  press(button: Button, held: number): void {
    this.engine?.press(button, held);
  }
}
