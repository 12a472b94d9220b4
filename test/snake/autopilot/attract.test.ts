import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Stage } from '../../../assembly/snake/abi.js';
import { Rig } from '../../support/rig.js';
import { Twin } from '../../support/twin.js';
import { Player } from '../handheld/player.js';

describe('the attract mode', () => {
  it.each([Button.B, Button.Up, Button.TurnLeft])(
    'starts on an idle title, and button %i only ends it',
    (button) => {
      const player = new Player();
      player.wait(11_000);
      expect(player.stage).toBe(Stage.Title);
      player.wait(9000);
      expect(player.core.summary().score).toBeGreaterThan(0);
      player.tap(button);
      expect(player.stage).toBe(Stage.Title);
      player.tap(Button.A);
      player.wait(1000);
      expect(player.core.summary()).toMatchObject({ stage: Stage.Ready, stepMs: 200, steps: 0 });
    },
  );

  it("gives way to the player's own game at a press of A", () => {
    const player = new Player();
    player.wait(20_000);
    player.tap(Button.A);
    player.wait(1000);
    expect(player.core.summary()).toMatchObject({ stage: Stage.Ready, stepMs: 200, steps: 0 });
  });

  it('wins in silence, sets no record, saves nothing, and still lets the handheld sleep', () => {
    const player = new Player();
    while (player.core.summary().status !== 'won' && player.now < 110_000) player.wait(500);
    expect(player.core.summary().status).toBe('won');
    player.wait(200_000);
    expect([player.tones, player.core.scores(), player.save]).toEqual([[], [], undefined]);
    expect(player.core.picture().brightness).toBe(0);
    player.tap(Button.A);
    player.wait(1000);
    expect(player.stage).toBe(Stage.Title);
  });

  it('plays the same frames on the firmware as in Node', () => {
    const rig = new Rig('pico-scroll');
    const twin = new Twin(rig);
    rig.boot().run(30_000);
    expect(twin.core.summary()).toMatchObject({ status: 'playing', width: 17, height: 7 });
    expect(twin.core.summary().length).toBeGreaterThan(12);
  });
});
