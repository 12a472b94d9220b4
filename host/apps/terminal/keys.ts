// Turns a terminal's bytes into keys, however the reads divide them.
import type { Clock } from '../../common/clock.js';

/** In a status line, "A" would be taken for the key that steers left. */
export const KEY_NAMES = { A: 'Space', B: 'X' };

/** One typed character, or a name such as `up`, `enter`, `escape`, `backspace` or `ctrl-c`. */
export type Key = string;

const ESCAPE = '\x1b';
const CTRL_C = '\x03';
/** Esc is also how a sequence begins. It is a key if nothing follows within this time. */
export const LONE_ESCAPE_MS = 100;
const UNFINISHED_SEQUENCE_MS = 1000;

/* eslint-disable no-control-regex -- Esc and the bell end a string. */
// What follows Esc: a Linux console function key, a CSI sequence, an SS3 sequence or a string.
const SEQUENCE =
  /^(?:\[\[[A-E]|\[\d+\$|\[[0-?]*[ -/]*[@-Z\\-~]|O[\d;]*[@-~]|(?:\]\d|P[!-@]|_G)\P{Cc}*(?:\x07|\x1b\\))/u;
const UNFINISHED_SEQUENCE =
  /^(?:\[\[|\[[0-?]*[ -#%-/]*|\[\?[\d;]*\$|O[\d;]*|[\]P_]|(?:\]\d|P[!-@]|_G)\P{Cc}{0,4096}\x1b?)?$/u;
/* eslint-enable no-control-regex */

const ARROWS: Record<string, Key> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const NAMED: Record<string, Key> = {
  OM: 'enter',
  Ok: '+',
  Om: '-',
  '[200~': 'paste-start',
  '[201~': 'paste-end',
};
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
  const isArrow = /^[[O](?:[\d;]*[A-D]|[a-d])$/.test(sequence);
  return isArrow ? ARROWS[sequence.slice(-1).toUpperCase()] : NAMED[sequence];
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

export interface DecoderOptions {
  /** A script has no Alt key, so its Esc is a key whatever follows. */
  isScripted?: boolean;
  /** Takes the sequences that are not keys, without their Esc. */
  onReply?(sequence: string): void;
}

export class KeyDecoder {
  private readonly utf8 = new TextDecoder();
  private pending = '';
  private cancelWait?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly onKey: (key: Key) => void,
    private readonly options: DecoderOptions = {},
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
    if (sequence) {
      const key = keyOfSequence(sequence);
      if (!key) this.options.onReply?.(sequence);
      return key;
    }
    if (first !== ESCAPE || this.options.isScripted) return keyOfCharacter(first);
    // Esc with a character hard behind it is that character with Alt, which means nothing here.
    const [next] = this.pending;
    if (next === ESCAPE) return 'escape';
    if (next !== CTRL_C) this.pending = this.pending.slice(next.length);
    return undefined;
  }
}
