// The commonest Thumb instructions, run many at a time. Whatever could be seen from outside the
// processor and its memory is left to rp2040js. test/hardware/emulator/burst.test.ts holds the two equal.
import type { RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const RAM = 0x20000000;
const [SP, LR, PC] = [13, 14, 15];
/** The least that the MPU can protect is 32 bytes. */
export const BLOCK_BITS = 5;

/** In the order of their encodings. */
const enum Access {
  Store32,
  Store16,
  Store8,
  LoadSigned8,
  Load32,
  Load16,
  Load8,
  LoadSigned16,
}
const ALIGNMENTS = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1);

/** The functions of which `blTaken` must hear. It is not told of other calls. */
export type Watched = Pick<ReadonlySet<number>, 'has'>;

export class ThumbBurst {
  /** For each block of RAM, whether a write is known to be allowed. Others are left to rp2040js. */
  readonly isWritable: Uint8Array;
  private readonly registers: Int32Array;

  constructor(
    private readonly mcu: RP2040,
    private readonly watched: Watched,
  ) {
    this.isWritable = new Uint8Array(mcu.sram.length >> BLOCK_BITS);
    this.registers = new Int32Array(mcu.core.registers.buffer);
  }

  /** Ends once `budget` cycles are spent, at `stopAt`, or before what it cannot do. Gives the cycles. */
  run(budget: number, stopAt: number): number {
    const { isWritable, registers: r } = this;
    const { core, sramView: ram, flashView: flash } = this.mcu;
    const ramBytes = this.mcu.sram.length;
    const flashBytes = this.mcu.flash.length;
    // N is the sign of `negative`, Z says that `zero` is 0, and V is the sign of `overflow`.
    let negative = core.N ? -1 : 0;
    let zero = core.Z ? 0 : 1;
    let carry = core.C ? 1 : 0;
    let overflow = core.V ? -1 : 0;
    let pc = r[PC];
    let cycles = 0;

    burst: while (cycles < budget && !(pc & 1)) {
      let op;
      if (pc >= FLASH && pc < FLASH + flashBytes) op = flash.getUint16(pc - FLASH, true);
      else if (pc >= RAM && pc < RAM + ramBytes) op = ram.getUint16(pc - RAM, true);
      else break;

      let next = pc + 2;
      let low = op & 7;
      const middle = (op >> 3) & 7;
      const high = (op >> 8) & 7;
      const five = (op >> 6) & 31;
      // Sums and memory accesses are decoded first, and carried out below.
      let access = -1;
      let address = 0;
      let carryIn = -1;
      let a = 0;
      let b = 0;

      switch (op >> 11) {
        case 0: // LSLS
          if (five) carry = (r[middle] >> (32 - five)) & 1;
          negative = zero = r[low] = r[middle] << five;
          break;
        case 1: // LSRS
          carry = (r[middle] >> (five - 1)) & 1;
          negative = zero = r[low] = five ? (r[middle] >>> five) | 0 : 0;
          break;
        case 2: // ASRS
          carry = (r[middle] >> (five - 1)) & 1;
          negative = zero = r[low] = r[middle] >> (five || 31);
          break;
        case 3: // ADDS and SUBS, of a register or three bits
          carryIn = (op >> 9) & 1;
          a = r[middle];
          b = (op & 0x400 ? five & 7 : r[five & 7]) ^ -carryIn;
          break;
        case 4: // MOVS
          negative = zero = r[high] = op & 0xff;
          break;
        case 5: // CMP
        case 6: // ADDS
        case 7: // SUBS
          carryIn = (op >> 11) & 1;
          a = r[high];
          b = (op & 0xff) ^ -carryIn;
          low = op & 0x1000 ? high : -1;
          break;
        case 8: {
          if (op & 0x400) low |= (op >> 4) & 8;
          const from = op & 0x400 ? (op >> 3) & 15 : middle;
          if (from === PC) break burst;
          a = r[low];
          b = r[from];
          switch (op & 0x400 ? five & ~3 : five) {
            case 0: // ANDS
              negative = zero = r[low] = a & b;
              break;
            case 1: // EORS
              negative = zero = r[low] = a ^ b;
              break;
            case 2: // LSLS
              if (b & ~31) break burst;
              if (b) carry = (a >> (32 - b)) & 1;
              negative = zero = r[low] = a << b;
              break;
            case 3: // LSRS
            case 4: // ASRS
              if (b & ~31) break burst;
              if (b) carry = (a >> (b - 1)) & 1;
              negative = zero = r[low] = five === 3 ? (a >>> b) | 0 : a >> b;
              break;
            case 5: // ADCS
              carryIn = carry;
              break;
            case 6: // SBCS
              carryIn = carry;
              b = ~b;
              break;
            case 8: // TST
              negative = zero = a & b;
              break;
            case 9: // RSBS
              carryIn = 1;
              a = 0;
              b = ~b;
              break;
            case 10: // CMP
            case 20:
              if (low === PC) break burst;
              carryIn = 1;
              b = ~b;
              low = -1;
              break;
            case 12: // ORRS
              negative = zero = r[low] = a | b;
              break;
            case 13: // MULS
              negative = zero = r[low] = Math.imul(a, b);
              break;
            case 14: // BICS
              negative = zero = r[low] = a & ~b;
              break;
            case 15: // MVNS
              negative = zero = r[low] = ~b;
              break;
            case 16: // ADD
              if (low === SP || low === PC) break burst;
              r[low] = a + b;
              break;
            case 24: // MOV
              if (low === PC) {
                next = b & ~1;
                cycles++;
              } else r[low] = low === SP ? b & ~3 : b;
              break;
            case 28: // BX and BLX, but for a return from an interrupt
              if (op & 7 || b < 0 || (from === LR && low)) break burst;
              if (low) r[LR] = next | 1;
              next = b & ~1;
              cycles++;
              break;
            default:
              break burst;
          }
          break;
        }
        case 9: // LDR, from beside the code
          access = Access.Load32;
          address = ((pc + 4) & ~3) + 4 * (op & 0xff);
          low = high;
          break;
        case 10:
        case 11:
          access = (op >> 9) & 7;
          address = (r[middle] + r[five & 7]) | 0;
          break;
        case 12:
        case 13:
          access = op & 0x800 ? Access.Load32 : Access.Store32;
          address = (r[middle] + 4 * five) | 0;
          break;
        case 14:
        case 15:
          access = op & 0x800 ? Access.Load8 : Access.Store8;
          address = (r[middle] + five) | 0;
          break;
        case 16:
        case 17:
          access = op & 0x800 ? Access.Load16 : Access.Store16;
          address = (r[middle] + 2 * five) | 0;
          break;
        case 18:
        case 19:
          access = op & 0x800 ? Access.Load32 : Access.Store32;
          address = (r[SP] + 4 * (op & 0xff)) | 0;
          low = high;
          break;
        case 21: // ADD, from SP
          r[high] = r[SP] + 4 * (op & 0xff);
          break;
        case 22:
          if (high === 0) r[SP] += (op & 0x80 ? -4 : 4) * (op & 0x7f);
          else if (high === 2) {
            // SXTH, SXTB, UXTH and UXTB
            const spare = op & 0x40 ? 24 : 16;
            r[low] = op & 0x80 ? (r[middle] << spare) >>> spare : (r[middle] << spare) >> spare;
          } else if (high >> 1 === 2) {
            // PUSH
            let at = r[SP] - RAM;
            if (!isWritable[(at - 4) >> BLOCK_BITS] || !isWritable[(at - 36) >> BLOCK_BITS])
              break burst;
            if (op & 0x100) ram.setInt32((at -= 4), r[LR], true);
            for (let n = 7; n >= 0; n--) {
              if (!((op >> n) & 1)) continue;
              ram.setInt32((at -= 4), r[n], true);
              cycles++;
            }
            r[SP] = RAM + at;
          } else break burst;
          break;
        case 23: {
          // POP, but for a return from an interrupt
          let at = r[SP] - RAM;
          if (high >> 1 !== 2 || at < 0 || at > ramBytes - 36 || core.IPSR) break burst;
          for (let n = 0; n < 8; n++) {
            if (!((op >> n) & 1)) continue;
            r[n] = ram.getInt32(at, true);
            at += 4;
            cycles++;
          }
          if (op & 0x100) {
            next = ram.getInt32(at, true) & ~1;
            at += 4;
            cycles += 2;
          }
          r[SP] = RAM + at;
          break;
        }
        case 24: // STMIA
        case 25: {
          // LDMIA
          let at = r[high] - RAM;
          if (at & 3 || at < 0 || at > ramBytes - 32) break burst;
          if (!(
            op & 0x800 ||
            (isWritable[at >> BLOCK_BITS] && isWritable[(at + 28) >> BLOCK_BITS])
          ))
            break burst;
          for (let n = 0; n < 8; n++) {
            if (!((op >> n) & 1)) continue;
            if (op & 0x800) r[n] = ram.getInt32(at, true);
            else ram.setInt32(at, r[n], true);
            at += 4;
            cycles++;
          }
          if (!((op >> high) & 1)) r[high] = RAM + at;
          break;
        }
        case 26:
        case 27: {
          // B, on a condition or its opposite
          let holds;
          switch ((op >> 9) & 7) {
            case 0:
              holds = zero === 0;
              break;
            case 1:
              holds = carry === 1;
              break;
            case 2:
              holds = negative < 0;
              break;
            case 3:
              holds = overflow < 0;
              break;
            case 4:
              holds = carry === 1 && zero !== 0;
              break;
            case 5:
              holds = (negative ^ overflow) >= 0;
              break;
            case 6:
              holds = (negative ^ overflow) >= 0 && zero !== 0;
              break;
            default:
              break burst;
          }
          if (op & 0x100 ? holds : !holds) break;
          next += 2 + ((op << 24) >> 23);
          cycles++;
          break;
        }
        case 28: // B
          next += 2 + ((op << 21) >> 20);
          cycles++;
          break;
        case 30: {
          // BL, within 4 MiB
          const rest = (pc < RAM ? flash : ram).getUint16((pc + 2) & (FLASH - 1), true);
          next += 2 + ((op << 21) >> 9) + 2 * (rest & 0x7ff);
          if (rest >> 11 !== 31 || this.watched.has(next)) break burst;
          r[LR] = (pc + 4) | 1;
          cycles += 2;
          break;
        }
        default:
          break burst;
      }

      if (carryIn >= 0) {
        const sum = (negative = zero = (a + b + carryIn) | 0);
        carry = ((a & b) | ((a | b) & ~sum)) >>> 31;
        overflow = (a ^ sum) & (b ^ sum);
        if (low >= 0) r[low] = sum;
      } else if (access >= 0) {
        if (address & ALIGNMENTS[access]) break;
        const isRam = address >= RAM && address < RAM + ramBytes;
        const at = address & (FLASH - 1);
        if (access <= Access.Store8) {
          if (!isRam || !isWritable[at >> BLOCK_BITS]) break;
          if (access === Access.Store32) ram.setInt32(at, r[low], true);
          else if (access === Access.Store16) ram.setInt16(at, r[low], true);
          else ram.setInt8(at, r[low]);
        } else {
          if (!isRam && !(address >= FLASH && address < FLASH + flashBytes)) break;
          const memory = isRam ? ram : flash;
          if (access === Access.Load32) r[low] = memory.getInt32(at, true);
          else if (access === Access.Load8) r[low] = memory.getUint8(at);
          else if (access === Access.Load16) r[low] = memory.getUint16(at, true);
          else if (access === Access.LoadSigned8) r[low] = memory.getInt8(at);
          else r[low] = memory.getInt16(at, true);
        }
        cycles++;
      }
      cycles++;
      pc = next | 0;
      if (pc === stopAt) break;
    }

    r[PC] = pc;
    core.N = negative < 0;
    core.Z = zero === 0;
    core.C = carry === 1;
    core.V = overflow < 0;
    core.cycles += cycles;
    return cycles;
  }
}
