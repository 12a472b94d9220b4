// From the first screen to the last: choosing a mode, its opening screens, and then its games.
import { widthOf } from '../../../common/width.js';
import { chosenMode, completeSetup, type GameChoices } from '../../../snake/choices.js';
import type { Core } from '../../../snake/core.js';
import { ScoreKeeper } from '../../../snake/scores/keeper.js';
import { parseSize } from '../../../snake/settings.js';
import type { Summary } from '../../../snake/state.js';
import type { Session } from '../session.js';
import { playGames } from './loop.js';
import { heading, helpPage, welcomePage } from './pages.js';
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
): Promise<string | undefined> {
  const { modes, usualMode } = core.snake;
  const column = Math.max(...modes.map(({ name }) => widthOf(name))) + 2;
  const chosen = await choose(session, {
    heading: heading(core.snake, 'Choose a mode'),
    items: modes.map(({ name, about }) => name + ' '.repeat(column - widthOf(name)) + about),
    first: modes.indexOf(usualMode),
    check: (index) => start(core, { ...choices, mode: modes[index].name }),
  });
  return chosen === undefined ? undefined : modes[chosen].name;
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
  const mode = chosenMode(core, choices);
  if (mode.hasIntroduction) {
    for (const page of [welcomePage(core.snake, mode), helpPage(core, mode)])
      if (!(await showPage(session, page))) return undefined;
  }
  if (!mode.asksPlayer) return choices;
  const top = heading(
    core.snake,
    mode.name.replace(/^./u, (first) => first.toUpperCase()),
  );
  return askSizeAndName((question) => ask(session, top, question), core, choices);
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
  const choices = mode !== undefined && (await showOpening(session, core, { ...given, mode }));
  if (!choices) return undefined;
  start(core, choices);
  await playGames(session, core, scores, { ...choices, observe });
  return { summary: core.summary(), name: choices.name };
}
