// `npx vitest run test/hardware/boards -u` redraws these files.
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { parseBoard } from '../../../host/hardware/boards/file/parse.js';
import { boardJsonSchema } from './json-schema.js';
import { drawWiring } from '../../../host/hardware/boards/wiring-picture.js';
import { loadBoard } from '../../../host/node/load-board.js';

test.each(['max7219-32x8', 'ws2812-16x16', 'pico-scroll'])(
  'the picture of %s is current',
  async (name) => {
    await expect(drawWiring(loadBoard(name))).toMatchFileSnapshot(
      `../../../docs/wiring/${name}.svg`,
    );
  },
);

test('the picture of a joystick is current', async () => {
  const { display, piezo } = loadBoard('max7219-8x8');
  const text = JSON.stringify({ display, piezo, joystick: { x: 26, y: 27, press: 15 } });
  const board = parseBoard(text, { source: 'joystick.json', defaultName: 'joystick' });
  await expect(drawWiring(board)).toMatchFileSnapshot('../../../docs/wiring/joystick.svg');
});

test('the published schema is current', async () => {
  const style = await resolveConfig(import.meta.url);
  const text = await format(JSON.stringify(boardJsonSchema()), { ...style, parser: 'json' });
  await expect(text).toMatchFileSnapshot('../../../docs/board.schema.json');
});
