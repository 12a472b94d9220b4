// The choices that make a UF2 file, and the button that gives it.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quote, visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { MICROCONTROLLERS } from '../../../../hardware/boards/microcontrollers.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { download } from '../dom.js';
import { game, titleOf } from '../games.js';
import { BoardOptions } from '../handheld/boards.js';
import { notice, showError } from '../notices.js';
import { Choice } from '../panels/choice.js';
import { Dialog } from './dialog.js';
import { makeImage } from './image.js';
import { boardFiles, chooseBoard, chosenBoard } from './own-boards.js';
import { ownGame } from './own-game.js';

export const DRIVES = MICROCONTROLLERS.map(({ drive }) => drive).join(' or ');

const wantsOwnGame = signal(false);

export function chosenGame(): Game {
  return (wantsOwnGame.value && ownGame.value?.game) || game.value;
}

export function wayToDrive({ readyMade }: Board): string {
  return visible(
    readyMade?.bootDrive ?? 'Hold the Pico’s BOOTSEL button while you plug in its USB cable.',
  );
}

export function BoardChoice(): JSX.Element {
  const files = boardFiles.all.value;
  return (
    <Choice id="boards" label="Board" value={chosenBoard().id} onChoose={chooseBoard}>
      {files.length > 0 && (
        <optgroup label="Your board files">
          {files.map(({ id, name }) => (
            <option value={id}>{visible(name)}</option>
          ))}
        </optgroup>
      )}
      <BoardOptions />
    </Choice>
  );
}

export function GameChoice(): JSX.Element {
  const own = ownGame.value;
  return (
    <Choice
      id="flashed"
      label="Game"
      value={own && wantsOwnGame.value ? 'own' : ''}
      onChoose={(value) => (wantsOwnGame.value = !!value)}
    >
      <option value="">{titleOf(game.value)}</option>
      <option value="own" disabled={!own}>
        {own
          ? `Yours: ${visible(own.name)}${own.isStale ? ', as last run' : ''}`
          : 'Yours, once you have run it in Code'}
      </option>
    </Choice>
  );
}

export function Uf2Button(): JSX.Element {
  const [saved, setSaved] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { board } = chosenBoard();
  const save = async (): Promise<void> => {
    if (isBusy) return;
    const name = `snake-${board.name}.uf2`;
    notice.value = '';
    setBusy(true);
    download(name, await makeImage(board, chosenGame()).finally(() => setBusy(false)));
    setSaved(name);
  };
  const close = (): void => setSaved(undefined);
  return (
    <>
      <button id="uf2" class="primary" aria-busy={isBusy} onClick={() => save().catch(showError)}>
        Download UF2
      </button>
      {saved && (
        <Dialog title="Put it on the handheld" onClose={close}>
          <ol class="steps">
            <li>{wayToDrive(board)} The cable must be one that carries data.</li>
            <li>A drive called {DRIVES} appears.</li>
            <li>Drag {quote(saved)} from your downloads onto that drive.</li>
            <li>The drive goes, and the game starts. Scores that it had are kept.</li>
          </ol>
          <p class="hint">
            The one file suits a Pico and a Pico 2. The firmware has been tested in an emulator, and
            not yet on a physical board.
          </p>
          <button class="primary" onClick={close}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}
