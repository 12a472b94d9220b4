// Things that move: mice run about, and are worth more the sooner they are caught.
import { addMode, addThing, Blink, board, game, play, random } from 'pocket-snake/mode';

const mouse = addThing({ name: 'mouse', colour: 0xd0b090, glyph: 'm', blink: Blink.Fast });
const MICE_TO_WIN = 10;

let caught = 0;
let worth = 50;

addMode({
  name: 'mice',
  about: 'Catch ten mice, and be quick about it',
  stepMs: 160,
  wraps: true,

  onStart: () => {
    board.place(mouse);
    board.place(mouse);
  },

  onStep: () => {
    if (worth > 5) worth -= 1;
    // A mouse is half as fast as you.
    if (game.steps % 2 == 1) return;
    for (const cell of board.find(mouse)) {
      const way = random(2) == 0 ? -1 : 1;
      if (random(2) == 0) board.move(cell.x, cell.y, cell.x + way, cell.y);
      else board.move(cell.x, cell.y, cell.x, cell.y + way);
    }
  },

  onEat: (thing) => {
    if (thing != mouse) return;
    play('C7 E7', 40);
    game.score += worth;
    worth = 50;
    caught += 1;
    if (caught == MICE_TO_WIN) game.win('Not a squeak left!');
    board.place(mouse);
  },

  status: () => `${MICE_TO_WIN - caught} to go`,
});
