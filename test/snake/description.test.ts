import { expect, it } from 'vitest';
import { Ink, Shape, SnakeFact, Status } from '../../assembly/snake/abi.js';
import { loadGame } from '../../host/node/assets.js';
import { describeSnake, modeNumbered, RELEASED_SNAKE } from '../../host/snake/description.js';

const stock = loadGame().description!;

it("passes over a later release's facts, wherever they stand", () => {
  const facts = stock.facts.flatMap((fact) => [fact, [200, '31'] as typeof fact]);
  const snake = describeSnake({ ...stock, facts });
  expect(snake?.usualMode.name).toBe('classic');
  expect(snake).toEqual(describeSnake(stock));
});

it('gives each mode the things before the first, and then its own changes to them', () => {
  const { Mode, Number, About, Style, Thing, Name, Colour, Glyph, Ending, Sentence } = SnakeFact;
  // prettier-ignore
  const facts = [
    [Number, 5], [About, 'of no mode'], [Style, 1], [SnakeFact.UsualMode, 77],
    [Ending, Status.Lost], [Sentence, 'Lost.'],
    [Thing, Ink.Food], [Name, 'food'], [Colour, 0x010203], [Glyph, '*'], [SnakeFact.Shape, Shape.Disc],
    [Mode, 'One'],
    [Mode, 'Two'], [Number, 77], [About, 'The second'], [Style, 0b01001], [Thing, Ink.Food], [Glyph, '$'],
    [Mode, 'Three'], [Style, 0b10110], [Thing, Ink.Own], [Colour, 'odd'],
  ].map(([fact, text]) => [fact, `${text}`] as [number, string]);
  const snake = describeSnake({ ...stock, title: 'Mine', facts })!;

  const food = { name: 'food', colour: [1, 2, 3], glyph: '*', shape: Shape.Disc };
  const blank = { name: '', colour: [0, 0, 0], glyph: '', shape: Shape.None };
  const styles = {
    wraps: false,
    isTiled: false,
    asksPlayer: false,
    hasAction: false,
    hasIntroduction: false,
  };
  const one = { name: 'one', number: 0, about: '', ...styles, things: new Map([[Ink.Food, food]]) };
  const two = {
    ...one,
    name: 'two',
    number: 77,
    about: 'The second',
    wraps: true,
    hasAction: true,
    things: new Map([[Ink.Food, { ...food, glyph: '$' }]]),
  };
  const three = {
    ...one,
    name: 'three',
    number: 2,
    isTiled: true,
    asksPlayer: true,
    hasIntroduction: true,
    things: new Map([
      [Ink.Food, food],
      [Ink.Own, blank],
    ]),
  };
  expect(snake).toEqual({
    title: 'Mine',
    modes: [one, two, three],
    usualMode: two,
    endings: new Map([[Status.Lost, 'Lost.']]),
  });
  expect([77, 1].map((number) => modeNumbered(snake, number))).toEqual([
    two,
    { ...one, name: 'mode 1', number: 1 },
  ]);
});

it("gives the first release's modes the glyphs and names that the stock game has for them", () => {
  const looks = ({ modes }: typeof RELEASED_SNAKE) =>
    modes
      .slice(0, 4)
      .map(({ name, things }) => [
        name,
        [Ink.Food, Ink.Wall, Ink.Head, Ink.Body].map((ink) => things.get(ink)),
      ]);
  expect(looks(RELEASED_SNAKE)).toEqual(looks(describeSnake(stock)!));
});
