// Turns a terminal's bytes into keys, however the reads divide them.
import type { Clock } from '../system/clock.js';

/** One typed character, or a name such as `up`, `enter`, `escape`, `backspace` or `ctrl-c`. */
export type Key = string;

const ESCAPE = '\x1b';
/** Esc is also how a sequence begins. It is a key if nothing follows within this time. */
export const LONE_ESCAPE_MS = 100;
const UNFINISHED_SEQUENCE_MS = 1000;

// What follows Esc: a Linux console function key, a CSI sequence or an SS3 sequence.
const SEQUENCE = /^(?:\[\[[A-E]|\[[0-?]*[ -/]*[@-Z\\-~]|O[\d;]*[@-~])/;
const UNFINISHED_SEQUENCE = /^(?:\[\[|\[[0-?]*[ -/]*|O[\d;]*)?$/;

const ARROWS: Record<string, Key> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const KEYPAD: Record<string, Key> = { OM: 'enter', Ok: '+', Om: '-' };
const CONTROLS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
};

/** Modifiers are ignored; rxvt marks them by a final letter in lower case. */
function keyOfSequence(sequence: string): Key | undefined {
  if (sequence.startsWith('[[')) return undefined;
  return KEYPAD[sequence] ?? ARROWS[sequence.slice(-1).toUpperCase()];
}

function keyOfCharacter(character: string): Key {
  const code = character.charCodeAt(0);
  return (
    CONTROLS[character] ?? (code < 0x20 ? `ctrl-${String.fromCharCode(code + 0x60)}` : character)
  );
}

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

export class KeyDecoder {
  private readonly utf8 = new TextDecoder();
  private pending = '';
  private cancelWait?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly onKey: (key: Key) => void,
  ) {}

  feed(bytes: Uint8Array): void {
    this.cancelWait?.();
    this.pending += this.utf8.decode(bytes, { stream: true });
    while (this.pending) {
      if (this.pending[0] === ESCAPE && UNFINISHED_SEQUENCE.test(this.pending.slice(1))) {
        const wait = this.pending === ESCAPE ? LONE_ESCAPE_MS : UNFINISHED_SEQUENCE_MS;
        this.cancelWait = this.clock.after(wait, () => this.flush());
        return;
      }
      const key = this.takeKey();
      if (key) this.onKey(key);
    }
  }

  /** Stops waiting for the rest of a sequence. */
  flush(): void {
    this.cancelWait?.();
    const wasEscape = this.pending === ESCAPE;
    this.pending = '';
    if (wasEscape) this.onKey('escape');
  }

  private takeKey(): Key | undefined {
    const [first] = this.pending;
    const sequence = first === ESCAPE ? SEQUENCE.exec(this.pending.slice(1))?.[0] : undefined;
    const isCrLf = this.pending.startsWith('\r\n');
    this.pending = this.pending.slice(isCrLf ? 2 : first.length + (sequence?.length ?? 0));
    return sequence ? keyOfSequence(sequence) : keyOfCharacter(first);
  }
}
