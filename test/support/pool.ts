// Records of the handheld's pool of saves, as firmware/storage/pool.h lays them out.
import { Kind, seal } from '../../host/hardware/image/layout.js';
import { packRecord } from '../../host/hardware/image/record.js';

const OWNER = { crc: 'u32', identity: 'u32', isFlashed: 'u32' } as const;

export function ownedSave(
  owner: { crc: number; identity?: number; isFlashed?: number },
  save: Uint8Array,
  sequence = 0,
) {
  const contents = packRecord(OWNER, { identity: 0, isFlashed: 0, ...owner }, save);
  return seal(Kind.OwnedSave, contents, sequence);
}
