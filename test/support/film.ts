// Plays a game as a handheld would, and writes down what its owner sees and hears, for a snapshot.
// A shot shows one picture. Its fingerprint covers every picture since the last shot, and its time.
// After a change that is meant, run the test with `-u` and read the difference.
import { createHash } from 'node:crypto';
import { Button, PALETTE_SIZE, Surface } from '../../assembly/console/abi.js';
import { lightOf } from '../../host/console/glass.js';
import type { Machine } from '../../host/console/machine.js';
import { colourOfInk, type Picture, type Screen } from '../../host/console/picture.js';
import { sceneOf } from '../../host/console/scene.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { screenOf } from '../../host/hardware/boards/console.js';

const SIGNS = '#o*+x=%@abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const MOST_NAMED = 8;

/** One of each kind: LEDs of one colour, of greys and of colours, an OLED and an LCD. */
export const FILMED_BOARDS = [
  'max7219-8x8',
  'max7219-32x8',
  'pico-scroll',
  'ws2812-16x16',
  'thumby',
  'ssd1306-128x64',
  'sprig',
];

export const screenOfBoard = (name: string) => screenOf(builtInBoard(name)!);

export const fingerprintOf = (text: string) =>
  createHash('sha1').update(text).digest('hex').slice(0, 6);

export const firstFew = (items: string[], separator = ' ') =>
  [...items.slice(0, MOST_NAMED), ...(items.length > MOST_NAMED ? ['…'] : [])].join(separator);

const range = (length: number) => Array.from({ length }, (_, at) => at);
const hexOf = (picture: Picture, ink: number) =>
  Buffer.from(colourOfInk(picture, ink)).toString('hex');

/** All that can be seen, by colour and not by ink, so that inks may be numbered anew. */
function sightOf(picture: Picture, { pixels }: Screen) {
  const scene = pixels && sceneOf(picture, pixels);
  const { columns = picture.width, rows = picture.height } = scene ?? {};
  const looks = new Map<number, number>();
  const cells = new Uint8Array(columns * rows).map((_, at) => {
    const cell = picture.inks[Math.floor(at / columns) * picture.width + (at % columns)];
    return looks.get(cell) ?? looks.set(cell, looks.size).size - 1;
  });
  const key = [...looks.keys()].map((cell) => [
    hexOf(picture, cell),
    scene && [
      cell >> 6,
      scene
        .tileOf(cell % PALETTE_SIZE)
        ?.subarray(0, scene.tileSide)
        .join(),
    ],
  ]);
  const labels = scene?.labels.map((label) => ({
    ...label,
    ink: hexOf(picture, label.ink),
    paper: hexOf(picture, label.paper),
  }));
  const said = JSON.stringify([picture.brightness, key, { ...scene, labels }]);
  return { columns, rows, labels, all: said + Buffer.from(cells).toString('latin1') };
}

function inBraille(picture: Picture, screen: Screen) {
  const { width, height, rgb } = lightOf(picture, screen);
  const dots = (x: number, y: number) =>
    BRAILLE_DOTS.filter((_, at) => rgb[3 * ((4 * y + (at >> 1)) * width + 2 * x + (at & 1))]);
  return range(height / 4).map((y) =>
    range(width / 2)
      .map((x) => String.fromCharCode(dots(x, y).reduce((sum, dot) => sum + dot, 0x2800)))
      .join('')
      .replaceAll('\u2800', ' '),
  );
}

function drawn(picture: Picture, screen: Screen) {
  if (screen.pixels && screen.surface === Surface.OnOff)
    return { lines: inBraille(picture, screen), key: [] };
  const { columns, rows, labels = [] } = sightOf(picture, screen);
  const signs = new Map([['000000', '.']]);
  const signAt = (x: number, y: number) => {
    const colour = hexOf(picture, picture.inks[y * picture.width + x]);
    if (!signs.has(colour)) signs.set(colour, SIGNS[signs.size - 1]);
    return signs.get(colour);
  };
  const lines = range(rows).map((y) =>
    range(columns)
      .map((x) => signAt(x, y))
      .join(''),
  );
  const colours = [...signs].slice(1).map(([colour, sign]) => `${sign} ${colour}`);
  const words = labels.map(
    ({ parts, left, top, width, height, zoom, ink, paper }) =>
      `"${parts.join('|')}" x${zoom} at ${left},${top} in ${width}x${height}, ${ink} on ${paper}`,
  );
  return {
    lines: colours.length ? lines : [],
    key: [...(screen.surface === Surface.OnOff ? [] : [firstFew(colours, '  ')]), ...words],
  };
}

export class Film<Game extends Machine = Machine> {
  machine!: Game;
  now = 0;
  save?: Uint8Array;
  private dueAt = 0;
  private held = 0;
  private shotAt = 0;
  private shown!: Picture;
  private sight = '';
  private seen: string[] = [];
  private heard: [at: number, hertz: number][] = [];
  private saves = 0;
  private readonly script: string[] = [];

  constructor(
    readonly screen: Screen,
    private readonly wordsOf: (machine: Game) => string | undefined,
  ) {}

  /** It must have been booted at `now`. */
  powerOn(machine: Game) {
    this.machine = machine;
    if (this.save) machine.restore(this.save);
    return this.tick();
  }

  tick(button = Button.None) {
    this.dueAt = this.now + Math.max(1, this.machine.tick(this.now, button, this.held));
    const { picture, tone, save } = this.machine.takeChanges();
    if (tone !== undefined) this.heard.push([this.now - this.shotAt, tone]);
    if (save) [this.save, this.saves] = [save, this.saves + 1];
    if (picture) this.look();
    return this;
  }

  wait(ms: number) {
    const end = this.now + ms;
    while (this.dueAt <= end) {
      this.now = this.dueAt;
      this.tick();
    }
    this.now = end;
    return this;
  }

  waitFor(isSo: () => boolean, mostMs = 120_000) {
    for (const end = this.now + mostMs; !isSo(); this.wait(Math.max(1, this.dueAt - this.now)))
      if (this.now > end) throw new Error(`It never came:\n${this.shot('gave up').script.at(-1)}`);
    return this;
  }

  hold(buttons: Button[], ms: number) {
    for (const button of buttons) {
      this.held |= 1 << button;
      this.tick(button);
    }
    this.wait(ms).held = 0;
    return this.tick();
  }

  tap(...buttons: Button[]) {
    for (const button of buttons) this.hold([button], 50);
    return this;
  }

  /** A shot without its picture. */
  note(caption: string, below: string[] = []) {
    const { seen, heard, saves } = this;
    const notes = heard.flatMap(([, hertz]) => (hertz ? [String(hertz)] : []));
    const facts = [
      `${this.now - this.shotAt} ms`,
      `${seen.length} pictures`,
      `light ${this.shown.brightness}`,
      notes.length && `plays ${firstFew(notes)}`,
      saves && `${saves} saves`,
      fingerprintOf(JSON.stringify([seen, heard])),
    ];
    const words = this.wordsOf(this.machine);
    const heading = `== ${caption}: ${facts.filter(Boolean).join(', ')}`;
    this.script.push([heading, words && `   ${words}`, ...below].filter(Boolean).join('\n'));
    [this.seen, this.heard, this.saves, this.shotAt] = [[], [], 0, this.now];
    return this;
  }

  shot(caption: string) {
    const { lines, key } = drawn(this.shown, this.screen);
    const width = lines[0]?.length ?? 0;
    const beside = range(Math.max(lines.length, key.length)).map((at) =>
      `  |${(lines[at] ?? '').padEnd(width)}  ${key[at] ?? ''}`.trimEnd(),
    );
    return this.note(caption, beside);
  }

  toString() {
    return `${this.script.join('\n')}\n`;
  }

  /** As on a handheld, a picture is shown only when the game says that there is one. */
  private look() {
    const { inks, palette, scene, ...rest } = this.machine.picture();
    this.shown = { ...rest, inks: inks.slice(), palette: palette.slice(), scene: scene?.slice() };
    const { all } = sightOf(this.shown, this.screen);
    if (all !== this.sight) this.seen.push(`${this.now - this.shotAt} ${fingerprintOf(all)}`);
    this.sight = all;
  }
}
