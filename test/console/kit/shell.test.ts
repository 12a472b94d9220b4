import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import type { Game } from '../../../host/console/game.js';
import { namesOf } from '../../../host/console/wasm/names.js';
import { KitPlayer } from '../../support/kit-player.js';
import { ownGame } from '../../support/own-games.js';

const IMPORTS =
  "import { Button, buttons, play, random, saved, screen, time } from 'pocket-snake/kit';\n";
const SOURCE = `${IMPORTS}export const title = 'Probe "1"';
export const desktopWidth = 40;
export let frameMs = 50;
console.log('start', screen.width, saved.get('count', -1), random(1000000));
export function update(): void {
  let pressed = '', held = '';
  for (let button = 1; button <= 6; button++) {
    if (buttons.pressed(button)) pressed += 'URDLAB'.charAt(button - 1);
    if (buttons.held(button)) held += 'URDLAB'.charAt(button - 1);
  }
  if (held != '') console.log(pressed + '/' + held);
  if (buttons.pressed(Button.A)) { saved.set('count', saved.get('count') + 1); play('A5 A4', 70); }
  if (buttons.pressed(Button.B)) saved.clear();
  if (buttons.pressed(Button.Down)) frameMs = 0;
  if (screen.width == 9) saved.set('count', 7);
  if (screen.width == 10) saved.set(\`n\${time.frames}\`, 1);
  screen.set(0, 0);
  screen.status = [time.frames, time.ms].join(' ');
}`;

let game: Game;
beforeAll(async () => void (game = await ownGame(SOURCE)));
const onLeds = () => new KitPlayer(game, { surface: Surface.Colour });

describe('a game', () => {
  it('describes itself, and keeps the name of update for a handheld', () => {
    expect(game.description).toMatchObject({ title: 'Probe "1"', size: { width: 40, height: 16 } });
    expect([...namesOf(game.bytes).values()]).toContain('update');
  });

  it('runs its top level once, with the size, the seed and the save', () => {
    const [save] = new KitPlayer(game).press(Button.A).run(50).saves;
    const logs = [1, 1, 2].map(
      (seed) => new KitPlayer(game, { width: 12, seed, save }).run(500).log,
    );
    expect(logs[0]).toEqual([expect.stringMatching(/^start 12 1 \d+$/)]);
    expect(logs[1]).toEqual(logs[0]);
    expect(logs[2]).not.toEqual(logs[0]);
  });

  it('keeps its pace and collects its garbage, as the clock wraps', () => {
    expect(new KitPlayer(game, { now: 2 ** 32 - 999 }).run(500_000).status()).toBe('10000 500000');
    expect(new KitPlayer(game).press(Button.Down).run(150).status()).toBe('11 150');
  });

  it('plays notes between frames', () => {
    expect(new KitPlayer(game).press(Button.A).run(195).tones).toEqual([880, 440, 0]);
  });

  it.each([
    ['function update(): void {}', '2:10: A game needs `export function update'],
    ['export function updat(): void {}', '2:17: A game needs'],
    ['screen.clear();', '1:1: A game needs'],
    [
      'export function update(ms: number): void {}',
      '2:17: update is a function that takes nothing',
    ],
    ['export const update = 3;', '2:14: update is a function'],
    ['export const title = 3; export function update() {}', '2:14: The title is'],
    ['export const desktopWidth = 129; export function update() {}', '2:14: A side is 1 to 128'],
    ['export const desktopWidth = screen.width; export function update() {}', '2:14: A side is'],
    [
      'export const desktopWidth = 99, desktopHeight = 99; export function update() {}',
      '2:14: A side is',
    ],
  ])('is told what is wrong with %s', async (code, message) => {
    await expect(ownGame(IMPORTS + code)).rejects.toThrow(`game.ts:${message}`);
  });
});

describe('buttons', () => {
  it('lose no press between frames, and turns are left and right', () => {
    const player = new KitPlayer(game)
      .press(Button.TurnLeft)
      .press(Button.Left)
      .press(Button.TurnRight);
    expect(player.run(500).log.slice(1)).toEqual(['RL/RL', 'L/L']);
  });

  it('are held until they are released, or briefly if they never are', () => {
    const player = new KitPlayer(game);
    player.held = 1 << Button.TurnLeft;
    player.press(Button.TurnLeft).run(140).held = 0;
    player.run(100).press(Button.Up).run(500);
    expect(player.log.slice(1)).toEqual(['L/L', '/L', 'U/U', '/U']);
  });
});

describe('left alone', () => {
  it('LEDs dim and sleep, and the press that wakes them does nothing else', () => {
    const player = onLeds();
    const brightness = (ms: number) => player.run(ms).machine.picture().brightness;
    expect([44_000, 2000, 75_000].map(brightness)).toEqual([48, 12, 0]);
    expect(player.machine.tick(player.now)).toBe(60_000);
    player.run(3_600_000).held = 1 << Button.A;
    expect(player.press(Button.A).status()).toBe('2400 119950');
    expect([brightness(200), player.log.length]).toEqual([48, 1]);
  });

  it('counts its time from its own start, however long the console has been on', () => {
    const player = new KitPlayer(game, { surface: Surface.Colour, now: 3_600_000 });
    expect(player.run(44_000).machine.picture().brightness).toBe(48);
  });

  it('a screen plays on', () => {
    expect(new KitPlayer(game).run(200_000).machine.picture().brightness).toBe(255);
  });

  it.each([Button.Suspend, Button.Pause])(
    'after button %i it waits in silence for a press',
    (button) => {
      const player = onLeds().press(Button.A).run(60).press(button).run(9000);
      expect([player.status(), player.tones]).toEqual(['Paused · A resumes', [880, 0]]);
      expect(player.press(Button.A).run(50).status()).toBe('3 100');
      expect(player.saves).toHaveLength(1);
    },
  );
});

describe('a save', () => {
  it('is written only when it changes, and can be cleared', () => {
    const { saves } = new KitPlayer(game, { width: 9 }).run(1000);
    expect(saves).toHaveLength(1);
    expect(new KitPlayer(game, { width: 9, save: saves[0] }).run(1000).saves).toEqual([]);
    const [save] = new KitPlayer(game, { save: saves[0] }).press(Button.B).run(50).saves;
    expect(new KitPlayer(game, { save }).log[0]).toMatch(/^start 8 -1 /);
  });

  it('holds 64 numbers, and says so at the next', () => {
    const player = new KitPlayer(game, { width: 10 }).run(63 * 50);
    expect(new KitPlayer(game, { save: player.saves.at(-1) }).tookSave).toBe(true);
    expect(() => player.run(50)).toThrow(/game\.ts:\d+:\d+: A game can save 64 numbers/);
  });

  it('is taken only whole, and by the game that wrote it, even with no title', async () => {
    const untitled = (n: number) =>
      ownGame(`${IMPORTS}const update = (): void => { saved.set('n', ${n}); }; export { update };`);
    const games = [game, await untitled(1), await untitled(2)];
    const [save] = new KitPlayer(games[1]).saves;
    expect(games.map((each) => new KitPlayer(each, { save }).tookSave)).toEqual([
      false,
      true,
      false,
    ]);
    expect(games[1].description!.identity).not.toBe(games[2].description!.identity);
    for (const bad of [
      save.slice(0, 9),
      new Uint8Array(0),
      Uint8Array.of(...save, ...Array(512).fill(0)),
    ])
      expect(new KitPlayer(games[1], { save: bad }).tookSave).toBe(false);
  });
});
