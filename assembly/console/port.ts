// The block of memory that the module shares with its console.
import { Change, EXCHANGE_BYTES, Port } from './abi';
import { Fixed } from './arrays';

export const port = changetype<Fixed<i32>>(memory.data(Port.Count * 4, 4));
export const exchange: usize = memory.data(EXCHANGE_BYTES, 4);

export function announce(change: Change): void {
  port[Port.Changes] |= change;
}
