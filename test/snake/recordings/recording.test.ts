import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { openGame } from '../../../host/console/game.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup, type GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { formatRecording, parseRecording } from '../../../host/snake/recordings/recording.js';
import { editedGame } from '../../support/modules.js';

const MODES = ['classic', 'rainbow', 'rocks', 'wrap'];
const game = loadGame();
const RELEASED = readFileSync(new URL('format-1.json', import.meta.url), 'utf8');

function record(choices: GameChoices, presses: [afterMs: number, Button][]) {
  const core = new Core(game);
  const recorder = new Recorder(game, core);
  core.newGame(completeSetup(core, choices));
  recorder.observe(0);
  let now = 0;
  for (const [afterMs, button] of presses) {
    core.tick((now += afterMs), button);
    recorder.observe(now);
  }
  return { core, text: formatRecording(recorder.recording()!) };
}

function play(text: string, module = game) {
  return new Playback(module, parseRecording(text, 'game.json'));
}

describe('a recording', () => {
  it('of any game in real time ends in the same state', () => {
    const buttons = [
      0,
      0,
      0,
      0,
      Button.Up,
      Button.Down,
      Button.Left,
      Button.Right,
      Button.TurnLeft,
      Button.Faster,
      Button.Pause,
    ];
    const presses = fc.array(fc.tuple(fc.nat(300), fc.constantFrom(...buttons)), { size: 'large' });
    const level = fc.constantFrom(undefined, { name: 'box', rows: ['.....', '.#@.$', '.....'] });
    fc.assert(
      fc.property(
        fc.constantFrom(...MODES),
        fc.nat(),
        level,
        presses,
        (mode, seed, level, presses) => {
          const { core, text } = record({ mode, seed, level }, presses);
          const playback = play(text);
          playback.seek(Infinity);
          expect(playback.core.state()).toEqual(core.state());
        },
      ),
    );
  });

  it('keeps the pace of dashes, and steps both ways', () => {
    const playback = play(
      record({ mode: 'rainbow', seed: 1 }, [
        [500, Button.Up],
        [100, 0],
        [30, Button.Left],
      ]).text,
    );
    const delays = [];
    for (; !playback.isOver; playback.advance()) delays.push(playback.delayMs);
    expect(delays).toEqual([100, 100, 30]);
    playback.seek(1);
    expect(playback.core.state().snake[0]).toEqual([20, 14]);
  });

  it('keeps the pace of dashes after going back', () => {
    const playback = play(
      record({ mode: 'rainbow', seed: 1 }, [
        [500, Button.Up],
        [20, Button.Left],
        [30, Button.Up],
      ]).text,
    );
    playback.seek(Infinity);
    playback.seek(1);
    const delays = [];
    for (; !playback.isOver; playback.advance()) delays.push(playback.delayMs);
    expect(delays).toEqual([20, 30]);
  });

  it('of format 1 plays', () => {
    const playback = play(RELEASED);
    playback.seek(Infinity);
    expect(playback.core.summary()).toMatchObject({ mode: 'wrap', status: 'quit', steps: 200 });
  });

  it('of format 1 plays on its own rows, whatever its level file is read as', () => {
    const lines = readFileSync(new URL('format-1-levels.jsonl', import.meta.url), 'utf8');
    const ends = lines
      .trim()
      .split('\n')
      .map((text) => {
        const playback = play(text);
        playback.seek(Infinity);
        return playback.core.state();
      });
    expect(ends).toMatchObject([
      { width: 9, height: 5, snake: [[5, 3]] },
      { width: 9, height: 5, snake: [[7, 3]] },
      { width: 3, height: 2, snake: [[1, 1]] },
    ]);
  });

  it('is written again as it was read', () => {
    const { text } = record({ mode: 'rainbow', seed: 1 }, [[500, Button.Up]]);
    expect(JSON.parse(formatRecording(parseRecording(text, 'a')))).toEqual(JSON.parse(text));
  });

  it('is named as cut off wherever it is cut', () => {
    for (let end = 1; end < RELEASED.trimEnd().length; end++)
      expect(() => play(RELEASED.slice(0, end))).toThrow('cut off');
  });

  it.each([
    ['', 'is empty'],
    ['GIF89a', 'not a Pocket Snake recording'],
    ['{"name":"something else"}', 'not a Pocket Snake recording'],
    [RELEASED.replace('"version":1', '"version":3'), 'version 3'],
    [RELEASED.replace('"wrap"', '"warp"'), 'no mode "warp"'],
    [RELEASED.replace('"moves":"', '"moves":"X'), '"X" is not a move'],
    [RELEASED.replace('"moves":"', '"moves":"99999999999999.'), 'more than'],
    [RELEASED.replace('"moves":"', '"moves":"U.'), 'does not play out the same'],
  ])('is refused with the cause (%#)', (text, cause) => {
    expect(() => play(text)).toThrow(cause);
  });

  it('is refused by a build with other rules, and played by one that only looks different', async () => {
    const build = async (file: string, from: string, to: string) =>
      openGame(
        await editedGame(file, (source) => source.replace(from, to), '--optimizeLevel', '0'),
      );
    const otherRules = await build(
      'snake/modes/4-wrap.ts',
      'FOODS_PER_BONUS = 5',
      'FOODS_PER_BONUS = 4',
    );
    expect(() => play(RELEASED, otherRules)).toThrow('different build');
    expect(
      play(RELEASED, await build('snake/rules/things.ts', '0x10c890', '0x123456')).position,
    ).toBe(0);
  });
});
