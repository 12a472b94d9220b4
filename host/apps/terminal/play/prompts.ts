// Pages that wait for an answer. Each gives undefined if the player leaves with Esc.
import { Button } from '../../../../assembly/console/abi.js';
import { objectionTo } from '../../../common/errors.js';
import { graphemes } from '../../../common/width.js';
import type { TerminalEvent } from '../events.js';
import { isCharacter, type Key } from '../keys.js';
import type { Session } from '../session.js';
import { drawPage, type Line } from '../view/card.js';
import { ACCENT, PROBLEM, QUIET, STRONG } from '../view/theme.js';
import { buttonFor } from './controls.js';

const LONGEST_ANSWER = 64;

type Entry = Extract<TerminalEvent, { type: 'key' | 'paste' }>;

async function readEntry(session: Session, page: Line[]): Promise<Entry> {
  for (;;) {
    session.paint((canvas) => drawPage(canvas, page));
    const event = await session.next();
    if (event.type === 'key' || event.type === 'paste') return event;
  }
}

async function readKey(session: Session, page: Line[]): Promise<Key> {
  for (;;) {
    const entry = await readEntry(session, page);
    if (entry.type === 'key') return entry.key;
  }
}

function extend(answer: string, text: string): string {
  return [...(answer + text)].slice(0, LONGEST_ANSWER).join('');
}

/** Says whether the player goes on. */
export async function showPage(session: Session, page: Line[]): Promise<boolean> {
  const hint = { text: 'Press any key to go on, or Esc to leave.', style: QUIET };
  return buttonFor(await readKey(session, [...page, '', hint])) !== Button.Quit;
}

export interface Menu {
  heading: Line[];
  items: string[];
  /** Throws a `UsageError` to explain why this item cannot be had. */
  check(index: number): void;
}

export async function choose(
  session: Session,
  { heading, items, check }: Menu,
): Promise<number | undefined> {
  const hint = `Arrows and Enter, or 1 to ${items.length}, choose. Esc leaves.`;
  let chosen = 0;
  let problem: string | undefined;
  for (;;) {
    const key = await readKey(session, [
      ...heading,
      ...items.map((item, index) =>
        index === chosen
          ? { text: `> ${index + 1} ${item}`, style: ACCENT }
          : `  ${index + 1} ${item}`,
      ),
      '',
      problem ? { text: problem, style: PROBLEM } : { text: hint, style: QUIET },
    ]);
    const button = buttonFor(key);
    const isNumber = Number(key) >= 1 && Number(key) <= items.length;
    problem = undefined;
    if (button === Button.Quit) return undefined;
    if (button === Button.Up) chosen = (chosen + items.length - 1) % items.length;
    if (button === Button.Down) chosen = (chosen + 1) % items.length;
    if (isNumber) chosen = Number(key) - 1;
    if (isNumber || key === 'enter' || key === ' ') {
      problem = objectionTo(() => check(chosen));
      if (!problem) return chosen;
    }
  }
}

export interface Question {
  prompt: string;
  /** What Enter alone gives. */
  fallback: string;
  /** Throws a `UsageError` to explain a bad answer, which is then asked for again. */
  check?(answer: string): void;
}

export type Asker = (question: Question) => Promise<string | undefined>;

export async function ask(
  session: Session,
  heading: Line[],
  { prompt, fallback, check }: Question,
): Promise<string | undefined> {
  let typed = '';
  let problem: string | undefined;
  for (;;) {
    const entry = await readEntry(session, [
      ...heading,
      `${prompt} (Enter for ${fallback})`,
      { text: `> ${typed}█`, style: STRONG },
      '',
      { text: problem ?? '', style: PROBLEM },
    ]);
    if (entry.type === 'paste') {
      typed = extend(typed, entry.text.split('\n')[0]);
      continue;
    }
    const key = entry.typed;
    if (key === 'escape') return undefined;
    if (key === 'backspace') typed = graphemes(typed).slice(0, -1).join('');
    if (key === 'ctrl-u') typed = '';
    if (isCharacter(key)) typed = extend(typed, key);
    if (key === 'enter') {
      const answer = typed.trim() || fallback;
      problem = objectionTo(() => check?.(answer));
      if (!problem) return answer;
      typed = '';
    }
  }
}
