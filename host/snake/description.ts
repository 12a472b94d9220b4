// What a Snake says of its modes, its things and its endings. Every screen draws from this.
import { Ink, ModeStyle, Shape, SnakeFact, type Status } from '../../assembly/snake/abi.js';
import type { Description, Facts } from '../console/description.js';
import { exportsOf, type Game } from '../console/game.js';
import type { Rgb } from '../console/picture.js';
import { RELEASED_FACTS } from './released.js';

export interface Thing {
  name: string;
  /** On a screen. A picture's palette has the colour of the moment. */
  colour: Rgb;
  /** One or two columns, or nothing. */
  glyph: string;
  shape: Shape;
}

export interface ModeLook {
  /** In small letters, as commands and files have it. */
  name: string;
  /** What the module's exports, reports and scores know it by. */
  number: number;
  about: string;
  /** See `ModeStyle` for these. */
  wraps: boolean;
  isTiled: boolean;
  asksPlayer: boolean;
  hasAction: boolean;
  hasIntroduction: boolean;
  /** By ink. Use `thingOf`. */
  things: Map<Ink, Thing>;
}

export interface SnakeDescription {
  title: string;
  modes: ModeLook[];
  /** Played unless another is asked for. */
  usualMode: ModeLook;
  endings: Map<Status, string>;
}

const UNKNOWN_THING: Thing = { name: '', colour: [0, 0, 0], glyph: '', shape: Shape.None };

/** A mode added it. */
export function isOwnThing(ink: number): boolean {
  return ink >= Ink.Own && ink < Ink.Body;
}

/** Every ink of the body is the one thing. */
export function thingOf({ things }: Pick<ModeLook, 'things'>, ink: number): Thing {
  return things.get(Math.min(ink, Ink.Body)) ?? UNKNOWN_THING;
}

function newMode(name: string, number: number, shared: Map<Ink, Thing>): ModeLook {
  const things = new Map([...shared].map(([ink, thing]) => [ink, { ...thing }]));
  return { name: name.toLowerCase(), number, about: '', ...stylesIn(0), things };
}

function stylesIn(bits: number): Omit<ModeLook, 'name' | 'number' | 'about' | 'things'> {
  return {
    wraps: !!(bits & ModeStyle.Wraps),
    isTiled: !!(bits & ModeStyle.Tiled),
    asksPlayer: !!(bits & ModeStyle.AsksPlayer),
    hasAction: !!(bits & ModeStyle.HasAction),
    hasIntroduction: !!(bits & ModeStyle.HasIntroduction),
  };
}

function readFacts(title: string, facts: Facts): SnakeDescription | undefined {
  const shared = new Map<Ink, Thing>();
  const modes: ModeLook[] = [];
  const endings = new Map<Status, string>();
  let [thing, ending, usual] = [{ ...UNKNOWN_THING }, 0, 0];
  for (const [fact, text] of facts) {
    const value = Number(text) || 0;
    const mode = modes.at(-1);
    const things = mode?.things ?? shared;
    if (fact === SnakeFact.UsualMode) usual = value;
    else if (fact === SnakeFact.Ending) ending = value;
    else if (fact === SnakeFact.Sentence) endings.set(ending, text);
    else if (fact === SnakeFact.Thing)
      things.set(value, (thing = { ...thingOf({ things }, value) }));
    else if (fact === SnakeFact.Name) thing.name = text;
    else if (fact === SnakeFact.Glyph) thing.glyph = text;
    else if (fact === SnakeFact.Shape) thing.shape = value;
    else if (fact === SnakeFact.Colour)
      thing.colour = [(value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff];
    else if (fact === SnakeFact.Mode) modes.push(newMode(text, modes.length, shared));
    else if (mode && fact === SnakeFact.Number) mode.number = value;
    else if (mode && fact === SnakeFact.About) mode.about = text;
    else if (mode && fact === SnakeFact.Style) Object.assign(mode, stylesIn(value));
  }
  const usualMode = modes.find(({ number }) => number === usual) ?? modes[0];
  return usualMode && { title, modes, usualMode, endings };
}

/** A Snake with no description is taken to be as the first release was. */
export const RELEASED_SNAKE = readFacts('Snake', RELEASED_FACTS)!;

/** Gives undefined for a description with no modes, which is another game's. */
export function describeSnake(description: Description): SnakeDescription | undefined {
  return readFacts(description.title, description.facts);
}

const SNAKE_EXPORTS = ['newGame', 'move', 'modeFact', 'resize', 'builtInLevel', 'autopilot'];
const known = new WeakMap<Game, SnakeDescription | undefined>();

/** Gives undefined for a game that is not a Snake. */
export function snakeOf(game: Game): SnakeDescription | undefined {
  if (!known.has(game) && SNAKE_EXPORTS.every((name) => exportsOf(game).includes(name)))
    known.set(game, game.description ? describeSnake(game.description) : RELEASED_SNAKE);
  return known.get(game);
}

/** A mode that the description lacks, as in scores that were copied from another Snake, has a stand-in. */
export function modeNumbered(snake: SnakeDescription, number: number): ModeLook {
  const found = snake.modes.find((mode) => mode.number === number);
  return found ?? newMode(`mode ${number}`, number, snake.modes[0].things);
}
