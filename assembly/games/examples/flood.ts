// A board that changes: water rises from the bottom, ever faster, and each food drains a row.
import { addMode, addThing, Blink, board, food, game, snake } from 'pocket-snake/mode';

const water = addThing({
  name: 'water',
  colour: 0x1080ff,
  glyph: '~~',
  blink: Blink.Never,
  solid: true,
});

// Written with a point, so that it can hold fractions.
let depth = 0.0;

addMode({
  name: 'flood',
  about: 'The water is rising. Eat to drain it',
  stepMs: 220,
  foodValue: 5,

  onEat: (thing) => {
    if (thing != food) return;
    depth = Math.max(0, depth - 1);
    game.stepMs *= 0.97;
    snake.grow(1);
  },

  onStep: () => {
    depth += 0.05 + game.steps / 10000.0;
    const surface = board.height - Math.floor(depth);
    if (snake.y >= surface) game.lose('Glug glug glug.');

    // Only the rows by the surface can have changed.
    for (let y = surface - 1; y <= surface + 1; y++) {
      for (let x = 0; x < board.width; x++) {
        const here = board.at(x, y);
        if (y < surface && here == water) board.remove(x, y);
        if (y >= surface && here == food) board.remove(x, y);
        if (y >= surface) board.put(water, x, y);
      }
    }
  },

  status: () => `Depth ${Math.floor(depth)}`,
});
