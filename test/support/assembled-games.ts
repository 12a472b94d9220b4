// Games written in WebAssembly's text, for tests that need exact instructions.
import binaryen from 'assemblyscript/binaryen';
import { ABI_VERSION, Change, Port } from '../../assembly/console/abi.js';

const [PORT, FRAME, PALETTE, EXCHANGE] = [0x8000, 0x9000, 0xa000, 0xb000];
const set = (field: Port, value: number) =>
  `(i32.store (i32.const ${PORT + 4 * field}) (i32.const ${value}))`;

/** After each tick its frame holds `$hash`, into which `$mix` stirs a value. */
export function assembledGame(declarations: string, tick: string): Uint8Array {
  const module = binaryen.parseText(`(module
    (memory (export "memory") 1 1)
    (global $hash (mut i32) (i32.const 1))
    ${declarations}
    (func $mix (param i32)
      (global.set $hash (i32.rotl
        (i32.add (i32.mul (global.get $hash) (i32.const 0x4c957f2d)) (local.get 0)) (i32.const 13))))
    (func (export "abiVersion") (result i32) (i32.const ${ABI_VERSION}))
    (func (export "boot") (param i32 i32 i32 i32 i32 i32) (result i32)
      ${set(Port.Frame, FRAME)} ${set(Port.Palette, PALETTE)} ${set(Port.Exchange, EXCHANGE)}
      (i32.const ${PORT}))
    (func (export "restore") (param i32) (result i32) (i32.const 1))
    (func (export "report"))
    (func (export "tick") (param i32 i32 i32) (result i32)
      ${tick}
      (i32.store (i32.const ${FRAME}) (global.get $hash))
      ${set(Port.Changes, Change.Picture)}
      (i32.const 10)))`);
  module.setFeatures(binaryen.Features.MVP);
  // An earlier compile in this process may have left it on.
  binaryen.setDebugInfo(false);
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}
