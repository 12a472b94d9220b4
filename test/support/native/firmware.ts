// Calls the firmware's C in another process, and has a subclass answer its calls to stand-ins.
import { ok } from 'node:assert';
import { TestRunner } from 'vitest';
import { type Build, compile } from './compile.js';
import { Pipe } from './pipe.js';

export type Word = number | bigint | boolean;

/** As in server.c. */
enum Kind {
  Call,
  Return,
  Tell,
  Find,
  Read,
  Write,
  PowerOn,
}
const [WORDS_AT, NAME_AT, MESSAGE_BYTES] = [8, 64, 128];

/** By program. Each serves all the tests of a file, since a fork is quicker than a start. */
const servers = new Map<string, { pipe: Pipe; symbols: Map<string, number> }>();

function serverOf(program: string) {
  if (!servers.get(program)?.pipe.isOpen) {
    const test = TestRunner.getCurrentTest();
    ok(test, 'The firmware can be switched on only in a test.');
    const pipe = new Pipe(program);
    // It is too late here for afterAll() itself.
    TestRunner.getSuiteHooks(test.file).afterAll.push(() => pipe.close());
    servers.set(program, { pipe, symbols: new Map() });
  }
  return servers.get(program)!;
}

/** Gives a program for `powerOn`. */
export const compileServer = ({ args, apart = [], ...build }: Build) =>
  compile({
    ...build,
    args: [...args, '-rdynamic', '-ldl'],
    apart: [...apart, ['test/support/native/server.c']],
  });

export abstract class Firmware {
  private server!: ReturnType<typeof serverOf>;

  /** Gives the words of the stand-in's result. */
  protected abstract answer(name: string, words: bigint[]): Word[];

  /** Its variables are as new. Of those that run one program, only the latest works. */
  powerOn(program: string) {
    this.server = serverOf(program);
    this.send(Kind.PowerOn, []);
    return this;
  }

  addressOf(name: string) {
    const { symbols } = this.server;
    if (!symbols.has(name)) symbols.set(name, Number(this.exchange(Kind.Find, [], name)[0]));
    ok(symbols.get(name), `There is no ${name}.`);
    return symbols.get(name)!;
  }

  /** The two words in which a function leaves its result. */
  callForWords(target: string | number, ...args: Word[]) {
    const address = typeof target === 'string' ? this.addressOf(target) : target;
    ok(address, 'No handler has been set.');
    ok(args.length <= 6, `${target} is given too many words.`);
    return this.exchange(Kind.Call, [address, ...args]);
  }

  pointer(target: string | number, ...args: Word[]) {
    return Number(this.callForWords(target, ...args)[0]);
  }

  read(address: number, length: number) {
    this.send(Kind.Read, [address, length]);
    return this.server.pipe.receive(length);
  }

  text(address: number) {
    return String(this.read(address, this.pointer('strlen', address)));
  }

  write(address: number, bytes: ArrayLike<number>) {
    this.send(Kind.Write, [address, bytes.length]);
    this.server.pipe.send(Uint8Array.from(bytes));
  }

  /** A copy on the heap, where the sanitizer sees any access past its end. */
  copy(bytes: ArrayLike<number>) {
    const address = this.pointer('malloc', bytes.length);
    this.write(address, bytes);
    return address;
  }

  private send(kind: Kind, words: Word[], name = '') {
    const message = Buffer.alloc(MESSAGE_BYTES);
    message[0] = kind;
    words.forEach((word, at) => message.writeBigInt64LE(BigInt(word), WORDS_AT + 8 * at));
    message.write(name, NAME_AT);
    this.server.pipe.send(message);
  }

  /** Answers the firmware until it has done what was sent. */
  private exchange(kind: Kind, given: Word[], name?: string) {
    for (this.send(kind, given, name); ;) {
      const message = this.server.pipe.receive(MESSAGE_BYTES);
      const words = [...new BigInt64Array(message.buffer, WORDS_AT, message[4])];
      if (message[0] === Kind.Return) return words;
      const standIn = message.toString('latin1', NAME_AT, message.indexOf(0, NAME_AT));
      const result = this.answer(standIn, words);
      if (message[0] === Kind.Call) this.send(Kind.Return, result);
    }
  }
}
