// A game with fractions, a class and a list that grows and shrinks: flap through the gaps.
import { Button, buttons, play, rgb, saved, screen } from 'pocket-snake/kit';

export const title = 'Flap';
export const desktopWidth = 32;
export const desktopHeight = 16;

// Heights are fractions of the screen, so it plays alike on any display.
const GRAVITY = 0.0018;
const FLAP = -0.022;
const GAP = 0.5;
const BIRD_X = 2;

class Pipe {
  x: number = screen.width;
  top: number = 0.1 + Math.random() * (0.8 - GAP);
  isPassed: boolean = false;

  draw(): void {
    screen.fill(this.x, 0, 1, screen.height, rgb(0, 255 - this.x * 3, 40));
    screen.fill(this.x, this.top * screen.height, 1, GAP * screen.height + 1, 0);
  }
}

let pipes: Pipe[] = [];
let height = 0.5;
let speed = 0.0;
let score = 0;
let isFlying = false;
let restFrames = 0;

function start(): void {
  pipes = [];
  height = 0.5;
  score = 0;
  isFlying = true;
}

function movePipes(): void {
  if (pipes.length == 0 || pipes[pipes.length - 1].x < screen.width - 10) pipes.push(new Pipe());
  if (pipes[0].x < 0) pipes.shift();
  for (const pipe of pipes) {
    pipe.x -= Math.min(0.15 + score * 0.005, 0.5);
    pipe.draw();
    if (pipe.isPassed || pipe.x >= BIRD_X) continue;
    pipe.isPassed = true;
    score += 1;
    play('E6', 40);
  }
}

export function update(): void {
  const flaps = buttons.pressed(Button.A) || buttons.pressed(Button.Up);
  screen.clear();
  screen.status = `Score ${score} · Best ${saved.get('best')} · {A} flaps`;
  if (!isFlying) {
    screen.banner(score > 0 ? `${score}` : 'Flap!', 0xffe000);
    // A flap that came just too late must not start another game.
    restFrames -= 1;
    if (!flaps || restFrames > 0) return;
    start();
    screen.clear();
  }

  speed = flaps ? FLAP : speed + GRAVITY;
  height = Math.max(0, height + speed);
  movePipes();
  const y = height * screen.height;
  if (height >= 1 || screen.get(BIRD_X, y) != 0) {
    isFlying = false;
    restFrames = 15;
    play('G4 E4 C4');
    if (score > saved.get('best')) saved.set('best', score);
  }
  screen.set(BIRD_X, y, 0xffe000);
}
