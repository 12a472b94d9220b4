// Gathers every way of pressing into presses and one mask of held buttons.
import { computed, signal } from '@preact/signals';
import { Button } from '../../../../../assembly/console/abi.js';
import type { Player } from '../../../../console/keymap.js';

/** Those of whatever has the stage. */
export interface Controls {
  /** What a press stands for here. Only a key or a gamepad has a player. `Button.None` ignores it. */
  translate(button: Button, player?: Player): Button;
  /** A release is `Button.None`. `held` is the mask of the buttons that are down. */
  press(button: Button, held: number): void;
}

/** What the player last played with. */
export const hand = signal<'keyboard' | 'touch' | 'gamepad'>(
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);

/** On a keyboard the A key is Left, so the buttons go by the keys that press them. */
export const keyNames = computed(() =>
  hand.value === 'keyboard' ? { A: 'Enter', B: 'X' } : { A: 'A', B: 'B' },
);

export class Presses {
  readonly mask = signal(0);
  /** By source, so that a button stays down until the last finger or key has left it. */
  private readonly held = new Map<string, Button>();

  constructor(private readonly controls: () => Controls | undefined) {}

  down(source: string, wanted: Button, player?: Player): void {
    if (source.startsWith('gamepad')) hand.value = 'gamepad';
    const button = this.controls()?.translate(wanted, player);
    if (!button) return;
    this.held.set(source, button);
    this.send(button);
  }

  up(source: string): void {
    if (this.held.delete(source)) this.send(Button.None);
  }

  tap(button: Button): void {
    this.down('tap', button);
    this.up('tap');
  }

  releaseAll(): void {
    for (const source of [...this.held.keys()]) this.up(source);
  }

  private send(button: Button): void {
    const mask = [...this.held.values()].reduce((bits, held) => bits | (1 << held), 0);
    this.mask.value = mask;
    this.controls()?.press(button, mask);
  }
}
