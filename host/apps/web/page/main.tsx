// Gets the game, listens to the player, and shows the page.
import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Game } from '../../../console/game.js';
import { snakeOf } from '../../../snake/description.js';
import { chosen, recallChoices } from './address.js';
import { listenForDrops } from './files.js';
import { followBuilds } from './follow-builds.js';
import { game, home, replaceHome, startGames, titleOf } from './games.js';
import { listenToGamepads } from './input/gamepad.js';
import { listenToKeyboard } from './input/keyboard.js';
import { listenForSwipes } from './input/swipes.js';
import { loadGame } from './load-game.js';
import { isDev } from './log.js';
import { buildProblem, notice, showError } from './notices.js';
import { buildStatus } from './panels/dev.js';
import { Page } from './shell/page.js';
import { isView, showView } from './shell/view.js';
import { listenForFirstGesture } from './sound.js';
import { presses, suspend } from './stage/stage.js';

const PRODUCT = document.title;

async function start(own: Game): Promise<void> {
  recallChoices();
  await startGames(own);
  const problem = notice.value;
  const wanted = chosen('view');
  // The window has no title screen in the way of a mode that is being written.
  await showView(isView(wanted) ? wanted : isDev && snakeOf(own) ? 'window' : 'handheld');
  notice.value ||= problem;

  effect(() => {
    document.title = game.value.isStock ? PRODUCT : `${titleOf(game.value)} · ${PRODUCT}`;
  });
  document.addEventListener('visibilitychange', () => document.hidden && suspend());
  addEventListener('pagehide', suspend);
  addEventListener('hashchange', () => location.reload());
  listenForFirstGesture();
  listenToKeyboard();
  listenToGamepads(presses);
  listenForSwipes();
  listenForDrops();
}

render(<Page />, document.getElementById('page')!);
if (isDev) {
  followBuilds({
    play: (build) => (home.value ? replaceHome(build) : void start(build)),
    status: (line) => (buildStatus.value = line),
    problem: (text) => (buildProblem.value = text),
  });
} else loadGame().then(start).catch(showError);
