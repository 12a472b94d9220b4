// The description that the first release's module would give, if it could. It never changes.
import { Ink, ModeStyle, Shape, SnakeFact, Status } from '../../assembly/snake/abi.js';
import type { Facts } from '../console/description.js';

function thing(ink: Ink, glyph: string, colour?: number): Facts {
  const colours: Facts = colour === undefined ? [] : [[SnakeFact.Colour, `${colour}`]];
  return [[SnakeFact.Thing, `${ink}`], [SnakeFact.Glyph, glyph], ...colours];
}

function kind(ink: Ink, glyph: string, colour: number, shape: Shape): Facts {
  const name = Ink[ink].toLowerCase();
  return [...thing(ink, glyph, colour), [SnakeFact.Name, name], [SnakeFact.Shape, `${shape}`]];
}

function mode(name: string, about: string, style: ModeStyle): Facts {
  return [
    [SnakeFact.Mode, name],
    [SnakeFact.About, about],
    [SnakeFact.Style, `${style}`],
  ];
}

function ending(status: Status, sentence: string): Facts {
  return [
    [SnakeFact.Ending, `${status}`],
    [SnakeFact.Sentence, sentence],
  ];
}

export const RELEASED_FACTS: Facts = [
  ending(Status.Wall, 'You hit a wall.'),
  ending(Status.Self, 'You bit yourself.'),
  ending(Status.Quit, 'You quit.'),
  ending(Status.Won, 'Congratulations, you filled the board!'),
  kind(Ink.Floor, '', 0, Shape.None),
  kind(Ink.Food, '★', 0xff4830, Shape.Disc),
  kind(Ink.Bonus, '◆', 0xffd800, Shape.Diamond),
  kind(Ink.Wall, '□', 0x3048b0, Shape.Block),
  kind(Ink.Edge, '·', 0x283040, Shape.None),
  kind(Ink.Head, '●', 0xffffff, Shape.Head),
  kind(Ink.Marker, '☆', 0xff4830, Shape.None),
  kind(Ink.Body, '●', 0x10c890, Shape.Body),
  mode('classic', 'The faster you go, the more food is worth', ModeStyle.HasIntroduction),
  mode('rainbow', 'Every press is a step, so you can dash', ModeStyle.Tiled),
  thing(Ink.Floor, '.', 0x969696),
  thing(Ink.Wall, '░░'),
  thing(Ink.Head, '▓▓', 0xff401a),
  thing(Ink.Body, '██'),
  thing(Ink.Food, '()', 0x00ff00),
  thing(Ink.Marker, '??', 0x00ff00),
  mode('rocks', 'Your own board, strewn with rocks', ModeStyle.AsksPlayer),
  thing(Ink.Wall, '#'),
  thing(Ink.Head, 'S', 0xff0000),
  thing(Ink.Body, 'S'),
  thing(Ink.Food, '$', 0xffd800),
  thing(Ink.Marker, '?', 0xffd800),
  mode('wrap', 'No walls, and a bonus to race for', ModeStyle.Wraps),
].flat();
