import { expect, it } from 'vitest';
import { loadGame } from '../../host/node/assets.js';
import { describeSnake } from '../../host/snake/description.js';

const stock = loadGame().description!;

it("passes over a later release's facts, wherever they stand", () => {
  const facts = stock.facts.flatMap((fact) => [fact, [200, '31'] as typeof fact]);
  expect(describeSnake({ ...stock, facts })).toEqual(describeSnake(stock));
});
