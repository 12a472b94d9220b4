// snake.wasm here is the module that the first release built. It has no description.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import { Move } from '../../assembly/snake/abi.js';
import { colourOfInk } from '../../host/console/picture.js';
import { loadGame } from '../../host/node/assets.js';
import { completeSetup } from '../../host/snake/choices.js';
import { Core } from '../../host/snake/core.js';
import { RELEASED_SNAKE, snakeOf } from '../../host/snake/description.js';
import { releasedGame } from './files.js';

const games = [releasedGame(), loadGame()];
const side = fc.integer({ min: 4, max: 18 });

test.each(RELEASED_SNAKE.modes.map(({ name }) => name))('%s gives the same games', (mode) => {
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const [then, now] = games.map((game) => {
        const core = new Core(game);
        core.newGame(completeSetup(core, { mode, size: { width, height }, seed, autopilot: true }));
        return Array.from({ length: 20 }, () => {
          for (let step = 0; step < 60; step++) core.move(Move.Step);
          return core.state();
        });
      });
      expect(now).toEqual(then);
    }),
    { numRuns: 25 },
  );
});

test.each([Surface.OnOff, Surface.Grey, Surface.Colour])(
  'surface %i shows, sounds and saves the same for any presses',
  (surface) => {
    const press = fc.tuple(fc.nat(Button.Suspend), fc.nat(900), fc.boolean());
    fc.assert(
      fc.property(fc.array(press, { minLength: 150, maxLength: 150 }), (presses) => {
        const [then, now] = games.map((game) => {
          const core = new Core(game, { width: 8, height: 8, surface });
          let time = 0;
          return presses.map(([button, ms, isHeld]) => {
            for (const end = time + ms; time < end; time += 10) core.tick(time);
            core.tick(time, button, isHeld ? 1 << button : 0);
            const picture = core.picture();
            const { tone, save } = core.takeChanges();
            const colours = [...picture.inks].map((ink) => colourOfInk(picture, ink)).join();
            return { colours, tone, saved: save?.length, scores: core.scores() };
          });
        });
        expect(now).toEqual(then);
      }),
      { numRuns: 10 },
    );
  },
);

test('the stock game describes its first modes as hosts describe the released one', () => {
  const { modes } = snakeOf(loadGame())!;
  expect(modes.slice(0, RELEASED_SNAKE.modes.length)).toEqual(RELEASED_SNAKE.modes);
});
