// A Snake mode of your own. Run `snake dev` here, change something, and save.
import { addMode, addThing, board, food, game, play, snake } from 'pocket-snake/mode';

const poison = addThing({ name: 'poison', colour: 0xb040ff, glyph: 'x' });

// A number up here starts afresh with each game, and a handheld saves it when you pause.
let sips = 0;

addMode({
  name: 'poison',
  about: 'Purple drops make you shrink',
  stepMs: 180,
  foodValue: 10,

  onStart: () => {
    board.place(poison);
  },

  onEat: (thing) => {
    if (thing == food) board.place(poison);
    if (thing == poison) {
      sips += 1;
      play('E5 C5 A4');
      if (snake.length <= 3) game.lose('Poisoned!');
      snake.shrink(2);
    }
  },

  status: () => `Sips: ${sips}`,
});
