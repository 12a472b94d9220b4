// The Code view: a project's source, beside its game.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { decodeBytes } from '../../../../common/decode.js';
import { UsageError } from '../../../../common/errors.js';
import { quote } from '../../../../common/visible.js';
import { MAIN_FILE, MAX_SOURCE_BYTES } from '../../../../console/compiler/sources.js';
import type { Game } from '../../../../console/game.js';
import { builtInBoard } from '../../../../hardware/boards/built-in.js';
import { snakeOf } from '../../../../snake/description.js';
import { arrival, chosen, remember } from '../address.js';
import { PushGame } from '../connect/push-buttons.js';
import { download } from '../dom.js';
import { BARE, BoardOptions, hardwareNamed } from '../handheld/boards.js';
import { Simulated } from '../handheld/simulated-handheld.js';
import { notice, showError } from '../notices.js';
import { Log } from '../panels/dev.js';
import { OpenButton } from '../panels/open-button.js';
import { checkSize, readFile, SOURCE_ENDING } from '../read-file.js';
import { Layout } from '../shell/layout.js';
import { fault, focusGame } from '../stage/stage.js';
import { GameWindow } from '../window/game-window.js';
import { DocumentBar, ensureOne, type Starter } from '../workshop/document-bar.js';
import { makeLink, takeFromLink } from '../workshop/links.js';
import { projects } from '../workshop/own-game.js';
import { ShareButton } from '../workshop/share-button.js';
import { Editor, goTo } from './editor.js';
import { busy, type Mark, markOf, outcome, run, running } from './runs.js';

/** The build fills it in: JSON, with the name and the source of each template and example. */
declare const STARTERS: string;

/** Stands for the game's own screen: the window for a Snake, and a bare display for any other. */
const OWN_SCREEN = 'own';

const starters = (JSON.parse(STARTERS) as string[][]).map(([name, source]): Starter => {
  const text = source.replace(
    'Run `snake dev` here, change something, and save.',
    'Change something, and press Run.',
  );
  return { name, text, about: /^\/\/ (.*?\.)/.exec(text)?.[1] ?? '' };
});

const withPlainLines = (text: string): string => text.replace(/\r\n?/g, '\n');

/** As the source itself has it. */
function nameIn(text: string, otherwise: string): string {
  return (
    /(?:\btitle\s*=|\baddMode\(\{\s*name:)\s*['"`](.{1,60}?)['"`]/.exec(text)?.[1] ?? otherwise
  );
}

export async function prepare(): Promise<void> {
  const text = await takeFromLink('source', MAX_SOURCE_BYTES);
  if (text !== undefined) projects.receive(nameIn(text, 'shared'), withPlainLines(text));
}

export async function openFile(file: File): Promise<boolean> {
  if (!SOURCE_ENDING.test(file.name)) return false;
  checkSize(file, MAX_SOURCE_BYTES, 'a source file');
  const text = withPlainLines(decodeBytes(await readFile(file)));
  if (text.includes('\0'))
    throw new UsageError(`${quote(file.name)} is not text. Save the source as plain text.`);
  const stem = file.name.replace(SOURCE_ENDING, '');
  projects.receive(/^game\b/.test(stem) ? nameIn(text, stem) : stem, text);
  return true;
}

async function runAndPlay(): Promise<void> {
  const work = projects.current.value!;
  notice.value = '';
  const hasStarted = await run(work);
  // Whoever has typed on, or gone elsewhere, keeps the keys.
  if (projects.current.value?.text !== work.text || !document.getElementById('editor')) return;
  if (hasStarted) focusGame();
  else if (!busy.value && outcome.value?.marks[0]) goTo(outcome.value.marks[0]);
}

function saveSource(): void {
  download(MAIN_FILE, projects.current.value!.text);
}

function obeyShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const action = key === 'enter' ? runAndPlay : key === 's' ? saveSource : undefined;
  if (!action || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]'))
    return;
  event.preventDefault();
  void action();
}

function Problems({ id, marks }: { id: string; marks: Mark[] }): JSX.Element {
  return (
    <div id={id} class="problems" role="alert">
      {marks.map((mark) => (
        <button class={mark.severity} onClick={() => goTo(mark)}>
          {mark.place && <b>Line {mark.place.line}: </b>}
          {mark.message}
        </button>
      ))}
    </div>
  );
}

function OnStage({ game, screen }: { game: Game; screen: string }): JSX.Element {
  const snake = snakeOf(game);
  if (snake && screen === OWN_SCREEN)
    return <GameWindow game={game} mode={snake.usualMode.name} isTrial />;
  return (
    <Simulated game={game} hardware={hardwareNamed(screen === OWN_SCREEN ? BARE : screen, game)} />
  );
}

function firstScreen(): string {
  const wanted = chosen('screen') ?? (arrival.get('view') === 'code' ? arrival.get('board') : '');
  return builtInBoard(wanted ?? '')?.name ?? OWN_SCREEN;
}

export function View(): JSX.Element {
  ensureOne(projects, starters[0]);
  const work = projects.current.value!;
  const [screen, setScreen] = useState(firstScreen);
  const ran = running.value?.work.id === work.id ? running.value : undefined;
  const built = outcome.value?.work.id === work.id ? outcome.value : undefined;
  const shown = useMemo(
    () => (ran && fault.value ? { work: ran.work, marks: [markOf(fault.value)] } : undefined),
    [fault.value],
  );
  const hasErrors = built?.marks.some(({ severity }) => severity === 'error');
  const latest = hasErrors ? built : (shown ?? built);
  const isCurrent = ran?.work.text === work.text;

  useLayoutEffect(() => remember('screen', screen), [screen]);
  // A build that is under way is another project's, and would take the stage.
  useLayoutEffect(() => void ((ran && !busy.peek()) || run(work)), [work.id]);
  useLayoutEffect(() => {
    addEventListener('keydown', obeyShortcut);
    return () => removeEventListener('keydown', obeyShortcut);
  }, []);

  const { doing, share } = busy.value ?? {};
  const idle = hasErrors
    ? `It did not build.${ran ? ' The game is from your last good run.' : ''}`
    : isCurrent
      ? 'The game is this code.'
      : 'Changed since the last run.';
  const stage = ran ? (
    <OnStage game={ran.game} screen={screen} />
  ) : (
    <p class="empty-stage">{doing ? `${doing}…` : 'Your game plays here once it builds.'}</p>
  );
  const below = (
    <>
      <Problems id="stopped" marks={shown?.marks ?? []} />
      <Log />
    </>
  );
  return (
    <Layout isBench stage={stage} below={below}>
      <div class="desk">
        <DocumentBar documents={projects} noun="project" starters={starters}>
          <OpenButton label="Open…" accept=".ts,.wasm" />
          <button id="save-source" onClick={saveSource}>
            Save game.ts
          </button>
          <button
            id="save-wasm"
            disabled={!isCurrent}
            onClick={() => download(`${work.name}.wasm`, ran!.game.bytes)}
          >
            Save .wasm
          </button>
          <ShareButton link={() => makeLink('code', 'source', work.text)} />
        </DocumentBar>
        {/* Before the editor, which keeps Tab for itself. */}
        <div class="toolbar">
          <button
            id="run"
            class="primary"
            title="Ctrl+Enter"
            onClick={() => runAndPlay().catch(showError)}
          >
            ▶︎ Run
          </button>
          <select
            id="screens"
            aria-label="Play it on"
            value={screen}
            onChange={({ currentTarget }) => setScreen(currentTarget.value)}
          >
            <option value={OWN_SCREEN}>Own screen</option>
            <BoardOptions />
          </select>
          <PushGame game={isCurrent ? ran.game : undefined} />
          <span class="hint roomy">
            <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs · <kbd>Ctrl</kbd>+<kbd>Space</kbd> suggests ·{' '}
            <kbd>Esc</kbd> leaves
          </span>
        </div>
        <Editor work={work} outcome={latest} />
        <Problems id="problems" marks={latest?.marks ?? []} />
        <p class="hint building">
          {doing && <progress aria-label={doing} value={share} key={share === undefined} />}
          <span id="build-status" role="status">
            {doing ? `${doing}…` : idle}
          </span>
          <span id="room" class="roomy">
            {isCurrent && !doing && ran.room[1]}
          </span>
        </p>
      </div>
    </Layout>
  );
}
