// Finds which game an emulated Pico runs without asking it, which leaves its serial port to others.
import { MAX_GAME_BYTES } from '../../../../assembly/console/abi.js';
import { type Game, openGame } from '../../../console/game.js';
import type { Pico } from '../../../hardware/emulator/pico.js';
import {
  GAME_LABEL,
  MAX_GAMES,
  PAGE_BYTES,
  REGIONS,
  SEAL,
} from '../../../hardware/image/layout.js';
import { sizeOfRecord, unpackRecord } from '../../../hardware/image/record.js';
import { readChooser } from '../../../node/built-in-games.js';

/** The watchdog's SCRATCH1, where firmware/system/guard.c notes the slot that runs. */
const SLOT_NOTE = 0x40058010;
// As in firmware/game/shelf.h. The flashed game's slot is 0.
const FIRST_PUSHED = 1;
const FIRST_BUNDLED = FIRST_PUSHED + MAX_GAMES + 1;
const CHOOSER = FIRST_BUNDLED + MAX_GAMES - 1;

function pushedOffset(index: number): number {
  const { slotA, slotB, moreSlots } = REGIONS;
  return [slotA.offset, slotB.offset][index] ?? moreSlots.offset + (index - 2) * slotA.bytes;
}

function gameIn(flash: Uint8Array, slot: number): Game {
  if (slot === CHOOSER) return openGame(readChooser());
  const pushedAt = slot < FIRST_BUNDLED ? pushedOffset(slot - FIRST_PUSHED) : undefined;
  const labelAt = pushedAt
    ? pushedAt + MAX_GAME_BYTES
    : REGIONS.bundle.offset + (1 + slot - FIRST_BUNDLED) * PAGE_BYTES;
  const label = unpackRecord(GAME_LABEL, flash.subarray(labelAt + sizeOfRecord(SEAL)));
  const start = pushedAt ?? REGIONS.bundle.offset + label.offset;
  return openGame(flash.slice(start, start + label.length), label.name);
}

/** Gives a function that tells the game, or undefined for one that cannot be opened. */
export function emulatedGame(pico: Pico, flashed: Game): () => Game | undefined {
  let knownSlot = 0;
  let game: Game | undefined = flashed;
  return () => {
    const slot = pico.state === 'running' ? pico.chip.mcu.readUint32(SLOT_NOTE) : knownSlot;
    if (slot === knownSlot) return game;
    knownSlot = slot;
    try {
      game = slot ? gameIn(pico.flash.bytes, slot) : flashed;
    } catch {
      // Anything may be pushed, and it is the handheld's to judge.
      game = undefined;
    }
    return game;
  };
}
