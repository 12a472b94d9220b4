// Works a handheld's switches in emulated time, one thing after another, so that no press is lost.
import { hasOneButton } from '../boards/controls.js';
import type { ButtonName } from '../boards/schema.js';
import {
  GESTURE_MS,
  ONE_BUTTON_AGAIN_MS,
  ONE_BUTTON_B_MS,
  ONE_BUTTON_GESTURE_MS,
} from '../image/board-record.js';
import type { Handheld } from './handheld.js';

const TAP_MS = 10;
/** Long enough for the game to count a hold, and too short for it to repeat. */
const HOLD_MS = 520;
/** The firmware wants 20 ms of quiet after the last bounce. */
const OPEN_MS = 28;
/** The firmware takes a stick's quicker return for its spring. */
const SPRING_MS = 36;
/** A button that went down sooner would ask for the test pattern. */
const BOOT_MS = 150;

/** A game that is stuck in a loop keeps the firmware from looking for up to half a second. */
const GESTURE_MARGIN_MS = 600;

/** Returns how long to wait before the next one. */
type Action = () => number;

export class Fingers {
  private readonly actions: Action[] = [];
  private readonly openedAt = new Map<ButtonName, number>();
  private now = 0;
  private busyUntil = 0;

  constructor(private readonly handheld: Handheld) {}

  tap(name: ButtonName): void {
    this.press(name, TAP_MS);
  }

  hold(name: ButtonName): void {
    if (name === 'a' && hasOneButton(this.handheld.board)) this.tap('a');
    this.press(name, HOLD_MS);
  }

  /** For a host that sees both ends of a press. On an only button, B lasts long enough to be B. */
  down(name: ButtonName): void {
    this.close(name, TAP_MS);
  }

  up(name: ButtonName): void {
    this.actions.push(() => this.open(name));
  }

  /** Holds what asks a handheld for its chooser. */
  askForGames(): void {
    if (hasOneButton(this.handheld.board))
      return this.press('b', ONE_BUTTON_GESTURE_MS + GESTURE_MARGIN_MS - ONE_BUTTON_B_MS);
    this.actions.push(
      () => Math.max(this.waitAfter('a', OPEN_MS), this.waitAfter('b', OPEN_MS)),
      () => {
        for (const name of ['a', 'b'] as const) this.handheld.buttons.get(name)?.set(true);
        return GESTURE_MS + GESTURE_MARGIN_MS;
      },
      () => this.open('a') + this.open('b'),
    );
  }

  /** Also switches on a handheld that is off. */
  powerCycle(holding?: ButtonName): void {
    this.actions.push(() => {
      this.handheld.powerOff();
      if (holding) this.handheld.buttons.get(holding)?.set(true, []);
      this.handheld.powerOn();
      return BOOT_MS;
    });
    // An only button that is down at power-on counts as A.
    if (holding)
      this.actions.push(() =>
        this.open(holding === 'b' && hasOneButton(this.handheld.board) ? 'a' : holding),
      );
  }

  /** Calls back once all that has been asked for so far is done. */
  afterwards(callback: () => void): void {
    this.actions.push(() => {
      callback();
      return 0;
    });
  }

  /**
   * Call it before each short run, with the time asked of that run. A run overshoots when it
   * writes flash, and the firmware sees no button meanwhile, so that time must not count.
   */
  pass(ms: number): void {
    while (this.now >= this.busyUntil) {
      const action = this.actions.shift();
      if (!action) break;
      this.busyUntil = this.now + action();
    }
    this.now += ms;
  }

  private press(name: ButtonName, ms: number): void {
    this.close(name, ms);
    this.up(name);
  }

  private close(name: ButtonName, ms: number): void {
    const isLongPress = name === 'b' && hasOneButton(this.handheld.board);
    this.actions.push(
      () => (isLongPress ? this.waitAfter('a', OPEN_MS + ONE_BUTTON_AGAIN_MS) : 0),
      () => this.waitAfter(name, OPEN_MS),
      () => {
        this.handheld.buttons.get(name)?.set(true);
        return isLongPress ? ONE_BUTTON_B_MS + OPEN_MS + ms : ms;
      },
    );
  }

  private waitAfter(name: ButtonName, ms: number): number {
    return Math.max(0, (this.openedAt.get(name) ?? -Infinity) + ms - this.now);
  }

  private open(name: ButtonName): number {
    this.handheld.buttons.get(name)?.set(false);
    this.openedAt.set(name, this.now);
    const { board, switches } = this.handheld;
    if (name === 'a' || name === 'b') return hasOneButton(board) ? OPEN_MS : 0;
    return switches.has(name) ? 0 : SPRING_MS;
  }
}
