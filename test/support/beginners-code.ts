// A mode with what a beginner writes. Its start logs `BEGINNERS_LOG`, and then a random number.

export const BEGINNERS_CODE = `
import { addMode, game, snake } from 'pocket-snake/mode';

class Animal {
  constructor(public name: string, public legs: number) {}
  speak(): string { return \`\${this.name} has \${this.legs} legs\`; }
}
class Bird extends Animal {
  sing(times: number) { if (times < 1) return; console.log(times + ' tweets'); }
  speak(): string { return super.speak() + ', and wings'; }
}
function twice(change: (n: number) => number, n: number): number { return change(change(n)); }

function greet() { console.log('top level'); }
greet();
let latest = '';

addMode({
  name: 'beginner',
  wraps: true,
  onStart: () => {
    let n: number = 7;
    console.log(n / 2, n * 2, -n % 4, 0.5 + 0.2, n - 7, n > 1);
    console.log(Math.sqrt(2.25), Math.round(2.5), Math.floor(-0.5), Math.abs(-n), Math.max(n, 9));
    const list = [];
    for (let i: number = 0; i < 4; i++) list.push(i * 1.5);
    console.log(list, list[Math.floor(n / 3)], list.length);
    let whole = 0;
    whole = Math.ceil(n / 2);
    trace('whole', 1, whole);
    const animals: Animal[] = [new Animal('cat', 4), new Bird('hen', 2)];
    for (const animal of animals) console.log(animal.speak());
    console.log('Twice: ' + twice((x: number): number => x * x, 1.5));
    new Bird('tit', 2).sing(2);
    console.log(Math.random());
  },
  onStep: () => {
    const pair = [game.steps, game.steps / 2];
    latest = \`Step \${game.steps}: \${pair}\`;
    snake.shrink(snake.length - 3);
  },
  status: () => latest,
});`;

export const BEGINNERS_LOG = [
  'top level',
  '3.5 14 -3 0.7 0 true',
  '1.5 3 -1 7 9',
  '0,1.5,3,4.5 3 4',
  'whole 4',
  'cat has 4 legs',
  'hen has 2 legs, and wings',
  'Twice: 5.0625',
  '2 tweets',
];
