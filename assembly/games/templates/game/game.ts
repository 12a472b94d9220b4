// A game of your own. Run `snake dev` here, change something, and save.
import { Button, buttons, play, random, saved, screen, Sprite, time } from 'pocket-snake/kit';

export const title = 'Catch';

// A letter is a colour, such as r for red. A dot lets the background through.
const apple = new Sprite(`
  rg
  rr`);
const wasp = new Sprite(`
  y.
  .y`);

const LANES = 4;
const laneWidth = screen.width / LANES;
const BOTTOM = 1000;

let basket = 1;
let lane = 0;
let depth = 0;
let isWasp = false;
let score = 0;
let lives = 0;

function drop(): void {
  lane = random(LANES);
  depth = 0;
  isWasp = score > 2 && random(3) == 0;
}

function land(): void {
  const isCaught = lane == basket;
  if (isCaught && !isWasp) {
    score += 1;
    play('C6 G6', 50);
    if (score > saved.get('best')) saved.set('best', score);
  } else if (isCaught || !isWasp) {
    lives -= 1;
    play(lives > 0 ? 'E4 C4' : 'G4 E4 C4 C3');
  }
  drop();
}

// This is called for every frame, 30 times a second.
export function update(): void {
  screen.clear();
  screen.status = `Score ${score} · Best ${saved.get('best')} · `;
  screen.status += lives > 0 ? 'Catch apples, dodge wasps' : '{A} starts';
  if (lives == 0) {
    screen.banner(score > 0 ? `Score ${score}` : 'Catch! Press A', 0xffc000);
    if (!buttons.pressed(Button.A)) return;
    score = 0;
    lives = 3;
    drop();
    return;
  }

  if (buttons.pressed(Button.Left) && basket > 0) basket -= 1;
  if (buttons.pressed(Button.Right) && basket < LANES - 1) basket += 1;
  depth += 16 + score;
  if (depth >= BOTTOM) land();

  const x = lane * laneWidth + laneWidth / 2 - 1;
  const y = (depth * screen.height) / BOTTOM - 1;
  if (!isWasp) apple.draw(x, y);
  else if (time.frames % 6 < 4) wasp.draw(x, y);
  screen.fill(basket * laneWidth, screen.height - 1, laneWidth, 1, 0x40a0ff);
  screen.fill(screen.width - lives, 0, lives, 1, 0xff40c0);
}
