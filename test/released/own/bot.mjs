// Uses everything that the release's package exports, and prints one line of JSON for each result.
import { log } from 'node:console';
import { readFileSync } from 'node:fs';
import { Failure, loadGame, parseLevel, UsageError } from 'pocket-snake';
import { connect } from 'pocket-snake/link';

const print = (value) => log(JSON.stringify(value));
const printPicture = ({ width, height, rgb }) => print({ width, height, rgb: rgb.join() });
const printError = (error) => print([error instanceof Failure, error instanceof UsageError]);

for (const engine of [loadGame(), loadGame(readFileSync('snake.wasm'))]) {
  const game = engine.start({ mode: 'wrap', size: { width: 9, height: 6 }, seed: 1, stepMs: 80 });
  let state = game.state();
  while (state.status === 'playing' && state.steps < 60)
    state = game.move(state.snake[0][0] === state.food[0] ? 'D.' : 'R.');
  print(state);
  printPicture(game.picture());
  printPicture(game.picture({ width: 8, height: 8 }));
  print(JSON.parse(game.recording()));
  print([...engine.replay(readFileSync('made/rainbow.json', 'utf8'))].map(({ snake }) => snake[0]));
  print(engine.levels().slice(0, 7));

  const maze = parseLevel(readFileSync('maze.txt', 'utf8'), 'maze.txt');
  print(maze);
  for (const level of [maze, 'mill', engine.levels()[0]])
    print(engine.start({ level, seed: 2 }).move('R...'));
  print(engine.start({ autopilot: true, seed: 3 }).move('.'.repeat(200)));

  for (const mistake of [
    () => engine.start({ mode: 'warp' }),
    () => engine.start({ seed: -1 }),
    () => game.move('X'),
    () => [...engine.replay('{}')],
    () => parseLevel('###'),
  ])
    await Promise.resolve().then(mistake).then(print, printError);
}
await connect('no-such-port').then(print, printError);
