// Puts the page together, and gives the stage to one game in one view at a time.
import { Button } from '../../../../assembly/console/abi.js';
import { UsageError } from '../../../common/errors.js';
import { quotePath, visible } from '../../../common/visible.js';
import type { Game } from '../../../console/game.js';
import { snakeOf } from '../../../snake/description.js';
import { chosen, remember } from './address.js';
import { element, focusGame, onClick, reveal, setText, showError, warn } from './dom.js';
import { listenForFiles } from './files.js';
import { followBuilds } from './follow-builds.js';
import { GameList } from './game-list.js';
import { HandheldView } from './handheld/handheld-view.js';
import { listenToGamepads } from './input/gamepad.js';
import { listenToKeyboard } from './input/keyboard.js';
import { Presses, type View } from './input/presses.js';
import { listenForSwipes } from './input/swipes.js';
import { gameFromBytes, loadGame } from './load-game.js';
import { isDev, logLines } from './log.js';
import { Sound } from './sound.js';
import { ReplayView } from './window/replay.js';
import { WindowView } from './window/window-view.js';

/** `no-window` stands in for the window of a game that is no Snake. */
type ViewName = 'handheld' | 'window' | 'replay' | 'no-window';

const PRODUCT = document.title;

function revealPartsOf(name: ViewName): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-views]')) {
    part.hidden = !part.dataset.views!.split(' ').includes(name);
  }
  element('show-handheld').setAttribute('aria-pressed', `${name === 'handheld'}`);
  element('show-window').setAttribute('aria-pressed', `${name !== 'handheld'}`);
  document.body.dataset.view = name;
}

function titleOf({ description, source }: Game): string {
  return description?.title || visible(source);
}

function whyNoWindow({ source }: Game): string {
  return `${quotePath(source)} is not a Snake, so it has no whole board, levels or recordings to show. Play it in the handheld view.`;
}

function nameGame(game: Game, home: Game, isListed: boolean): void {
  document.title = game.isStock ? PRODUCT : `${titleOf(game)} · ${PRODUCT}`;
  reveal('game', !game.isStock && !isListed);
  reveal('game-back', game !== home);
  setText('game-title', titleOf(game));
  setText('game-source', game.description ? visible(game.source) : '');
  setText('game-back', `Back to ${home.isStock ? PRODUCT : titleOf(home)}`);
  setText('no-window', whyNoWindow(game));
}

/** Returns a way to give the page another game as its own. */
function start(home: Game): (next: Game) => void {
  let game = home;
  let shown: ViewName | undefined;
  let current: View | undefined;
  const sound = new Sound();
  const presses = new Presses(() => current);
  const list = new GameList(home, switchTo);
  const views = {
    handheld: new HandheldView(presses, sound),
    window: new WindowView(presses, sound),
    replay: new ReplayView(() => show('window')),
    'no-window': undefined,
  };

  function clearStage(): void {
    presses.releaseAll();
    current?.leave();
    sound.play(0);
    shown = current = undefined;
  }

  function show(wanted: ViewName): void {
    const name = wanted === 'window' && !snakeOf(game) ? 'no-window' : wanted;
    if (name !== shown) {
      clearStage();
      setText('status', '');
      revealPartsOf(name);
      if (wanted !== 'replay') remember('view', wanted);
      shown = name;
      current = views[name];
      current?.enter();
    }
    focusGame();
  }

  /** Stops the game that is playing, which keeps its score and its save, and starts this one. */
  function switchTo(next: Game): void {
    const wantsWindow = chosen('view') === 'window' || shown === 'replay';
    const keepsWindow = wantsWindow && (!shown || snakeOf(next));
    warn('');
    clearStage();
    game = next;
    nameGame(game, home, list.has(game));
    list.show(game);
    views.handheld.use(game);
    views.window.use(game);
    show(keepsWindow ? 'window' : 'handheld');
  }

  function suspend(): void {
    current?.press(Button.Suspend, 0);
    presses.releaseAll();
    sound.play(0);
  }

  function requireSnake(): void {
    if (!snakeOf(game)) throw new UsageError(whyNoWindow(game));
  }

  onClick('show-handheld', () => show('handheld'));
  onClick('show-window', () => show('window'));
  onClick('game-back', () => switchTo(home));
  document.addEventListener('visibilitychange', () => document.hidden && suspend());
  addEventListener('pagehide', ({ persisted }) => {
    suspend();
    if (!persisted) views.window.abandon();
  });
  addEventListener('hashchange', () => location.reload());
  listenToKeyboard(presses);
  listenToGamepads(presses);
  for (const id of ['leds', 'board']) listenForSwipes(element(id), presses);
  listenForFiles({
    game: (bytes, name) => switchTo(gameFromBytes(bytes, name, home)),
    level(level) {
      requireSnake();
      views.window.offer(level);
      show('window');
    },
    recording(recording, name) {
      requireSnake();
      views.replay.load(game, recording, name);
      show('replay');
    },
  });
  list.start();
  return (next) => switchTo((home = next));
}

function startWithBuilds(): void {
  let replace: ((next: Game) => void) | undefined;
  reveal('dev', true);
  logLines.subscribe((lines) => {
    setText('log', lines.join('\n'));
    reveal('log', lines.length > 0);
  });
  followBuilds({
    play(game) {
      if (replace) return replace(game);
      // The window has no title screen in the way of the mode.
      if (!chosen('view') && snakeOf(game)) remember('view', 'window');
      replace = start(game);
    },
    status: (line) => setText('build-status', line),
    problem: warn,
  });
}

if (isDev) startWithBuilds();
else loadGame().then(start).catch(showError);
