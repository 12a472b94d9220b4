import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Report, ScoreWord, Stage, Status } from '../../../assembly/snake/abi.js';
import { formatSave, parseSave } from '../../../host/apps/web/page/storage/snake-save.js';
import { loadGame } from '../../../host/node/assets.js';
import { releasedFile } from '../../released/files.js';
import { ownGame } from '../../support/own-games.js';
import { statusIn } from '../../support/status.js';
import { settle, SharedStorage, Tab } from './tabs.js';

const snake = loadGame();
const SAVE = 'save.test';
/** The place of each in the menu and the save, its first value, and how many it has. */
const SETTINGS = [
  { at: 1, first: 5, choices: 11 },
  { at: 4, first: 3, choices: 8 },
  { at: 5, first: 1, choices: 2 },
];
const [SPEED, LIGHT] = SETTINGS;

async function openTabs(count: number, shared = new SharedStorage()) {
  const tabs: Tab[] = [];
  while (tabs.length < count) tabs.push(await Tab.open(shared));
  return { shared, tabs };
}

async function twoSnakes() {
  const { shared, tabs } = await openTabs(2);
  const [first, second] = tabs.map((tab) => tab.switchOn(snake));
  return { shared, first, second };
}

function savedIn(shared: SharedStorage) {
  const save = parseSave(Uint8Array.from(Buffer.from(shared.get(SAVE)!, 'base64')));
  if (typeof save === 'string') throw new Error(`The save is ${save}.`);
  return { ...save, points: save.scores.map((words) => words[ScoreWord.Points]) };
}

const isIn = (tab: Tab, status: Status) =>
  tab.word(Report.Stage) === Stage.Game && tab.word(Report.Status) === status;

function toTitle(tab: Tab) {
  for (let presses = 0; tab.word(Report.Stage) !== Stage.Title; presses++) {
    expect(presses).toBeLessThan(20);
    tab.run(700).press(tab.word(Report.Stage) === Stage.Initials ? Button.A : Button.B);
  }
  return tab;
}

/** Starts or resumes a game, and heads for the food until it has eaten or crashed. */
function eat(tab: Tab) {
  if (isIn(tab, Status.Paused)) tab.press(Button.A);
  else if (!isIn(tab, Status.Playing)) toTitle(tab).press(Button.A, Button.Up);
  const [score, row] = [tab.word(Report.Score), tab.word(Report.Width) + 2];
  const distance = (a: number, b: number) =>
    Math.abs((a % row) - (b % row)) + Math.abs(Math.floor(a / row) - Math.floor(b / row));
  const isInside = (cell: number) =>
    [cell % row, Math.floor(cell / row)].every((at) => at % (row - 1));
  const strides = [-row, 1, row, -1];
  const body = [4, 3, 2, 1].map((back) => tab.word(Report.Head) - back);
  while (isIn(tab, Status.Playing) && tab.word(Report.Score) === score) {
    const [head, food, steps] = [Report.Head, Report.Food, Report.Steps].map((at) => tab.word(at));
    const [stride] = strides
      .filter((stride) => isInside(head + stride) && !body.slice(-4).includes(head + stride))
      .sort((a, b) => distance(head + a, food) - distance(head + b, food));
    if (steps && stride) tab.press(Button.Up + strides.indexOf(stride));
    while (isIn(tab, Status.Playing) && tab.word(Report.Steps) === steps) tab.run(40);
    body.push(head);
  }
  return tab;
}

function crash(tab: Tab) {
  while (isIn(tab, Status.Playing)) tab.run(200);
  return tab.word(Report.Score);
}

function raise(tab: Tab, { at }: { at: number }) {
  toTitle(tab).press(...Array<Button>(at + 1).fill(Button.Down), Button.Right, Button.Quit);
}

/** Ends each in turn, and gives their seeds. */
function pausedGamesOf(tab: Tab) {
  const seeds = [];
  while (isIn(tab.switchOn(snake), Status.Paused)) {
    expect(seeds.push(tab.word(Report.Seed))).toBeLessThan(50);
    tab.press(Button.Quit);
  }
  return seeds;
}

describe("a Snake's save", () => {
  it('is read and written as the release wrote it', () => {
    const items = JSON.parse(String(releasedFile('browser-items.json')));
    const bytes = Uint8Array.from(Buffer.from(items['pocket-snake.save.max7219-8x8'], 'base64'));
    const save = parseSave(bytes);
    expect(typeof save !== 'string' && formatSave(save)).toEqual(bytes);
  });

  it.each([false, true])('survives any order of events in three tabs (lag: %s)', async (lags) => {
    const { shared, tabs } = await openTabs(3);
    const acts = fc.constantFrom('eat', 'eat', 'pause', 'crash', 'set', 'hear', 'hear', 'reopen');
    const events = fc.array(fc.tuple(fc.nat(2), acts), { minLength: 10, maxLength: 30 });
    const met = { scores: 0, paused: 0 };
    const property = fc.property(events, (events) => {
      shared.seeds = 0;
      shared.lags = lags;
      tabs[0].focus().page.listItems('').forEach(tabs[0].page.removeItem);
      settle(...tabs);
      tabs.forEach((tab) => tab.switchOn(snake));
      const values = SETTINGS.map(({ first }) => first);
      const scores = new Map<string, number>();
      const paused = new Set<number>();
      const note = (tab: Tab) => {
        const [seed, score] = [tab.word(Report.Seed), tab.word(Report.Score)];
        if (isIn(tab, Status.Paused)) paused.add(seed);
        if (tab.word(Report.Stage) !== Stage.Finale) return;
        paused.delete(seed);
        if (score) scores.set(`${seed} ${score}`, score);
      };
      const pause = (tab: Tab) => isIn(tab, Status.Playing) && note(tab.press(Button.A));
      for (const [which, act] of events) {
        const tab = tabs[which];
        if (act === 'hear') tab.hear();
        else if (act === 'eat') note(eat(tab));
        else if (act === 'pause' || act === 'reopen') pause(tab);
        else if (act === 'crash' && isIn(tab, Status.Playing)) {
          while (isIn(tab, Status.Playing)) tab.run(40);
          note(tab);
        } else if (act === 'set' && tab.word(Report.Stage) !== Stage.Game) {
          raise(tab, SETTINGS[which]);
          values[which] = (values[which] + 1) % SETTINGS[which].choices;
        }
        if (act === 'reopen') tab.switchOn(snake);
      }
      tabs.forEach(pause);
      tabs.forEach((tab) => tab.press(Button.Suspend).run(2000));
      settle(...tabs);
      tabs.forEach((tab) => tab.switchOff());
      settle(...tabs);
      met.scores += scores.size;
      met.paused += paused.size;
      if (!shared.get(SAVE)) return expect(scores.size + paused.size).toBe(0);

      const { points, settings } = savedIn(shared);
      const best = (all: number[]) => all.sort((a, b) => b - a).slice(0, 5);
      expect(best(points)).toEqual(best([...scores.values()]));
      // Two writes at one instant cannot be told from a setting that was changed back.
      if (!lags) expect(SETTINGS.map(({ at }) => settings[at])).toEqual(values);
      expect(pausedGamesOf(tabs[0])).toEqual(expect.arrayContaining([...paused]));
      tabs[0].switchOff();
    });
    fc.assert(property, { numRuns: 30 });
    expect(Math.min(met.scores, met.paused)).toBeGreaterThan(15);
  });

  it("keeps each tab's paused game, says so, and offers each once", async () => {
    const { first, second } = await twoSnakes();
    const seeds = [first, second].map((tab) => eat(tab).press(Button.A).word(Report.Seed));
    settle(first, second);
    expect([first, second].map((tab) => tab.word(Report.Seed))).toEqual(seeds);
    expect(first.problems).toMatch(/^Another paused game/);
    second.switchOff();
    expect(pausedGamesOf(first)).toEqual(seeds.reverse());
    expect(first.problems).toBe('');
  });

  it("gives a tab at rest another's settings, and one in play its scores", async () => {
    const { shared, first, second } = await twoSnakes();
    const usualMs = eat(first).word(Report.StepMs);
    raise(second, SPEED);
    crash(eat(second));
    settle(first, second);
    expect(isIn(first, Status.Playing)).toBe(true);
    expect(first.press(Button.None).word(Report.ScoreCount)).toBe(1);
    crash(first);
    expect(toTitle(first).press(Button.A).word(Report.StepMs)).toBe(usualMs - 30);
    expect(savedIn(shared).points).toHaveLength(2);
  });

  it('follows a paused game that another tab plays on', async () => {
    const { first, second } = await twoSnakes();
    eat(first).press(Button.A);
    second.switchOn(snake);
    first.press(Button.A, Button.Quit);
    settle(first, second);
    expect(second.word(Report.Stage)).toBe(Stage.Title);
    expect(pausedGamesOf(second)).toEqual([]);
  });

  it('is merged once there is room, and warns until then', async () => {
    const { shared, first, second } = await twoSnakes();
    shared.isFull = true;
    raise(first, SPEED);
    const score = crash(eat(first));
    eat(first).press(Button.A);
    expect(first.run(10_000).problems).toMatch(/full/);
    shared.isFull = false;
    raise(second, LIGHT);
    first.run(first.page.RETRY_MS);
    expect(first.problems).toBe('');
    const { points, settings, game } = savedIn(shared);
    expect([points, settings[SPEED.at], settings[LIGHT.at]]).toEqual([[score], 6, 4]);
    expect(game).not.toHaveLength(0);
  });

  it('is set aside if it is damaged', async () => {
    const { shared, first } = await twoSnakes();
    shared.put(SAVE, '?');
    expect(first.switchOn(snake).problems).toMatch(/set aside/);
    raise(first, SPEED);
    expect([shared.get(`${SAVE}.damaged-1`), first.problems]).toEqual(['?', '']);
  });

  it.each([
    ['newer', btoa('SNK\x02'), false],
    ['no room', '?', true],
  ])(
    'is left alone, with a warning while the board is in play: %s',
    async (words, text, isFull) => {
      const { shared, first } = await twoSnakes();
      shared.put(SAVE, text);
      shared.isFull = isFull;
      crash(eat(first.switchOn(snake)));
      expect(eat(first).problems).toContain(words);
      expect([first.switchOff().problems, shared.get(SAVE)]).toEqual(['', text]);
    },
  );
});

it("another game's save is followed by an idle tab, and not replaced by one that is behind", async () => {
  const game = await ownGame(`
    import { Button, buttons, saved, screen } from 'pocket-snake/kit';
    let hasStarted = false;
    export function update(): void {
      if (!hasStarted) saved.set('starts', saved.get('starts') + 1);
      hasStarted = true;
      if (buttons.pressed(Button.Up)) saved.set('presses', saved.get('presses') + 1);
      screen.status = saved.get('presses').toString();
    }
  `);
  const pressesIn = (tab: Tab) => statusIn(tab.run(100).report, { A: 'A', B: 'B' });
  const { tabs } = await openTabs(2);
  const [first, second] = tabs.map((tab) => tab.switchOn(game).run(100));
  for (const tab of tabs) {
    settle(first, second);
    tab.run(100);
  }
  first.press(Button.Up).run(100);
  settle(first, second);
  expect([pressesIn(second), second.problems]).toEqual(['1', '']);
  second.press(Button.Up).run(100);
  settle(first, second);
  first.press(Button.Up, Button.Up).run(100);
  expect(first.problems).toMatch(/^Another tab has saved/);
  expect([pressesIn(first.switchOn(game)), first.problems]).toEqual(['2', '']);
});

describe("the window's scores", () => {
  const KEY = { mode: 'classic', width: 8, height: 8 };
  const entry = (score: number) => ({ score, date: new Date(score).toISOString() });
  const scoresIn = (shared: SharedStorage) =>
    JSON.parse(shared.get('scores')!).tables[0].entries.map(
      ({ score }: { score: number }) => score,
    );

  it('are all kept when two tabs write at one instant, until the site is cleared', async () => {
    const { shared, tabs } = await openTabs(2);
    shared.lags = true;
    tabs.forEach((tab, index) => new (tab.focus().page.BrowserScores)().add(KEY, entry(index + 1)));
    settle(...tabs);
    expect(scoresIn(shared)).toEqual([2, 1]);
    shared.put('scores');
    settle(...tabs);
    expect(shared.get('scores')).toBeUndefined();
  });

  it.each(['isFull', 'isForbidden'] as const)('are not kept while storage %s', async (cause) => {
    const shared = Object.assign(new SharedStorage(), { [cause]: true });
    const tab = await Tab.open(shared);
    const scores = new tab.page.BrowserScores();
    expect([scores.add(KEY, entry(1)), scores.add(KEY, entry(2))]).toEqual([1, 1]);
    expect(tab.run(60_000).problems).toMatch(/until you leave/);
    expect(scores.isKept).toBe(false);
    shared[cause] = false;
    tab.run(tab.page.RETRY_MS);
    expect([tab.problems, scores.isKept, scoresIn(shared)]).toEqual(['', true, [2, 1]]);
  });

  it('wait behind damaged ones until there is room to set those aside', async () => {
    const shared = Object.assign(new SharedStorage(), { isFull: true });
    shared.put('scores', '{');
    const tab = await Tab.open(shared);
    const scores = new tab.page.BrowserScores();
    scores.add(KEY, entry(1));
    expect(tab.run(60_000).problems).toMatch(/no room/);
    shared.isFull = false;
    tab.run(tab.page.RETRY_MS);
    expect([tab.problems, shared.get('scores.damaged-1'), scoresIn(shared)]).toEqual([
      '',
      '{',
      [1],
    ]);
  });

  it('are set aside if damaged, and left alone if newer', async () => {
    const shared = new SharedStorage();
    shared.put('scores', '{');
    const tab = await Tab.open(shared);
    const scores = new tab.page.BrowserScores();
    expect([scores.isKept, shared.get('scores.damaged-1')]).toEqual([true, '{']);
    expect(tab.problems).toMatch(/set aside/);
    scores.add(KEY, entry(1));
    expect(tab.problems).toBe('');
    shared.put('scores', '{"version":3}');
    scores.add(KEY, entry(2));
    expect([scores.isKept, shared.get('scores')]).toEqual([false, '{"version":3}']);
    expect(tab.problems).toMatch(/newer/);
    shared.put('scores');
    settle(tab);
    expect([tab.problems, scoresIn(shared)]).toEqual(['', [2, 1]]);
  });
});
