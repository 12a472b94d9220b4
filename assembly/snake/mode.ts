// `pocket-snake/mode`: all that a mode of your own can use. docs/reference.md lists it.
// It is released, so it may gain things and must never lose or change one.
import { randomBelow } from '../console/random';
import { playTune } from '../console/sound';
import { Button, Rounded } from '../console/types';
import { withNumbers } from '../console/words';
import { Ink, MAX_STEP_MS, MIN_STEP_MS, Shape, Status } from './abi';
import { cellAt, columnOf, grid, height, neighbour, rowOf, sizeFits, width } from './rules/board';
import { cellOf, counts, drawCell, isFloor, putInk, removeEvery } from './rules/cells';
import {
  IS_USERS_BUILD,
  makeNextModeUsual,
  modeCount,
  modes,
  registerMode,
  USUAL_FOOD_VALUE,
  USUAL_HEIGHT,
  USUAL_STEP_MS,
  USUAL_WIDTH,
} from './rules/mode';
import { startRound } from './rules/setup';
import { dropTail, head, jumpHead, length } from './rules/snake';
import { Game, isOver } from './rules/state';
import { endGame } from './rules/step';
import { addKind, Blink as Rhythm, ownInksEnd, Things, Touch, touchOf } from './rules/things';
import { face, heading } from './rules/turns';

export { Button };

/** A kind of thing that a cell can hold: one of the four below, or what `addThing` gave. */
export type Thing = i32;

export const empty: Thing = Ink.Floor;
export const food: Thing = Ink.Food;
export const wall: Thing = Ink.Wall;
/** Any part of the snake. */
export const body: Thing = Ink.Body;

/** On LEDs of one colour, only its rhythm tells a thing from the others. Food blinks slowly. */
export enum Blink {
  Never,
  Slow,
  Fast,
  Twice,
}

export class ThingFacts {
  name: string = 'thing';
  /** Red, green and blue, as in `0xff8000`. */
  colour: u32 = 0xff40c0;
  /** What a terminal shows: one character, or two narrow ones. */
  glyph: string = '?';
  blink: Blink = Blink.Twice;
  /** The snake crashes into it, as into a wall. Anything else, it eats. */
  solid: bool = false;
  /** While it is on the board, the autopilot heads for it and not for food. One kind can be this. */
  goal: bool = false;
}

export class ModeFacts {
  /** For menus, scores and `--mode`. */
  name: string = '';
  /** One line for the menu. */
  about: string = '';
  /** The board on a desktop. A handheld's fills its display, so ask `board` for the size. */
  width: Rounded = USUAL_WIDTH;
  height: Rounded = USUAL_HEIGHT;
  /** Milliseconds between steps, from 20 to 2,000. */
  stepMs: Rounded = USUAL_STEP_MS;
  /** What a food adds to the score. */
  foodValue: Rounded = USUAL_FOOD_VALUE;
  /** The snake goes out at one edge and comes in at the other. */
  wraps: bool = false;
  /** At each new game, once the snake and a food are on the board. */
  onStart: (() => void) | null = null;
  /** After each step, and whatever the snake ate in it. */
  onStep: (() => void) | null = null;
  /** The head is where the thing was. A food has already added to the length and the score. */
  onEat: ((thing: Thing) => void) | null = null;
  /** A direction, which also steers as usual, or `Button.B`. */
  onPress: ((button: Button) => void) | null = null;
  /** The head has met a wall or the body. The game ends, unless this calls `game.nextRound`. */
  onCrash: (() => void) | null = null;
  /** A few words to show beside the score. It must change nothing. */
  status: (() => string) | null = null;
}

export class Cell {
  constructor(
    public x: i32,
    public y: i32,
  ) {}
}

function rhythmOf(blink: Blink): Rhythm {
  if (blink == Blink.Never) return Rhythm.Never;
  if (blink == Blink.Slow) return Rhythm.Slow;
  return blink == Blink.Fast ? Rhythm.Fast : Rhythm.Twice;
}

function checkTopLevel(): void {
  assert(!width, 'addThing and addMode belong at the top level of the file');
}

function checkInGame(): void {
  assert(length > 0, 'There is no board yet: do this in onStart');
}

/** Makes a new kind of thing, for `board` to place. A game can have 13. */
export function addThing(facts: Partial<ThingFacts>): Thing {
  const thing = facts as ThingFacts;
  checkTopLevel();
  if (thing.goal) Things.goal = ownInksEnd;
  return addKind({
    name: thing.name,
    colour: thing.colour & 0xffffff,
    glyph: thing.glyph,
    shape: thing.solid ? Shape.Block : Shape.Diamond,
    touch: thing.solid ? Touch.Solid : Touch.Eaten,
    grey: thing.solid ? 110 : 220,
    blink: rhythmOf(thing.blink),
  });
}

function isSameName(one: string, other: string): bool {
  let index = 0;
  while (index < one.length && (one.charCodeAt(index) | 32) == (other.charCodeAt(index) | 32))
    index++;
  return index == one.length && index == other.length;
}

/** Adds a mode to the game. The first that you add is the one that the game opens with. */
export function addMode(facts: Partial<ModeFacts>): void {
  const mode = facts as ModeFacts;
  checkTopLevel();
  assert(mode.name.length > 0 && mode.name.length <= 24, 'A mode needs a name of 1 to 24 letters');
  for (let index = 0; index < modeCount; index++) {
    assert(!isSameName(mode.name, modes[index].name), 'There is a mode of that name already');
  }
  assert(
    sizeFits(i32(mode.width), i32(mode.height), 4),
    'A side is 4 to 128 cells, and a board at most 4096',
  );
  assert(mode.stepMs >= MIN_STEP_MS && mode.stepMs <= MAX_STEP_MS, 'stepMs is from 20 to 2000');
  if (IS_USERS_BUILD) makeNextModeUsual();
  registerMode({
    name: mode.name,
    about: mode.about,
    width: i32(mode.width),
    height: i32(mode.height),
    stepMs: i32(mode.stepMs),
    foodValue: max(0, i32(mode.foodValue)),
    wraps: mode.wraps,
    onStart: mode.onStart,
    onStep: mode.onStep,
    onEat: mode.onEat,
    onPress: mode.onPress,
    onCrash: mode.onCrash,
    status: mode.status,
  });
}

/** Its cell, or 0 if it is off the board. */
function cellFor(x: Rounded, y: Rounded): i32 {
  checkInGame();
  return u32(x) < u32(width) && u32(y) < u32(height) ? cellAt(i32(x), i32(y)) : 0;
}

function thingIn(cell: i32): Thing {
  return touchOf[grid[cell]] == Touch.Bitten ? body : grid[cell];
}

function checkPlaceable(thing: Thing): void {
  checkInGame();
  const isOwn = thing >= Ink.Own && thing < ownInksEnd;
  assert(isOwn || thing == food || thing == wall, 'That must be food, wall, or from addThing');
}

function isFloorOffCourse(cell: i32): bool {
  return isFloor(cell) && cell != neighbour(head, heading);
}

/** The cells. (0, 0) is at the top left. There is always a food: if the last one goes, another falls. */
export abstract class board {
  static get width(): i32 {
    return width;
  }

  static get height(): i32 {
    return height;
  }

  /** What is in that cell. Off the board it is `wall`. */
  static at(x: Rounded, y: Rounded): Thing {
    const cell = cellFor(x, y);
    return cell ? thingIn(cell) : wall;
  }

  /** Puts it in an empty cell at random, but not just ahead of the snake. False if there is none. */
  static place(thing: Thing): bool {
    checkPlaceable(thing);
    const cell = drawCell(isFloorOffCourse);
    if (cell) putInk(cell, thing);
    return cell != 0;
  }

  /** Puts it in that cell. False, with nothing changed, unless the cell is empty. */
  static put(thing: Thing, x: Rounded, y: Rounded): bool {
    checkPlaceable(thing);
    if (board.at(x, y) != empty) return false;
    putInk(cellFor(x, y), thing);
    return true;
  }

  /** Moves whatever is in one cell to another. False, with nothing changed, unless that one is empty. */
  static move(x: Rounded, y: Rounded, toX: Rounded, toY: Rounded): bool {
    const thing = board.at(x, y);
    if (!cellFor(x, y) || thing == empty || thing == body || !board.put(thing, toX, toY))
      return false;
    board.remove(x, y);
    return true;
  }

  /** Empties that cell, unless the snake is in it. */
  static remove(x: Rounded, y: Rounded): void {
    const cell = cellFor(x, y);
    if (cell && board.at(x, y) != body) putInk(cell, Ink.Floor);
  }

  static removeAll(thing: Thing): void {
    checkPlaceable(thing);
    removeEvery(thing);
  }

  static count(thing: Thing): i32 {
    checkPlaceable(thing);
    return counts[thing];
  }

  /** Every cell that holds it, row by row. */
  static find(thing: Thing): Cell[] {
    const found: Cell[] = [];
    for (let cell = cellAt(0, 0), left = board.count(thing); left; cell++) {
      // The border is wall too.
      if (grid[cell] != thing || u32(columnOf(cell)) >= u32(width)) continue;
      found.push(new Cell(columnOf(cell), rowOf(cell)));
      left--;
    }
    return found;
  }
}

export abstract class snake {
  /** The head's column. */
  static get x(): i32 {
    checkInGame();
    return columnOf(head);
  }

  /** The head's row. */
  static get y(): i32 {
    checkInGame();
    return rowOf(head);
  }

  static get length(): i32 {
    return length;
  }

  /** Where it is heading: `Button.Up`, `Right`, `Down` or `Left`. */
  static get direction(): Button {
    return Button.Up + heading;
  }

  static set direction(direction: Button) {
    assert(direction >= Button.Up && direction <= Button.Left, 'That is not a direction');
    face(direction - Button.Up);
  }

  /** What is in the cell that it is heading for. */
  static get ahead(): Thing {
    checkInGame();
    return thingIn(neighbour(head, heading));
  }

  /** It gains a cell at each of its next steps. */
  static grow(cells: Rounded): void {
    Game.growth += max(0, i32(cells));
    Game.isEventful = true;
  }

  /** It loses them from its tail at once. It keeps its head. */
  static shrink(cells: Rounded): void {
    for (; cells > 0 && length > 1; cells--) dropTail();
  }

  /** The head jumps there, and the body follows. False, with nothing changed, unless the cell is empty. */
  static moveTo(x: Rounded, y: Rounded): bool {
    if (board.at(x, y) != empty) return false;
    jumpHead(cellFor(x, y));
    return true;
  }

  /** The head jumps to one of those things, which is gone but not eaten. False if there is none. */
  static moveOnto(thing: Thing): bool {
    if (!board.count(thing)) return false;
    const cell = cellOf(thing);
    putInk(cell, Ink.Floor);
    jumpHead(cell);
    return true;
  }
}

export abstract class game {
  /** It never falls below 0. */
  static get score(): Rounded {
    return Game.score;
  }

  static set score(points: Rounded) {
    Game.score = max(0, i32(points));
  }

  /** Milliseconds between steps. It stays between 20 and 2,000. */
  static get stepMs(): Rounded {
    return Game.stepMs;
  }

  static set stepMs(ms: Rounded) {
    Game.stepMs = max(MIN_STEP_MS, min(i32(ms), MAX_STEP_MS));
  }

  /** How many steps the snake has taken. */
  static get steps(): i32 {
    return Game.steps;
  }

  /**
   * The snake starts afresh in the middle and waits for a direction, and all else stays. A handheld
   * shows the words first, and comes back to this moment after a power cut.
   */
  static nextRound(words: string = ''): void {
    checkInGame();
    if (!isOver()) startRound(words);
  }

  /** Ends the game as a win, with these words. */
  static win(words: string = 'You win!'): void {
    if (!isOver()) endGame(Status.Won, words);
  }

  /** Ends the game as a loss, with these words. */
  static lose(words: string = 'You lost.'): void {
    if (!isOver()) endGame(Status.Lost, words);
  }
}

/** A whole number from 0 to `count` - 1. */
export function random(count: Rounded): i32 {
  return count > 0 ? randomBelow(i32(count)) : 0;
}

/** The text with whole numbers in place of its first two `#`. It needs less room than `${}` does. */
export function format(text: string, first: Rounded, second: Rounded = 0): string {
  return withNumbers(text, max(0, i32(first)), max(0, i32(second)));
}

/** Plays notes such as `'C5 E5 G5 - C#6'`, where `-` is a rest, each for that many milliseconds. */
export function play(notes: string, eachMs: Rounded = 80): void {
  playTune(notes, i32(eachMs));
}
