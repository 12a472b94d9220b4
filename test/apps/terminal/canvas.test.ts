import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel, styleCode } from '../../../host/apps/terminal/colour.js';
import { colourLevel } from '../../../host/apps/terminal/node-io.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

function canvasOf(...texts: [x: number, y: number, text: string][]) {
  const canvas = new Canvas(12, 3, ColourLevel.True);
  for (const text of texts) canvas.text(...text);
  return canvas;
}

test('only changed cells are written, in one synchronized update', () => {
  const before = canvasOf([0, 1, 'snake']);
  expect(canvasOf([0, 1, 'snake']).changesFrom(before)).toBe('');
  expect(canvasOf([0, 1, 'shake']).changesFrom(before)).toBe(
    '\x1b[?2026h\x1b[2;2Hh\x1b[0m\x1b[?2026l',
  );
});

test('control characters and bidi overrides are spelled out', () => {
  expect(canvasOf([0, 0, '\x1b\n\u202e']).lines()[0]).toBe('^[^J<U+202E>');
});

test('changes keep a terminal equal to the canvas, wide characters included', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '蛇', '한', 'e\u0301'), maxLength: 6 });
  const frame = fc.array(fc.tuple(fc.integer({ min: -2, max: 12 }), fc.nat(2), text), {
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 5 }), async (frames) => {
      const terminal = new FakeTerminal(12, 3);
      let shown: Canvas | undefined;
      for (const texts of frames) {
        const canvas = canvasOf(...texts);
        terminal.output.write(canvas.changesFrom(shown));
        shown = canvas;
        await terminal.wait();
        expect(terminal.lines().map((line) => line.trimEnd())).toEqual(canvas.lines());
      }
    }),
  );
});

test.each([
  [ColourLevel.True, '0;1;38;2;255;0;0;48;2;150;150;150'],
  [ColourLevel.Indexed, '0;1;38;5;196;48;5;246'],
  [ColourLevel.Sixteen, '0;1;91;100'],
  [ColourLevel.None, '0;1'],
])('colour level %i', (level, code) => {
  expect(styleCode({ colour: [255, 0, 0], background: [150, 150, 150], bold: true }, level)).toBe(
    `\x1b[${code}m`,
  );
});

test('NO_COLOR is honoured unless it is empty', () => {
  const support = { level: 3, hasBasic: true, has256: true, has16m: true } as const;
  expect(colourLevel({ NO_COLOR: '1' }, support)).toBe(ColourLevel.None);
  expect(colourLevel({ NO_COLOR: '' }, support)).toBe(ColourLevel.True);
});
