// A link to a handheld that is only a core in this process, and notes what it is asked.
import { Surface } from '../../assembly/console/abi.js';
import type { Game } from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { type Link, Refused } from '../../host/hardware/link/link.js';
import { MAX_CHUNK, Role, Verdict } from '../../host/hardware/link/messages.js';

export interface FakeHandheld {
  /** Its firmware cannot pass on a description, or list its games. */
  isOld?: boolean;
  /** The names of the games that it keeps. */
  names?: string[];
  gameRam?: number;
  /** Changes a report on its way. */
  tamper?(report: Int32Array): void;
}

export function fakeLink(game: Game, { isOld, names = [], gameRam, tamper }: FakeHandheld = {}) {
  const machine = new Machine(game, { width: 8, height: 8, surface: Surface.OnOff });
  const memory = new Uint8Array(machine['memory']);
  const exchange = machine['exchange']().byteOffset;
  const asked: string[] = [];
  const reads: [address: number, length: number][] = [];

  const answers: Record<string, (values: Record<string, never>, tail: Uint8Array) => unknown> = {
    Call: ({ name }, tail) => ({ result: machine.call(name, ...new Uint32Array(tail.buffer)) }),
    Write: ({ address }, tail) => memory.set(tail, address),
    Read: ({ address, length }) => {
      reads.push([address, length]);
      return { tail: memory.slice(address, (address as number) + length) };
    },
    Report: () => {
      const tail = machine.reportBytes().slice();
      tamper?.(new Int32Array(tail.buffer, 0, tail.length >> 2));
      return { tail };
    },
    Describe: ({ offset }) => {
      const all = game.description ? machine['exchange']().slice(0, machine.call('describe')) : [];
      return { tail: all.slice(offset, (offset as number) + MAX_CHUNK) };
    },
    List: ({ index }) => ({ count: names.length, name: names[index] }),
  };
  const link = {
    info: async () => ({ gameCrc: game.crc, exchange, gameRam, runsFloats: true }),
    attach: async (role: Role) => void asked.push(Role[role]),
    async ask(message: string, values: Record<string, never>, tail: Uint8Array) {
      if (isOld && /Describe|List/.test(message))
        throw new Refused(Verdict.UnknownMessage, 'What?');
      if (!/Read|Report|List/.test(message)) asked.push(values.name ?? message);
      return answers[message]?.(values, tail);
    },
  };
  return { link: link as unknown as Link, machine, memory, asked, reads };
}
