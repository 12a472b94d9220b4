// The Cortex-M0+'s memory protection unit, which rp2040js lacks.
// Only writes are checked: a stack overflows by one, and checking each fetch would be slow.
import type { RP2040 } from 'rp2040js';

export const HARD_FAULT = 3;

const [CTRL, RNR, RBAR, RASR] = [0xd94, 0xd98, 0xd9c, 0xda0];
const [ENABLE, ON_IN_HARD_FAULT, DEFAULT_MAP] = [1, 2, 4];
const NAMES_REGION = 0x10;
const REGIONS = 8;
/** The values of a region's AP field that let privileged code write. */
const WRITABLE = [1, 2, 3];
/** The processor's own registers, which the MPU never covers. */
const SYSTEM_SPACE = 0xe0000000;

interface Region {
  start: number;
  bytes: number;
  /** A bit for each eighth that the region leaves out. */
  holes: number;
  isWritable: boolean;
}

function decode(base: number, attributes: number): Region[] {
  if (!(attributes & ENABLE)) return [];
  const bytes = 2 ** (((attributes >> 1) & 31) + 1);
  const isWritable = WRITABLE.includes((attributes >> 24) & 7);
  return [{ start: base - (base % bytes), bytes, holes: (attributes >> 8) & 0xff, isWritable }];
}

/** A forbidden write is dropped, and `onFault` is called. */
export function installMpu({ core, ppb }: RP2040, onFault: () => void): void {
  const registers = Array.from({ length: REGIONS }, () => ({ base: 0, attributes: 0 }));
  let control = 0;
  let selected = 0;
  /** Those in use, the highest number first, as that one wins. */
  let regions: Region[] = [];

  const writeRegister = ppb.writeUint32.bind(ppb);
  ppb.writeUint32 = (offset, value) => {
    if (offset < CTRL || offset > RASR) return writeRegister(offset, value);
    if (offset === CTRL) control = value;
    if (offset === RNR || (offset === RBAR && value & NAMES_REGION)) selected = value % REGIONS;
    if (offset === RBAR) registers[selected].base = value >>> 0;
    if (offset === RASR) registers[selected].attributes = value;
    regions = registers.flatMap(({ base, attributes }) => decode(base, attributes)).reverse();
  };

  const mayWrite = (address: number): boolean => {
    if (!(control & ENABLE) || address >= SYSTEM_SPACE) return true;
    if (core.IPSR === HARD_FAULT && !(control & ON_IN_HARD_FAULT)) return true;
    for (const { start, bytes, holes, isWritable } of regions) {
      const offset = address - start;
      if (offset >= 0 && offset < bytes && !((holes >> ((8 * offset) / bytes)) & 1))
        return isWritable;
    }
    return (control & DEFAULT_MAP) !== 0;
  };
  for (const name of ['writeUint8', 'writeUint16', 'writeUint32'] as const) {
    const write = core[name].bind(core);
    core[name] = (address, value) => (mayWrite(address >>> 0) ? write(address, value) : onFault());
  }
}
