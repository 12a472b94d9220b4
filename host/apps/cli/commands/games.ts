import { loadGame } from '../../../node/assets.js';
import { STOCK_GAME } from '../../../node/find-game.js';
import { snakeOf } from '../../../snake/description.js';
import { printJson } from '../output.js';

export async function games({ json }: { json?: boolean }): Promise<void> {
  const game = loadGame();
  const { title, modes } = snakeOf(game)!;
  const names = modes.map(({ name }) => name);
  if (json) return printJson([{ name: STOCK_GAME, title, bytes: game.bytes.length, modes: names }]);
  console.log(`${STOCK_GAME}  ${title}, with the modes ${names.join(', ')}`);
}
