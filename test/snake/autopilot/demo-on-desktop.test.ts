import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Pilot } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { RecordingFiles } from '../../../host/node/storage/recording-files.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import { Core } from '../../../host/snake/core.js';
import { ScoreKeeper } from '../../../host/snake/scores/keeper.js';

/** Makes each press at its time, and then leaves the handheld alone until a demo has won. */
function leaveToDemo(presses: [number, Button][], follow: (core: Core) => () => void) {
  const core = new Core(loadGame(), { width: 8, height: 8, surface: Surface.OnOff });
  const afterTick = follow(core);
  for (let now = 0; now < 150_000 && core.summary().status !== 'won'; now += 10) {
    core.tick(now, presses.find(([at]) => at === now)?.[1]);
    afterTick();
  }
  expect(core.summary()).toMatchObject({ pilot: Pilot.Demo, status: 'won' });
}

// prettier-ignore
describe.each<[string, [number, Button][]]>([
  ['an untouched title', []],
  ['a board that was left before its first move', [[100, Button.A], [200, Button.B]]],
  ['a demo that was interrupted', [[15_000, Button.B]]],
])('the demo that follows %s', (_, presses) => {
  it('sets no score', () => {
    const file = new ScoreFile(dataFolder(), () => {});
    const keeper = new ScoreKeeper(file);
    leaveToDemo(presses, (core) => () => keeper.follow(core.summary()));
    expect([file.read(), keeper.best]).toEqual([[], 0]);
  });

  it('writes no recording', () => {
    const destination = { path: join(dataFolder(), 'game.json'), tell() {} };
    leaveToDemo(presses, (core) => new RecordingFiles(loadGame(), core, destination).observe);
    expect(readdirSync(dataFolder())).toEqual([]);
  });
});
