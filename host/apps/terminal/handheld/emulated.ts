// An emulated handheld in the terminal: keys work its switches, and its display is drawn.
import { Button } from '../../../../assembly/console/abi.js';
import { visible } from '../../../common/visible.js';
import type { Game } from '../../../console/game.js';
import type { Leds } from '../../../console/picture.js';
import { buttonMask, BUTTONS_BY_NAME, screenOf } from '../../../hardware/boards/console.js';
import { watchDisplay } from '../../../hardware/emulator/display-watch.js';
import type { Fingers } from '../../../hardware/emulator/fingers.js';
import type { Handheld } from '../../../hardware/emulator/handheld.js';
import { snakeOf } from '../../../snake/description.js';
import { type Key, KEY_NAMES } from '../keys.js';
import type { Session } from '../session.js';
import type { KeyHint } from '../view/panel.js';
import {
  buttonHints,
  CHANGE_GAME_KEY,
  handheldButton,
  HOLD_A_KEY,
  HOLD_HINTS,
  LEAVE_HINT,
  LEAVE_KEY,
  SlipGuard,
  steeringOf,
} from './controls.js';
import { drawLight } from './draw-display.js';
import { emulatedGame } from './emulated-game.js';
import { HeldB } from './held-b.js';
import { titleOf } from './play-board.js';

const FRAME_MS = 25;
/** Enough to take back the two taps that a held key begins with, and then to slow the game. */
const MOST_HOLDS_OWED = 3;
const EXTRA_HINTS: KeyHint[] = [
  ['-', 'hold B (slower)'],
  ...HOLD_HINTS,
  ['R', 'power cycle'],
  ['T', 'test pattern'],
  LEAVE_HINT,
];

/** Gives a function that asks for a hold of B. They go one at a time, so that steering gets between. */
function slower(fingers: Fingers): () => void {
  let owed = 0;
  const hold = (): void => {
    fingers.hold('b');
    fingers.afterwards(() => --owed && hold());
  };
  return () => {
    if (owed < MOST_HOLDS_OWED && ++owed === 1) hold();
  };
}

function obey(key: Key, button: Button, { buttons }: Handheld, fingers: Fingers): void {
  const name = [...buttons.keys()].find((each) => BUTTONS_BY_NAME[each] === button);
  if (name) fingers.tap(name);
  else if (key === HOLD_A_KEY) fingers.hold('a');
  else if (key === CHANGE_GAME_KEY) fingers.askForGames();
  else if (key === 'r') fingers.powerCycle();
  else if (key === 't') fingers.powerCycle('b');
}

function statusOf(handheld: Handheld): string {
  const { state, piezo, display } = handheld;
  if (state === 'running' && handheld.chip.dormancy.isDormant)
    return `Asleep · ${KEY_NAMES.A} wakes it`;
  const doing = { off: 'Switched off', running: 'Running', 'boot drive': 'In its boot drive' };
  const sound = piezo?.hertz ? `♪ ${piezo.hertz} Hz` : doing[state];
  return [sound, ...display.complaints].join(' · ');
}

/** Returns when the player leaves or `stop` is aborted. Something else must run the handheld. */
export async function showEmulated(
  session: Session,
  handheld: Handheld,
  flashed: Game,
  fingers: Fingers,
  stop: AbortSignal,
): Promise<void> {
  const { board } = handheld;
  const runningGame = emulatedGame(handheld, flashed);
  const steering = steeringOf(buttonMask(board));
  const keys = [...buttonHints(steering), ...EXTRA_HINTS];
  const heldB = new HeldB(session.io.clock);
  const slowDown = slower(fingers);
  const guard = new SlipGuard(session.io.clock);
  const newLight = watchDisplay(handheld);
  let light: Leds;
  let shownWords: string | undefined;
  while (!stop.aborted) {
    const game = runningGame();
    const title = [game && visible(titleOf(game)), board.name, 'emulated Pico']
      .filter(Boolean)
      .join(' · ');
    const captions = { title, status: guard.warning ?? statusOf(handheld), keys };
    const [changed, words] = [newLight(), title + captions.status];
    light = changed ?? light!;
    // Drawing takes time from the emulator, so a picture that stands still is left as it is.
    if (changed || words !== shownWords)
      session.paint((canvas) => drawLight(canvas, light, screenOf(board), captions));
    const event = await session.next(FRAME_MS);
    shownWords = event.type === 'timeout' ? words : undefined;
    if (event.type !== 'key' || !guard.lets(event.key)) continue;
    if (event.key === LEAVE_KEY) return;
    const isSnake = Boolean(game && snakeOf(game));
    const button = heldB.translate(handheldButton(event.key, steering), isSnake);
    if (button === Button.Slower) slowDown();
    else obey(event.key, button, handheld, fingers);
  }
}
