// What a handheld says of itself, for scripts and for people.
import { Surface } from '../../../assembly/console/abi.js';
import { visible } from '../../common/visible.js';
import { hexOf } from '../../console/game.js';
import { BUTTONS_BY_NAME } from '../boards/console.js';
import type { Info } from './link.js';
import { PROTOCOL_VERSION } from './messages.js';

const SURFACE_NAMES: Partial<Record<number, string>> = {
  [Surface.OnOff]: 'on/off',
  [Surface.Grey]: 'grey',
  [Surface.Colour]: 'colour',
};

/** What `snake info --json` prints. */
export interface Facts {
  firmware: string;
  protocol: number;
  abi: number;
  board: string;
  /** Of a frame, in cells. */
  width: number;
  height: number;
  /** The size of an OLED or an LCD. */
  pixels?: { width: number; height: number };
  surface: string;
  buttons: string[];
  /** It has a title if it describes itself. */
  game: { source: 'flashed' | 'pushed'; bytes: number; crc: string; title?: string } | null;
  /** Of the latest game that was stopped. */
  fault: { reason: string; crc: string } | null;
  freeRam: number;
  uptimeMs: number;
}

export function factsOf(info: Info, title?: string): Facts {
  const { firmware, abi, board, width, height, pixels, freeRam, uptimeMs } = info;
  const source = info.isPushed ? 'pushed' : 'flashed';
  return {
    firmware,
    protocol: PROTOCOL_VERSION,
    abi,
    board,
    width,
    height,
    ...(pixels && { pixels }),
    surface: SURFACE_NAMES[info.surface] ?? 'unknown',
    buttons: Object.entries(BUTTONS_BY_NAME)
      .filter(([, button]) => info.buttons & (1 << button))
      .map(([name]) => name),
    game: info.gameLength
      ? { source, bytes: info.gameLength, crc: hexOf(info.gameCrc), ...(title && { title }) }
      : null,
    fault: info.fault ? { reason: info.fault, crc: hexOf(info.faultCrc) } : null,
    freeRam,
    uptimeMs,
  };
}

export function describeFacts({ game, fault, ...facts }: Facts): string {
  const { width, height } = facts.pixels ?? facts;
  const rows = [
    ['Board', `${facts.board}, ${width}x${height}, ${facts.surface}`],
    ['Buttons', facts.buttons.join(', ')],
    ['Firmware', `${facts.firmware}, protocol ${facts.protocol}, game interface ${facts.abi}`],
    [
      'Game',
      game
        ? `${game.source}, ${game.bytes} bytes, CRC ${game.crc}`
        : 'none. Send one with `snake push`, or run `snake flash`.',
    ],
    ['Free RAM', `${facts.freeRam} bytes`],
    ['Uptime', `${Math.floor(facts.uptimeMs / 1000)} s`],
  ];
  if (game?.title) rows.splice(4, 0, ['Title', game.title]);
  if (fault) {
    const label = game && game.crc !== fault.crc ? 'Rolled back' : 'Last fault';
    rows.push([label, `the game with CRC ${fault.crc} failed: ${fault.reason}`]);
  }
  return rows.map(([label, text]) => `${label.padEnd(13)}${visible(text)}`).join('\n');
}
