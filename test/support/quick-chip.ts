// The product's RP2040, the same to the cycle but several times as quick, for tests that run it long.
import { isBootable } from '../../host/hardware/emulator/boot-drive.js';
import { Chip, type ChipOptions, RAM_ADDRESS } from '../../host/hardware/emulator/chip.js';
import { HARD_FAULT } from '../../host/hardware/emulator/mpu.js';
import { BLOCK_BITS, ThumbBurst, type Watched } from './thumb-burst.js';

const [FIRST_MPU_REGISTER, LAST_MPU_REGISTER] = [0xd90, 0xda0];
const LONGEST_BURST = 1_000_000;

class QuickChip extends Chip {
  private untilNanos = 0;

  constructor(options: ChipOptions, watched: Watched) {
    super(options);
    const { clock, clocks, mcu } = this;
    const { core } = mcu;
    const burst = new ThumbBurst(mcu, watched);
    this.learnWhatIsWritable(burst.isWritable);

    const executeOne = core.executeInstruction.bind(core);
    core.executeInstruction = () => {
      if (core.interruptsUpdated) return executeOne();
      // A burst ends where single steps would have been interrupted.
      const end = Math.min(this.untilNanos, clock['nextAlarm']?.nanos ?? Infinity);
      const budget = Math.min(Math.ceil((end - clock.nanos) / clocks.cycleNanos), LONGEST_BURST);
      return burst.run(budget | 0, this.watchpoint?.address ?? -1) || executeOne();
    };
  }

  override runUntil(nanos: number) {
    this.untilNanos = nanos;
    super.runUntil(nanos);
  }

  /** The first write to each block goes through the MPU. */
  private learnWhatIsWritable(isWritable: Uint8Array) {
    const { core, ppb } = this.mcu;
    const [ram, blockBits] = [RAM_ADDRESS, BLOCK_BITS];
    for (const name of ['writeUint8', 'writeUint16', 'writeUint32'] as const) {
      const write = core[name];
      core[name] = (address, value) => {
        write(address, value);
        const block = (address - ram) >>> blockBits;
        if (block < isWritable.length && !this['hasFault'] && core.IPSR !== HARD_FAULT)
          isWritable[block] = 1;
      };
    }
    const writeRegister = ppb.writeUint32;
    ppb.writeUint32 = (offset, value) => {
      if (offset >= FIRST_MPU_REGISTER && offset <= LAST_MPU_REGISTER) isWritable.fill(0);
      writeRegister(offset, value);
    };
  }
}

export function startQuickChip(options: ChipOptions, watched: Watched) {
  const chip = new QuickChip(options, watched);
  if (!isBootable(options.flash)) chip.ending = { kind: 'boot drive' };
  return chip;
}
