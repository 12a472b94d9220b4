// Our step and our food beside the baselines'.
import type { Size } from '../../host/console/picture.js';
import { type BaselineName, BASELINES } from './native.js';
import { nativeFoodCycles, nativeStepCycles } from './native-step.js';
import { cruising, nearlyFull, type Position } from './positions.js';
import type { Sample } from './sample.js';
import { foodCycles, stepCycles } from './step.js';
import { figure, Table } from './table.js';

export const CONTENDERS = {
  ours: 'Ours, wasm3',
  'grid-scan': 'Grid scan, C',
  'linked-list': 'Linked list, C',
  'ring-buffer': 'Ring buffer, C',
};
export type Contender = keyof typeof CONTENDERS;

export interface Comparison {
  size: Size;
  length: number;
  cycles: Record<Contender, Sample>;
}

export const LENGTHS = [5, 100, 1000];
const SIZES: Size[] = [
  { width: 8, height: 8 },
  { width: 16, height: 16 },
  { width: 32, height: 32 },
  { width: 40, height: 30 },
  { width: 64, height: 64 },
];

export const nameOf = ({ width, height }: Size) => `${width}x${height}`;

function compare(
  position: Position,
  ours: (position: Position) => Sample,
  native: (name: BaselineName, position: Position) => Sample,
): Comparison {
  const natives = Object.fromEntries(BASELINES.map((name) => [name, native(name, position)]));
  const cycles = { ours: ours(position), ...(natives as Record<BaselineName, Sample>) };
  return { size: position.size, length: position.length, cycles };
}

export function compareSteps() {
  return SIZES.flatMap((size) =>
    LENGTHS.filter((length) => length < size.width * size.height).map((length) =>
      compare(cruising(size, length), stepCycles, nativeStepCycles),
    ),
  );
}

export function compareFood() {
  return SIZES.map((size) => compare(nearlyFull(size), foodCycles, nativeFoodCycles));
}

export function tableOf(title: string, comparisons: Comparison[]) {
  const contenders = Object.keys(CONTENDERS) as Contender[];
  const table = new Table(title, ['Board', 'Length', ...Object.values(CONTENDERS)], [6, 8, 25]);
  const both = ({ mean, worst }: Sample) => `${figure(mean)} (${figure(worst)})`;
  for (const { size, length, cycles } of comparisons)
    table.add(nameOf(size), figure(length), ...contenders.map((name) => both(cycles[name])));
  return table;
}
