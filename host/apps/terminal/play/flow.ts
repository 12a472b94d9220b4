// From the first screen to the last: choosing a mode, its opening screens, and then its games.
import { completeSetup, type GameChoices } from '../../../snake/choices.js';
import type { Core } from '../../../snake/core.js';
import { MODE_NAMES, type ModeName } from '../../../snake/names.js';
import { ScoreKeeper } from '../../../snake/scores/keeper.js';
import { parseSize } from '../../../snake/settings.js';
import type { Summary } from '../../../snake/state.js';
import { MODE_BLURBS } from '../../../snake/wording.js';
import type { Session } from '../session.js';
import { playGames } from './loop.js';
import { heading, HELP, WELCOME } from './pages.js';
import { ask, type Asker, choose, showPage } from './prompts.js';

export interface PlayChoices extends GameChoices {
  name?: string;
}

export interface PlayResult {
  /** Of the last game. */
  summary: Summary;
  name?: string;
}

function start(core: Core, choices: GameChoices): void {
  core.newGame(completeSetup(core, choices));
}

async function chooseMode(
  session: Session,
  core: Core,
  choices: GameChoices,
): Promise<ModeName | undefined> {
  const chosen = await choose(session, {
    heading: heading('Choose a mode'),
    items: MODE_NAMES.map((mode) => mode.padEnd(9) + MODE_BLURBS[mode]),
    check: (index) => start(core, { ...choices, mode: MODE_NAMES[index] }),
  });
  return chosen === undefined ? undefined : MODE_NAMES[chosen];
}

export async function askSizeAndName(
  put: Asker,
  core: Core,
  choices: PlayChoices,
): Promise<PlayChoices | undefined> {
  let { size, name } = choices;
  if (!size && !choices.level) {
    const { width, height } = completeSetup(core, choices);
    const answer = await put({
      prompt: 'Board size, as width x height',
      fallback: `${width}x${height}`,
      check: (text) => start(core, { ...choices, size: parseSize(text) }),
    });
    if (answer === undefined) return undefined;
    size = parseSize(answer);
  }
  name ??= await put({ prompt: 'Your name', fallback: 'Player' });
  return name === undefined ? undefined : { ...choices, size, name };
}

async function showOpening(
  session: Session,
  core: Core,
  choices: PlayChoices,
): Promise<PlayChoices | undefined> {
  if (choices.mode === 'rocks') {
    return askSizeAndName((question) => ask(session, heading('Rocks'), question), core, choices);
  }
  if (choices.mode !== 'classic') return choices;
  const goesOn = (await showPage(session, WELCOME)) && (await showPage(session, HELP));
  return goesOn ? choices : undefined;
}

/** Gives undefined if the player left before any game. */
export async function playOnScreen(
  session: Session,
  core: Core,
  given: PlayChoices,
  scores = new ScoreKeeper(),
  observe?: () => void,
): Promise<PlayResult | undefined> {
  const mode = given.mode ?? (await chooseMode(session, core, given));
  const choices = mode && (await showOpening(session, core, { ...given, mode }));
  if (!choices) return undefined;
  start(core, choices);
  await playGames(session, core, scores, { ...choices, observe });
  return { summary: core.summary(), name: choices.name };
}
