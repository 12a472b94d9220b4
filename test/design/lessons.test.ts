// What the lesson and the reference show is compiled and played.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import { Move } from '../../assembly/snake/abi.js';
import { Machine } from '../../host/console/machine.js';
import { ROOT } from '../../host/node/assets.js';
import { completeSetup } from '../../host/snake/choices.js';
import { Core } from '../../host/snake/core.js';
import { parseMoves } from '../../host/snake/moves.js';
import { snakeWithMode } from '../support/modules.js';
import { ownGame } from '../support/own-games.js';
import { toward } from '../support/steering.js';

const [LESSON, REFERENCE] = ['changing-the-game', 'reference'].map((name) =>
  readFileSync(join(ROOT, `docs/${name}.md`), 'utf8'),
);
const blocksOf = (kind: string) =>
  [...(LESSON + REFERENCE).matchAll(new RegExp(`^\`\`\`${kind}\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, text]) => text,
  );
const EXAMPLES = blocksOf('ts');
const [RUSH] = EXAMPLES;

it.each(EXAMPLES.map((source, index) => [index + 1, source] as const))(
  'example %i plays',
  async (_, source) => {
    const machine = new Machine(await ownGame(source), {
      width: 16,
      height: 16,
      surface: Surface.Colour,
    });
    const presses = [Button.A, Button.Up, Button.Left, Button.Down, Button.Right];
    const pictures = new Set<string>();
    for (let now = 0; now < 20_000; now += 20) {
      const button = now % 500 ? Button.None : presses[(now / 500) % presses.length];
      machine.tick(now, button, 1 << button);
      pictures.add(machine.picture().inks.join());
    }
    expect(pictures.size).toBeGreaterThan(3);
  },
);

describe('the lesson', () => {
  it('takes its things to try, and its log', async () => {
    const tried = (start: string) => new RegExp(`\`(${start}[^\`]*)\``).exec(LESSON)![1];
    const source = RUSH.replace('snake }', 'snake, wall }')
      .replace(
        'stepsLeft -= 1;',
        `$& ${tried('console.log')} if (stepsLeft < 57) ${tried('game.win')};`,
      )
      .replace('board.place(gold);', `$& ${tried('board.place')}; ${tried('game.stepMs')};`);
    const log: string[] = [];
    const core = new Core(await ownGame(source), { log: (line) => log.push(line) });
    core.newGame(completeSetup(core, { seed: 1 }));
    for (const move of parseMoves('.....')) core.move(move);
    expect(log).toEqual(['left 59', 'left 58', 'left 57', 'left 56']);
    expect(core.state()).toMatchObject({ status: 'won', words: 'Rich!', stepMs: 190 });
    expect(core.state().walls).toHaveLength(1);
  });

  it('has a stock mode whose number is part of a paused game', async () => {
    const game = await snakeWithMode(blocksOf('typescript')[0]);
    const [core, next] = [1, 2].map(
      () => new Core(game, { width: 8, height: 8, surface: Surface.Grey }),
    );
    const eatPlum = (player: Core) => {
      const { score, things } = player.state();
      const [plum] = things!.plum;
      while (`${player.state().snake[0]}` !== `${plum}` && player.summary().status === 'playing')
        for (const move of [toward(player.state(), plum), Move.Step]) player.move(move);
      return player.summary().score - score;
    };
    core.newGame(completeSetup(core, { mode: 'plums', seed: 1 }));
    expect(eatPlum(core)).toBe(2);
    core.move(Move.Pause);
    next.restore(core.takeChanges().save!);
    next.move(Move.Pause);
    expect(eatPlum(next)).toBe(3);
  });

  it('shows the message that its mistake gives', async () => {
    const { message } = await ownGame(RUSH.replace('grow', 'grw')).catch((error) => error);
    expect(`${message}\n`).toBe(blocksOf('text')[0]);
  });
});

it.each([['assembly/snake/mode.ts'], ['assembly/console/kit.ts']])(
  'the reference names all that %s offers',
  (file) => {
    const source = readFileSync(join(ROOT, file), 'utf8');
    const names = [
      ...source.matchAll(
        /^(?:export (?:function|const)| {2}static(?: [gs]et)?) (\w+)|^ {2}(\w+):.* = /gm,
      ),
    ];
    expect(names.length).toBeGreaterThan(10);
    const missing = names
      .map(([, one, other]) => one ?? other)
      .filter((name) => !new RegExp(`[\`.]${name}\\b`).test(REFERENCE));
    expect(missing).toEqual([]);
  },
);
