// A button of your own: each food leaves a wall, and B leaps over whatever is ahead.
import { addMode, board, Button, food, play, snake, wall } from 'pocket-snake/mode';

let leaps = 1;

function leap(): bool {
  let x = snake.x;
  let y = snake.y;
  if (snake.direction == Button.Left) x -= 2;
  if (snake.direction == Button.Right) x += 2;
  if (snake.direction == Button.Up) y -= 2;
  if (snake.direction == Button.Down) y += 2;
  return snake.moveTo(x, y);
}

addMode({
  name: 'leap',
  about: 'Walls pile up, and B leaps over them',

  onEat: (thing) => {
    if (thing != food) return;
    board.place(wall);
    leaps += 1;
  },

  onPress: (button) => {
    if (button == Button.B && leaps > 0 && leap()) {
      leaps -= 1;
      play('C5 G5 C6', 30);
    }
  },

  status: () => `Leaps: ${leaps}`,
});
