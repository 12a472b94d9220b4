// Takes JSON text apart, one piece at a time.

/** Something wrong at a place in the text. */
export class JsonFault extends Error {
  constructor(
    readonly offset: number,
    message: string,
    readonly isCutOff = false,
  ) {
    super(message);
  }
}

/** Text pasted from a web page is often indented with no-break spaces. */
const BLANKS = /[ \t\r\n\u00a0\ufeff]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const WORD = /[\w.+-]*/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const WORDS = new Map([true, false, null].map((value) => [String(value), value]));

export class Tokens {
  offset = 0;

  constructor(
    private readonly text: string,
    private readonly allowsComments: boolean,
  ) {}

  /** Passes over blanks and comments. Gives undefined at the end. */
  peek(): string | undefined {
    for (;;) {
      const next = this.text[this.offset];
      if (next > '/' && next <= '~') return next;
      this.skip(BLANKS);
      if (this.text[this.offset] !== '/' || !this.skipComment()) return this.text[this.offset];
    }
  }

  take(mark: string): boolean {
    const isNext = this.peek() === mark;
    if (isNext) this.offset++;
    return isNext;
  }

  /** A fault at the next token. */
  fault(message: string): JsonFault {
    const isCutOff = this.peek() === undefined;
    return new JsonFault(this.offset, message, isCutOff);
  }

  string(): string {
    const start = this.offset++;
    do this.skip(PLAIN_TEXT);
    while (this.skip(ESCAPE));
    const next = this.text[this.offset];
    if (next === '"') return JSON.parse(this.text.slice(start, ++this.offset)) as string;
    const isCutOff = this.text.slice(this.offset).trim() === '';
    if (isCutOff || next === '\n' || next === '\r') {
      const message = 'This text never ends. Close it with a straight double quote.';
      throw new JsonFault(start, message, isCutOff);
    }
    throw new JsonFault(this.offset, 'This text holds a character that JSON forbids. Retype it.');
  }

  /** A number, true, false or null. */
  word(): unknown {
    const start = this.offset;
    this.skip(WORD);
    const word = this.text.slice(start, this.offset);
    if (NUMBER.test(word)) return Number(word);
    if (WORDS.has(word)) return WORDS.get(word);
    throw new JsonFault(
      start,
      /^[\d.+-]/.test(word)
        ? 'This is not a number. Write it in plain digits.'
        : 'This is not JSON. Put words in straight double quotes.',
    );
  }

  /** Every pattern also matches nothing. */
  private skip(pattern: RegExp): boolean {
    const start = (pattern.lastIndex = this.offset);
    pattern.test(this.text);
    this.offset = pattern.lastIndex;
    return this.offset > start;
  }

  private skipComment(): boolean {
    const kind = this.text[this.offset + 1];
    if (kind !== '/' && kind !== '*') return false;
    if (!this.allowsComments)
      throw new JsonFault(this.offset, 'This file cannot have comments. Remove this one.');
    if (kind === '/') return this.skip(REST_OF_LINE);
    const end = this.text.indexOf('*/', this.offset + 2);
    if (end < 0) throw new JsonFault(this.offset, 'This comment never ends. Close it with */.');
    this.offset = end + 2;
    return true;
  }
}
