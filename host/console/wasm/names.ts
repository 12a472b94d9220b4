// The names that a module gives its functions, and where their code lies.
import { Cursor, cursorOver, CutOff, encode } from './cursor.js';
import { PREAMBLE, Section, splitSections } from './outline.js';

const CUSTOM = 0;
const FUNCTION_NAMES = 1;

/** As views of the module's bytes. */
export function bodiesOf(wasm: Uint8Array): Uint8Array[] {
  const cursor = cursorOver(splitSections(wasm).get(Section.Code));
  return cursor.list(() => cursor.sized());
}

function* customSections(wasm: Uint8Array): Generator<{ at: number; contents: Cursor }> {
  const cursor = new Cursor(wasm);
  for (cursor.at = PREAMBLE.length; cursor.left;) {
    const [at, id, contents] = [cursor.at, cursor.byte(), new Cursor(cursor.sized())];
    if (id === CUSTOM) yield { at, contents };
  }
}

/** By the function's index. An engine lets a damaged name section pass, so this does too. */
export function namesOf(wasm: Uint8Array): Map<number, string> {
  try {
    for (const { contents } of customSections(wasm)) {
      if (contents.name() !== 'name') continue;
      while (contents.left) {
        const [id, part] = [contents.byte(), new Cursor(contents.sized())];
        if (id === FUNCTION_NAMES) return new Map(part.list(() => [part.number(), part.name()]));
      }
    }
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
  }
  return new Map();
}

/** With these names in place of the custom sections at its end. Its code stays where it is. */
export function withNames(wasm: Uint8Array, names: Map<number, string>): Uint8Array {
  const sized = (bytes: Iterable<number>): number[] => [...encode([...bytes].length), ...bytes];
  const text = (name: string): number[] => sized(new TextEncoder().encode(name));
  const entries = [...names].flatMap(([index, name]) => [...encode(index), ...text(name)]);
  const section = [...text('name'), FUNCTION_NAMES, ...sized([...encode(names.size), ...entries])];
  const [first] = customSections(wasm);
  return Uint8Array.from([...wasm.subarray(0, first?.at), CUSTOM, ...sized(section)]);
}
