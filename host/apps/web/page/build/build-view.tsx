// The Build view: what a handheld is made of, beside that handheld at play.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { decodeBytes } from '../../../../common/decode.js';
import { quote } from '../../../../common/visible.js';
import { looksLikeModule } from '../../../../console/from-bytes.js';
import { MAX_BOARD_FILE_BYTES } from '../../../../hardware/boards/file/parse.js';
import { boardText } from '../../../../hardware/setup/board-text.js';
import { looksLikeRecording } from '../../../../snake/recordings/recording.js';
import { download } from '../dom.js';
import { hardwareOf } from '../handheld/boards.js';
import { Handheld } from '../handheld/handheld.js';
import { Simulated } from '../handheld/simulated-handheld.js';
import { OpenButton } from '../panels/open-button.js';
import { checkSize, looksLikeBoard, readFile, SOURCE_ENDING } from '../read-file.js';
import { Layout } from '../shell/layout.js';
import { fault, focusGame } from '../stage/stage.js';
import { Confirm } from '../workshop/dialog.js';
import { BoardChoice, chosenGame, GameChoice, Uf2Button } from '../workshop/flash-panel.js';
import { chosenBoard, forgetBoard, keepBoard } from '../workshop/own-boards.js';
import { BoardSheet } from './board-sheet.js';
import { emulate } from './emulated.js';

export async function openFile(file: File): Promise<boolean> {
  const start = await readFile(file, MAX_BOARD_FILE_BYTES);
  const text = decodeBytes(start);
  const isBoard = /\.jsonc?$/i.test(file.name) || looksLikeBoard(text);
  const isGame = SOURCE_ENDING.test(file.name) || looksLikeModule(file.name, start);
  if (!isBoard || isGame || (text.trim() && looksLikeRecording(text))) return false;
  checkSize(file, MAX_BOARD_FILE_BYTES, 'a board file');
  keepBoard(text, file.name);
  return true;
}

export function View(): JSX.Element {
  const { board, file } = chosenBoard();
  const game = chosenGame();
  const [isEmulated, setEmulated] = useState(false);
  const [isForgetting, setForgetting] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const switchOn = useMemo(() => emulate(board, game), [JSON.stringify(board), game, attempt]);
  const hardware = hardwareOf(board);
  const engines = (
    <div class="toolbar centred" role="group" aria-label="What runs the game">
      {['Quick simulation', 'Real firmware'].map((label, index) => (
        <button
          id={index ? 'emulate' : 'simulate'}
          aria-pressed={isEmulated === !!index}
          onClick={() => {
            setEmulated(!!index);
            if (fault.value) setAttempt(attempt + 1);
            focusGame();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
  const forget = (): void => {
    forgetBoard(file!.id);
    setForgetting(false);
    // Once the dialog has gone, since the button that it would give the focus back to goes too.
    queueMicrotask(() => document.getElementById('boards')!.focus());
  };
  return (
    <Layout
      isBench
      stage={
        isEmulated ? (
          <Handheld switchOn={switchOn} expected={hardware} />
        ) : (
          <Simulated game={game} hardware={hardware} />
        )
      }
      below={engines}
    >
      <section>
        <div class="pair">
          <BoardChoice />
          <GameChoice />
        </div>
        <div class="toolbar">
          <Uf2Button />
          <OpenButton label="Open a board file…" accept=".json" />
          <button
            id="save-board"
            onClick={() =>
              download(`${file?.name ?? board.name}.json`, file?.text ?? boardText(board))
            }
          >
            Save board file
          </button>
          {file && (
            <button id="forget-board" onClick={() => setForgetting(true)}>
              Forget…
            </button>
          )}
        </div>
        {isForgetting && file && (
          <Confirm
            title={`Forget ${quote(file.name)}?`}
            action="Forget it"
            onConfirm={forget}
            onClose={() => setForgetting(false)}
          >
            It cannot be brought back, unless you have saved its file.
          </Confirm>
        )}
      </section>
      <BoardSheet board={board} />
    </Layout>
  );
}
