// Puts the page together, and gives the stage to one view at a time.
import type { Game } from '../../../console/game.js';
import './no-eval.js';
import { Button } from '../../../../assembly/console/abi.js';
import { chosen, remember } from './address.js';
import { element, focusGame, onClick, showError } from './dom.js';
import { listenForFiles } from './files.js';
import { HandheldView } from './handheld/handheld-view.js';
import { listenToGamepads } from './input/gamepad.js';
import { listenToKeyboard } from './input/keyboard.js';
import { Presses } from './input/presses.js';
import { listenForSwipes } from './input/swipes.js';
import { loadGame } from './load-game.js';
import { Sound } from './sound.js';
import type { View } from './view.js';
import { ReplayView } from './window/replay.js';
import { WindowView } from './window/window-view.js';

type ViewName = 'handheld' | 'window' | 'replay';

function revealPartsOf(name: ViewName): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-views]')) {
    part.hidden = !part.dataset.views!.split(' ').includes(name);
  }
  element('show-handheld').setAttribute('aria-pressed', `${name === 'handheld'}`);
  element('show-window').setAttribute('aria-pressed', `${name !== 'handheld'}`);
  document.body.dataset.view = name;
}

function start(module: Game): void {
  let current: View | undefined;
  const sound = new Sound();
  const presses = new Presses(() => current);
  const views = {
    handheld: new HandheldView(module, presses, sound),
    window: new WindowView(module, presses, sound),
    replay: new ReplayView(module, () => show('window')),
  };

  function show(name: ViewName): void {
    if (current !== views[name]) {
      presses.releaseAll();
      current?.leave();
      sound.play(0);
      revealPartsOf(name);
      if (name !== 'replay') remember('view', name);
      current = views[name];
      current.enter();
    }
    focusGame();
  }

  function suspend(): void {
    current?.press(Button.Suspend, 0);
    presses.releaseAll();
    sound.play(0);
  }

  onClick('show-handheld', () => show('handheld'));
  onClick('show-window', () => show('window'));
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
    level(level) {
      views.window.offer(level);
      show('window');
    },
    recording(recording, name) {
      views.replay.load(recording, name);
      show('replay');
    },
  });
  show(chosen('view') === 'window' ? 'window' : 'handheld');
}

loadGame().then(start).catch(showError);
