// The handheld view: a choice of boards, and the chosen one switched on.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { builtInBoard } from '../../../../hardware/boards/built-in.js';
import { snakeOf } from '../../../../snake/description.js';
import { chosen, remember } from '../address.js';
import { game, home } from '../games.js';
import { Choice } from '../panels/choice.js';
import { DevPanel } from '../panels/dev.js';
import { GamePanel } from '../panels/game.js';
import { OpenButton } from '../panels/open-button.js';
import { Layout } from '../shell/layout.js';
import { BARE, BoardOptions, describeDisplay, FIRST_BOARD, hardwareNamed } from './boards.js';
import { Handheld, HandheldKeys } from './handheld.js';
import { mirrorHandheld } from './mirrored.js';
import { Simulated } from './simulated-handheld.js';

const CONNECTED = 'connected';
const hasMirror = 'mirror' in document.body.dataset;

export function HandheldView(): JSX.Element {
  const [wanted, setWanted] = useState(chosen('board') ?? '');
  const played = game.value;
  const isSnake = !!snakeOf(played);
  // A connected handheld goes on with its own game, so it would not show one that was opened.
  const usual = hasMirror && played === home.value ? CONNECTED : isSnake ? FIRST_BOARD : BARE;
  const isOffered = (wanted === CONNECTED && hasMirror) || (wanted === BARE && !isSnake);
  const board = isOffered ? wanted : (builtInBoard(wanted)?.name ?? usual);
  const isConnected = board === CONNECTED;
  const hardware = hardwareNamed(isConnected ? FIRST_BOARD : board, played);
  const choose = (name: string): void => {
    remember('board', name);
    setWanted(name);
  };

  return (
    <Layout
      stage={
        isConnected ? (
          <Handheld switchOn={mirrorHandheld} expected={{ ...hardware, name: '' }} />
        ) : (
          <Simulated game={played} hardware={hardware} />
        )
      }
    >
      <DevPanel />
      <GamePanel />
      <section>
        <Choice id="boards" label="Board" value={board} onChoose={choose}>
          {hasMirror && <option value={CONNECTED}>The connected handheld</option>}
          {!isSnake && <option value={BARE}>A bare display</option>}
          <BoardOptions />
        </Choice>
        <p id="board-blurb" class="hint">
          {isConnected
            ? 'The game runs on the handheld, and this page mirrors it.'
            : describeDisplay(hardware)}
        </p>
      </section>
      <HandheldKeys />
      <OpenButton />
    </Layout>
  );
}
