// The Levels view: a maze to draw, beside a game in it.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { decodeBytes } from '../../../../common/decode.js';
import { messageOf } from '../../../../common/errors.js';
import { looksLikeModule } from '../../../../console/from-bytes.js';
import type { Game } from '../../../../console/game.js';
import type { Size } from '../../../../console/picture.js';
import { checkChoices, takesLevel } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { snakeOf } from '../../../../snake/description.js';
import { formatLevel, sizeOf } from '../../../../snake/levels/format.js';
import { type Level, START, WALL } from '../../../../snake/levels/level.js';
import { builtInLevels } from '../../../../snake/levels/names.js';
import { levelFromRows, MAX_LEVEL_FILE_BYTES, parseLevel } from '../../../../snake/levels/parse.js';
import { PushLevel } from '../connect/push-buttons.js';
import { download } from '../dom.js';
import { chooseGame, game, HOME, home } from '../games.js';
import { notice, showError } from '../notices.js';
import { OpenButton } from '../panels/open-button.js';
import { checkSize, readFile, SOURCE_ENDING } from '../read-file.js';
import { Layout } from '../shell/layout.js';
import { showView } from '../shell/view.js';
import { offerLevel, whyNoWindow } from '../window/choices.js';
import { GameWindow, newGame } from '../window/game-window.js';
import { DocumentBar, ensureOne, type Starter } from '../workshop/document-bar.js';
import { makeLink, takeFromLink } from '../workshop/links.js';
import { ShareButton } from '../workshop/share-button.js';
import { marked, resized, sizeOfRows } from './drawing.js';
import { change, drawings, history, travel } from './drawings.js';
import { Grid, MARK_NAMES } from './grid.js';

/** Those of the LED matrices. */
const BLANK_SIZES = [
  [16, 16],
  [8, 8],
  [32, 8],
  [17, 7],
];
const TOOLS = Object.keys(MARK_NAMES);

function receive({ name, rows, note }: Level): void {
  drawings.receive(name, rows.join('\n'));
  notice.value = note ?? '';
}

/** A link holds the name, and then the rows. */
export async function prepare(): Promise<void> {
  const [name, ...rows] = (await takeFromLink('level', MAX_LEVEL_FILE_BYTES))?.split('\n') ?? [];
  if (name !== undefined) receive(levelFromRows({ name, rows }));
}

export async function openFile(file: File): Promise<boolean> {
  if (SOURCE_ENDING.test(file.name) || /\.jsonc?$/i.test(file.name)) return false;
  const start = await readFile(file, MAX_LEVEL_FILE_BYTES);
  if (looksLikeModule(file.name, start)) return false;
  checkSize(file, MAX_LEVEL_FILE_BYTES, 'a level');
  receive(parseLevel(decodeBytes(start), file.name));
  return true;
}

function startersFor(snake: Game): Starter[] {
  const blanks = BLANK_SIZES.map(([width, height]) => ({
    name: `my ${width}x${height}`,
    about: 'An empty field.',
    text: marked(resized([], { width, height }), [1, height >> 1], START).join('\n'),
  }));
  try {
    const mazes = builtInLevels(new Core(snake));
    return [
      ...blanks,
      ...mazes.map((maze) => ({
        name: maze.name,
        about: `The built-in maze, ${sizeOf(maze)}.`,
        text: maze.rows.join('\n'),
      })),
    ];
  } catch {
    // The stage tells what is wrong with the game.
    return blanks;
  }
}

/** The modes that can play it, or why none can. */
function judge(snake: Game, level: Level): { modes: string[]; problem?: string } {
  try {
    const core = new Core(snake);
    const playable = checkChoices(core, { level });
    const modes = playable.filter((mode) => takesLevel(core, mode, level));
    return { modes: modes.length ? modes : playable };
  } catch (error) {
    return { modes: [], problem: messageOf(error) };
  }
}

function Side({ level, side }: { level: Level; side: keyof Size }): JSX.Element {
  const size = sizeOfRows(level.rows);
  const resize = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    try {
      change(resized(level.rows, { ...size, [side]: Number(currentTarget.value) }));
      notice.value = '';
    } catch (error) {
      currentTarget.value = String(size[side]);
      showError(error);
    }
  };
  return (
    <input
      id={side}
      type="number"
      aria-label={`Its ${side}`}
      min={1}
      value={size[side]}
      onChange={resize}
    />
  );
}

function Workbench({ snake }: { snake: Game }): JSX.Element {
  const starters = useMemo(() => startersFor(snake), [snake]);
  ensureOne(drawings, starters[0]);
  const { name, text } = drawings.current.value!;
  const level = { name, rows: text.split('\n') };
  const { modes, problem } = useMemo(() => judge(snake, level), [snake, text]);
  const [wantedMode, setMode] = useState(snakeOf(snake)!.usualMode.name);
  const [tool, setTool] = useState<string | undefined>(WALL);
  const [mirrors, setMirrors] = useState(false);
  const [isZoomed, setZoomed] = useState(false);
  const mode = modes.includes(wantedMode) ? wantedMode : modes[0];
  const mark = isZoomed ? tool : (tool ?? WALL);

  const obeyShortcut = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if ((event.target as Element).closest('input, select, dialog')) return;
    if (!event.ctrlKey && !event.metaKey)
      return void (TOOLS[Number(key) - 1] && setTool(TOOLS[Number(key) - 1]));
    if (key === 'enter') newGame();
    else if (key === 'z' || key === 'y') travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    else return;
    event.preventDefault();
  };
  const addToMazes = async (): Promise<void> => {
    if (game.value !== snake) await chooseGame(HOME);
    offerLevel(level);
    await showView('window');
  };

  return (
    <Layout
      isBench
      stage={
        problem ? (
          <p class="empty-stage">{problem}</p>
        ) : (
          <GameWindow game={snake} mode={mode} level={level} isTrial />
        )
      }
    >
      <div class="desk" onKeyDown={obeyShortcut}>
        <DocumentBar documents={drawings} noun="level" starters={starters}>
          <OpenButton label="Open…" />
          <button id="save-level" onClick={() => download(`${name}.txt`, formatLevel(level))}>
            Save
          </button>
          <ShareButton
            link={() => makeLink('levels', 'level', `${name.replace(/[\r\n]/g, ' ')}\n${text}`)}
          />
          <button id="add-maze" disabled={!!problem} onClick={() => addToMazes().catch(showError)}>
            Add to the mazes
          </button>
        </DocumentBar>
        <div class="toolbar tools" role="group" aria-label="Tools">
          {TOOLS.map((each, index) => (
            <button
              class={`tool ${MARK_NAMES[each].toLowerCase()}`}
              title={`Key ${index + 1}`}
              aria-pressed={mark === each}
              onClick={() => setTool(each)}
            >
              {MARK_NAMES[each]}
            </button>
          ))}
          {isZoomed && (
            <button aria-pressed={!mark} onClick={() => setTool(undefined)}>
              Scroll
            </button>
          )}
          <button id="undo" aria-disabled={!history().undo.length} onClick={() => travel('undo')}>
            Undo
          </button>
          <button id="redo" aria-disabled={!history().redo.length} onClick={() => travel('redo')}>
            Redo
          </button>
          <button id="mirror" aria-pressed={mirrors} onClick={() => setMirrors(!mirrors)}>
            Mirror
          </button>
          <button id="zoom" aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
            Zoom
          </button>
        </div>
        <Grid
          rows={level.rows}
          mark={mark}
          mirrors={mirrors}
          isZoomed={isZoomed}
          onChange={change}
        />
        <div class="toolbar">
          <button id="try" class="primary" disabled={!!problem} onClick={newGame}>
            ▶︎ Play
          </button>
          <select
            id="modes"
            aria-label="Mode"
            value={mode}
            disabled={!!problem}
            onChange={({ currentTarget }) => setMode(currentTarget.value)}
          >
            {modes.map((each) => (
              <option value={each}>{each}</option>
            ))}
          </select>
          <Side level={level} side="width" />×<Side level={level} side="height" />
          <PushLevel level={problem ? undefined : level} snake={snake} />
        </div>
        <p id="verdict" class={problem ? 'hint bad' : 'hint roomy'} role="status">
          {problem ??
            'Drag to draw, right button to erase. Keys: arrows, Space, Shift+arrow, and 1 to 4 for a tool.'}
        </p>
      </div>
    </Layout>
  );
}

export function View(): JSX.Element {
  const snake = [game.value, home.value].find((each) => snakeOf(each));
  if (snake) return <Workbench snake={snake} />;
  return (
    <Layout stage={<p class="empty-stage">{whyNoWindow(game.value)}</p>}>
      <p class="hint">{whyNoWindow(game.value)}</p>
    </Layout>
  );
}
