import { Mode, ModeFact } from '../abi';
import { Fixed } from '../../console/arrays';

const FACTS_PER_MODE = 7;

// prettier-ignore
const FACTS = changetype<Fixed<u8>>(memory.data<u8>([
  // width, height, smallest side, step ms, food value, has the ladder, dashes
  27, 25, 4, 200, 10, 1, 0, // classic
  40, 30, 4, 100,  1, 0, 1, // rainbow
  20, 20, 2, 250,  1, 0, 0, // rocks
  27, 25, 4, 200, 10, 1, 0, // wrap
]));

export function modeFact(mode: Mode, fact: ModeFact): i32 {
  return FACTS[mode * FACTS_PER_MODE + fact];
}
