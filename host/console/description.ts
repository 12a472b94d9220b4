// What a game says of itself, and its status line. A stranger wrote them, so they become plain text here.
import { Fact, STATUS_MARK } from '../../assembly/console/abi.js';
import { visible } from '../common/visible.js';
import type { Size } from './picture.js';

const LONGEST_FACT = 120;
const LONGEST_TITLE = 32;

/** In the order in which the game gave them. */
export type Facts = [fact: number, text: string][];

export interface Description {
  title: string;
  /** Builds of a game that share it may start from each other's saves. */
  identity: string;
  /** The picture that suits it, where there is no display to say. */
  size?: Size;
  /** It tells two players' keys and gamepads apart. */
  isForTwo?: boolean;
  facts: Facts;
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(bytes);
}

/** From UTF-16, safe to show. */
export function textOf(bytes: Uint8Array): string {
  return visible(decode(bytes.subarray(0, 2 * LONGEST_FACT)));
}

/** `bytes` are what `describe` wrote. Gives undefined if they are no description. */
export function readDescription(bytes: Uint8Array): Description | undefined {
  // The last part is empty, or a fact that was cut off.
  const facts: Facts = decode(bytes)
    .split('\0')
    .slice(0, -1)
    .map((fact) => [fact.charCodeAt(0), visible(fact.slice(1, 1 + LONGEST_FACT))]);
  if (facts[0]?.[0] !== Fact.Identity) return undefined;
  const find = (wanted: Fact): string | undefined => facts.find(([fact]) => fact === wanted)?.[1];
  const identity = facts[0][1];
  const size = { width: Number(find(Fact.Width)), height: Number(find(Fact.Height)) };
  return {
    identity,
    title: [...(find(Fact.Title) ?? identity)].slice(0, LONGEST_TITLE).join(''),
    size: Object.values(size).every((side) => Number.isInteger(side) && side > 0)
      ? size
      : undefined,
    ...(Number(find(Fact.Players)) >= 2 && { isForTwo: true }),
    facts,
  };
}

/** What the player presses for each button. */
export interface KeyNames {
  A: string;
  B: string;
}

export function withKeys(text: string, keys: KeyNames): string {
  return text.replace(/\{([AB])\}/g, (_, button: keyof KeyNames) => keys[button]);
}

/** Parts the game's own numbers from the status line that may follow them, which keeps its {A} and {B}. */
export function splitReport(report: Uint8Array): { numbers: Uint8Array; line?: string } {
  const end = report.length - 4;
  if (end < 0) return { numbers: report };
  const view = new DataView(report.buffer, report.byteOffset + end);
  const start = end - view.getUint16(0, true);
  if (view.getUint16(2, true) !== STATUS_MARK || start < 0) return { numbers: report };
  return { numbers: report.subarray(0, start), line: textOf(report.subarray(start, end)) };
}
