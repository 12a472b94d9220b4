// Finds which game an emulated Pico runs without asking it, which leaves its serial port to others.
import { MAX_GAME_BYTES } from '../../../../assembly/console/abi.js';
import { type Game, openGame } from '../../../console/game.js';
import type { Pico } from '../../../hardware/emulator/pico.js';
import { GAME_LABEL, PAGE_BYTES, REGIONS, SEAL, Slot } from '../../../hardware/image/layout.js';
import { sizeOfRecord, unpackRecord } from '../../../hardware/image/record.js';
import { readChooser } from '../../../node/built-in-games.js';

/** The watchdog's SCRATCH1, where firmware/system/guard.c notes the slot that runs. */
const SLOT_NOTE = 0x40058010;

function pushedOffset(index: number): number {
  const { slotA, slotB, moreSlots } = REGIONS;
  return [slotA.offset, slotB.offset][index] ?? moreSlots.offset + (index - 2) * slotA.bytes;
}

function gameIn(flash: Uint8Array, slot: number): Game {
  if (slot === Slot.Chooser) return openGame(readChooser());
  const pushedAt = slot < Slot.FirstBundled ? pushedOffset(slot - Slot.FirstPushed) : undefined;
  const labelAt = pushedAt
    ? pushedAt + MAX_GAME_BYTES
    : REGIONS.bundle.offset + (1 + slot - Slot.FirstBundled) * PAGE_BYTES;
  const label = unpackRecord(GAME_LABEL, flash.subarray(labelAt + sizeOfRecord(SEAL)));
  const start = pushedAt ?? REGIONS.bundle.offset + label.offset;
  return openGame(flash.slice(start, start + label.length), label.name);
}

/** Gives a function that tells the game, or undefined for one that cannot be opened. */
export function emulatedGame(pico: Pico, flashed: Game): () => Game | undefined {
  let knownSlot: number = Slot.Flashed;
  let game: Game | undefined = flashed;
  return () => {
    const slot = pico.state === 'running' ? pico.chip.mcu.readUint32(SLOT_NOTE) : knownSlot;
    if (slot === knownSlot) return game;
    knownSlot = slot;
    try {
      game = slot === Slot.Flashed ? flashed : gameIn(pico.flash.bytes, slot);
    } catch {
      // Anything may be pushed, and it is the handheld's to judge.
      game = undefined;
    }
    return game;
  };
}
