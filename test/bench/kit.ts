// What a game that is made with the kit pays on the firmware, compiled as a user's is.
import { ok, strictEqual } from 'node:assert';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ButtonName } from '../../host/hardware/boards/schema.js';
import { CYCLE_NANOS } from '../../host/hardware/emulator/chip.js';
import { findGame } from '../../host/node/find-game.js';
import { Rig } from '../support/rig.js';
import { BUDGETS } from './budgets.js';
import { compile, Native } from './native.js';
import type { Report } from './report.js';
import { matrixBoard } from './step.js';

const SAMPLES = 8;
const FRAME_MS = 60;

/** baselines/loops.c has the same. */
const loops = (name: string, wrap: string) => `function pattern${name}(t: i32): void {
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) ${wrap}(pixels[y * SIDE + x] = ((x * x + y * y + t) >> 2) ^ (x + t));
}

function life${name}(): void {
  for (let y = 1; y <= SIDE; y++) {
    for (let x = 1; x <= SIDE; x++) {
      const at = y * PITCH + x;
      const around = ${wrap}(cells[at - PITCH - 1] + cells[at - PITCH] + cells[at - PITCH + 1] + cells[at - 1] +
        cells[at + 1] + cells[at + PITCH - 1] + cells[at + PITCH] + cells[at + PITCH + 1]);
      ${wrap}(next[at] = around == 3 || (around == 2 && cells[at] == 1) ? 1 : 0);
    }
  }
  const old = cells;
  cells = next;
  next = old;
}`;

/** Each button does one piece of work in the next frame. B also turns the checks off. */
const SOURCE = `import { Button, buttons, screen, Sprite, time } from 'pocket-snake/kit';
export const frameMs = ${FRAME_MS};
const SIDE = 16;
const PITCH = SIDE + 2;
const pixels = new Uint8Array(SIDE * SIDE);
let cells = new Uint8Array(PITCH * PITCH);
let next = new Uint8Array(PITCH * PITCH);
let patterns = 0;
let checks = true;
for (let y = 1; y <= SIDE; y++)
  for (let x = 1; x <= SIDE; x++) cells[y * PITCH + x] = (x * x * 5 + y * y * y + x * y) & 4 ? 1 : 0;

const ghost = new Sprite(\`
  ..rrrr..
  .rrrrrr.
  rwwrrwwr
  rwbrrwbr
  rrrrrrrr
  rrrrrrrr
  rrrrrrrr
  r.rr.r.r\`);

function drawFrame(): void {
  screen.clear();
  for (let n = 0; n < 16; n++) ghost.draw((n % 8) * 8, 8 + (n / 8) * 12 + (time.frames % 4));
  screen.text(\`Score \${time.frames * 10} Lives 3\`, 0, 0, 0xffc000);
}

${loops('Checked', '')}
${loops('Unchecked', 'unchecked')}

function setPixels(): void {
  screen.clear();
  for (let y = 0; y < SIDE; y++)
    for (let x = 0; x < SIDE; x++) screen.set(x, y, (((x + y + time.frames) & 7) << 21) | 0x40);
}

function showChecksum(): void {
  let sum = 0;
  for (const pixel of pixels) sum = sum * 31 + pixel;
  for (const cell of cells) sum = sum * 31 + cell;
  screen.clear();
  for (let bit = 0; bit < 32; bit++) if ((sum << bit) < 0) screen.set(bit, 0);
}

export function update(): void {
  if (buttons.pressed(Button.Up)) drawFrame();
  if (buttons.pressed(Button.Left)) { if (checks) patternChecked(patterns++); else patternUnchecked(patterns++); }
  if (buttons.pressed(Button.Right)) { if (checks) lifeChecked(); else lifeUnchecked(); }
  if (buttons.pressed(Button.Down)) setPixels();
  if (buttons.pressed(Button.B)) { showChecksum(); checks = false; patterns = 0; }
}`;

async function compiled() {
  const folder = mkdtempSync(join(tmpdir(), 'snake-kit-'));
  try {
    writeFileSync(join(folder, 'game.ts'), SOURCE);
    return await findGame(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function addKitRows(report: Report) {
  const rig = new Rig(matrixBoard({ width: 64, height: 32 }), { game: (await compiled()).bytes });
  rig.boot().run(300);
  let longest = 0;
  rig.probe.watch('cartridge_tick', () => (_, cycles) => (longest = Math.max(longest, cycles)));
  /** Whole calls of `tick`. */
  const frames = (button: ButtonName) =>
    Array.from({ length: SAMPLES }, () => {
      longest = 0;
      rig.tap(button);
      rig.run(FRAME_MS);
      return longest;
    });
  const inMs = (cycles: number) => (cycles * CYCLE_NANOS) / 1e6;

  const empty = Math.min(...frames('a'));
  report.add(
    'Kit: 64x32, 16 sprites and a line of text, ms',
    frames('up').map(inMs),
    BUDGETS.kitFrameMs,
  );
  ok(rig.rows().join('').replaceAll('.', '').length > 16 * 55);
  report.add('Kit: 16x16 by `screen.set`, ms', frames('down').map(inMs), {});

  const native = new Native(compile('life', 'loops.c'));
  native.call('seed');
  for (const arrays of ['checked', '`unchecked`']) {
    for (const [name, button, loop] of [
      ['A 16x16 pattern', 'left', 'pattern'],
      ['A generation of Life', 'right', 'life'],
    ] as const) {
      const ratios = frames(button).map((cycles, turn) => {
        native.call(loop, turn);
        return (cycles - empty) / native.cycles;
      });
      report.add(`${name}, ${arrays}, over native C`, ratios, BUDGETS.loopRatio);
    }
    frames('b');
    const shown = rig.rows()[0].slice(0, 32).replaceAll('#', '1').replaceAll('.', '0');
    strictEqual(
      parseInt(shown, 2) | 0,
      native.call('checksum'),
      'The two worked out different things.',
    );
  }
}
