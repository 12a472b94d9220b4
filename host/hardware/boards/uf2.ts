// Joins the firmware, a board's description and a game into one UF2 file.
// The package's ES build cannot be loaded by Node.
import { blockSize, encodeBlock, UF2Flags } from 'uf2/dist/cjs/uf2.js';
import { Failure } from '../../common/errors.js';
import { FLASH_ADDRESS, Kind, PAGE_BYTES, REGIONS, seal, SECTOR_BYTES } from '../image/layout.js';
import { encodeBoard } from './encode.js';
import type { Board } from './schema.js';

const RP2040_FAMILY = 0xe48bff56;

export interface ImageParts {
  firmware: Uint8Array;
  board: Board;
  game: Uint8Array;
}

interface Page {
  offset: number;
  payload: Uint8Array;
}

/** Whole sectors, because the boot ROM tells which sector to erase from a block's number. */
function pagesOf(region: keyof typeof REGIONS, contents: Uint8Array): Page[] {
  const { offset, bytes } = REGIONS[region];
  if (contents.length > bytes) {
    throw new Failure(
      `The ${region} takes ${contents.length} bytes, and the flash has room for ${bytes}. Make it smaller.`,
    );
  }
  const padded = new Uint8Array(Math.ceil(contents.length / SECTOR_BYTES) * SECTOR_BYTES).fill(
    0xff,
  );
  padded.set(contents);
  return Array.from({ length: padded.length / PAGE_BYTES }, (_, page) => ({
    offset: offset + page * PAGE_BYTES,
    payload: padded.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  }));
}

/** It leaves the saves alone, so flashing it keeps the scores. */
export function buildImage({ firmware, board, game }: ImageParts): Uint8Array {
  const pages = [
    ...pagesOf('firmware', firmware),
    ...pagesOf('board', seal(Kind.Board, encodeBoard(board))),
    ...pagesOf('game', seal(Kind.Game, game)),
    // Blank, so that the flashed game runs and not one that was pushed before.
    ...pagesOf('choice', new Uint8Array(REGIONS.choice.bytes).fill(0xff)),
  ];
  const image = new Uint8Array(pages.length * blockSize);
  pages.forEach(({ offset, payload }, blockNumber) => {
    const block = {
      flags: UF2Flags.familyIDPresent,
      boardFamily: RP2040_FAMILY,
      flashAddress: FLASH_ADDRESS + offset,
      totalBlocks: pages.length,
      blockNumber,
      payload,
    };
    encodeBlock(block, image, blockNumber * blockSize);
  });
  return image;
}
