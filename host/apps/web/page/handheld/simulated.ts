// A built-in board, with the game running in this page.
import type { Game } from '../../../../console/game.js';
import { ledsOf } from '../../../../console/picture.js';
import { buttonMask, screenOf } from '../../../../hardware/boards/console.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { randomSeed } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { describeStage } from '../../../../snake/status.js';
import { chosenSeed } from '../address.js';
import { setText } from '../dom.js';
import { Driver } from '../driver.js';
import type { Sound } from '../sound.js';
import { restoreSave } from '../storage/board-save.js';
import type { Device } from './device.js';
import type { Engine } from './engine.js';

export function simulate(module: Game, board: Board, device: Device, sound: Sound): Engine {
  const screen = screenOf(board);
  const hardware = { name: board.name, buttons: buttonMask(board), ...screen };
  const seed = chosenSeed() ?? randomSeed();
  const core = new Core(module, { ...screen, seed, now: Math.floor(performance.now()) });
  const keepSave = restoreSave(core, board.name);
  const paint = (): void => device.show(hardware, ledsOf(core.picture(), screen.surface).rgb);
  const driver = new Driver(core, ({ picture, tone, save }) => {
    if (picture) paint();
    if (tone !== undefined) sound.play(tone);
    if (save) keepSave(save);
    setText('status', describeStage(core.summary()));
  });
  paint();
  driver.tick();
  return { press: (button, held) => driver.tick(button, held), leave: () => driver.stop() };
}
