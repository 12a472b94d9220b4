// What joins an emulated Pico to this computer: its flash file, its pty and the bridge to that.
import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { FLASH_BYTES, REGIONS } from '../../host/hardware/image/layout.js';
import { FlashFile } from '../../host/node/emulation/flash-file.js';
import { Pty } from '../../host/node/emulation/pty.js';
import { SerialBridge } from '../../host/node/emulation/serial-bridge.js';
import { SOCAT } from '../../host/node/system/tools.js';
import { thrownBy } from './system-errors.js';

vi.mock('node:child_process');
vi.mock('../../host/hardware/emulator/parts/usb-host.js', () => ({
  UsbHost: class {
    queuedBytes = 0;
    setReading = vi.fn();
    powerOff = vi.fn();
    write = ({ length }: Uint8Array) => (this.queuedBytes += length);
  },
}));

const settle = () => new Promise(setImmediate);
beforeEach(() => process.chdir(process.env.SNAKE_HOME!));

describe('a flash file', () => {
  const firstByte = () => fs.readFileSync('a')[0];
  const blank = (byte: number) => Buffer.alloc(FLASH_BYTES, byte);

  it('is written 150 ms after a change, once for all that follow it, and never for nothing', () => {
    const file = new FlashFile('a');
    const program = (byte: number) => file.chip.program(0, new Uint8Array(256).fill(byte));
    const at = (ms: number) => (file.saveIfDue(ms), firstByte());
    file.save();
    expect([at(0), at(500)]).toEqual([255, 255]);
    program(7);
    expect([at(1000), at(1149)]).toEqual([255, 255]);
    program(3);
    expect([at(1150), at(1200)]).toEqual([3, 3]);
    program(1);
    expect([at(2000), at(2150)]).toEqual([3, 1]);
    fs.rmSync('a');
    file.save();
    file.release();
    expect(fs.readdirSync('.')).toEqual([]);
  });

  it.each([0, 255, 7])('that is blank, or has a board in it, is taken up (%i)', (byte) => {
    const bytes = blank(byte);
    if (byte === 7) bytes.write('BRD', REGIONS.board.offset);
    fs.writeFileSync('a', bytes);
    const file = new FlashFile('a');
    expect(bytes.equals(file.chip.bytes)).toBe(true);
    file.chip.bytes[0] = 9;
    file.save();
    file.release();
    expect(firstByte()).toBe(9);
  });

  it.each([
    ['a', () => fs.writeFileSync('a', 'abc'), /^UsageError: .*it has 3 bytes, not 2097152/],
    [
      'a',
      () => fs.writeFileSync('a', blank(0).fill(255, 9)),
      /^UsageError: .*holds something else/,
    ],
    ['no/a', () => {}, /^UsageError: .*its folder does not exist/],
    ['a', () => fs.mkdirSync('a.in-use'), /^UsageError: Cannot write "a": it is a folder/],
  ])('is refused (%#)', (path, prepare, reason) => {
    prepare();
    expect(thrownBy(() => new FlashFile(path))).toMatch(reason);
  });
});

describe('a bridge', () => {
  function bridged() {
    const pico = { ms: 100, state: 'running', add: vi.fn() };
    const [input, output, onInput] = [
      new PassThrough(),
      new PassThrough({ highWaterMark: 4 }),
      vi.fn(),
    ];
    const bridge = new SerialBridge(pico as never, { input, output }, onInput);
    return { pico, input, output, onInput, bridge, usb: pico.add.mock.calls[0][0] };
  }

  it('stops reading while over 4 KiB wait for the Pico', () => {
    const { input, onInput, bridge, usb } = bridged();
    const paused = (step: () => unknown) => (step(), input.isPaused());
    expect([
      paused(() => input.emit('data', new Uint8Array(4096))),
      paused(() => input.emit('data', new Uint8Array(1))),
      paused(() => bridge.catchUp()),
      paused(() => (usb.queuedBytes--, bridge.catchUp())),
    ]).toEqual([false, true, true, false]);
    expect(onInput).toHaveBeenCalledTimes(2);
  });

  it('holds the Pico back while the reader is behind', async () => {
    const { output, usb } = bridged();
    for (const text of ['a', 'bcdefghi']) usb.onData(Buffer.from(text));
    expect(String(output.read())).toBe('abcdefghi');
    await settle();
    expect(usb.setReading.mock.calls.flat()).toEqual([true, false, true]);
  });

  it('is busy while bytes wait, and for 5 ms after it has heard some', () => {
    const { pico, input, bridge, usb } = bridged();
    const busy = (ms: number, queuedBytes: number) => (
      Object.assign(usb, { queuedBytes }),
      (pico.ms = ms),
      bridge.isBusy
    );
    expect(busy(100, 0)).toBe(false);
    input.emit('data', new Uint8Array(1));
    expect([busy(104, 0), busy(105, 0), busy(200, 1)]).toEqual([true, false, true]);
  });

  it('has a port once the Pico is known, and none in the boot drive', () => {
    const { pico, bridge, usb } = bridged();
    bridge.catchUp();
    expect([bridge.isReady, usb.powerOff.mock.calls.length]).toEqual([false, 0]);
    [usb.identity, pico.state] = [{}, 'boot drive'];
    bridge.catchUp();
    expect([bridge.isReady, usb.powerOff.mock.calls.length]).toEqual([true, 1]);
  });
});

describe('a pty', () => {
  function fakeSocat() {
    const [stdin, stdout, stderr] = [0, 1, 2].map(() => new PassThrough());
    const socat = Object.assign(new EventEmitter(), { stdin, stdout, stderr, kill: vi.fn() });
    vi.spyOn(SOCAT, 'isPresent').mockReturnValue(true);
    vi.mocked(spawn).mockReturnValue(socat as never);
    return socat;
  }

  async function opened(link = 'port') {
    const socat = fakeSocat();
    const opening = Pty.open(link, 'linux');
    await settle();
    fs.symlinkSync('pts1', link);
    return { socat, pty: await opening };
  }

  it('is made by socat, out of reach of Ctrl-C, and goes with its link', async () => {
    fs.symlinkSync('stale', 'a,b');
    const { socat, pty } = await opened('a,b');
    expect(spawn).toHaveBeenLastCalledWith('socat', ['-t0', 'STDIO', 'PTY,rawer,link=./a\\,b'], {
      cwd: resolve('.'),
      detached: true,
    });
    expect([pty.input === socat.stdout, pty.output === socat.stdin]).toEqual([true, true]);
    expect(process.listeners('exit')).toContain(pty.close);
    pty.close();
    socat.emit('exit', null, 'SIGKILL');
    expect(process.listeners('exit')).not.toContain(pty.close);
    expect([fs.readdirSync('.'), pty.failure, socat.kill.mock.calls]).toEqual([
      [],
      undefined,
      [['SIGKILL']],
    ]);
    expect([socat.stdin.destroyed, socat.stdout.destroyed]).toEqual([true, true]);
    // The system gives the same pty to the next emulator.
    fs.symlinkSync('pts1', 'a,b');
    pty.close();
    expect(fs.readdirSync('.')).toEqual(['a,b']);
  });

  it('leaves a link that has since been made by another', async () => {
    const { pty } = await opened();
    fs.rmSync('port');
    fs.symlinkSync('pts2', 'port');
    pty.close();
    expect(fs.readdirSync('.')).toEqual(['port']);
  });

  it.each([
    ['No ptys.\n', ['exit', 1, null], 'No ptys.'],
    ['', ['exit', 1, null], '1'],
    ['', ['exit', null, 'SIGTERM'], 'SIGTERM'],
    ['', ['error', new Error('EACCES')], 'EACCES'],
  ])('says why socat ended (%#)', async (words, [event, ...details], cause) => {
    const socat = fakeSocat();
    const opening = Pty.open('port', 'linux');
    socat.stderr.emit('data', words);
    socat.emit(event as string, ...details);
    await expect(opening).rejects.toThrow(`port", has ended (${cause}).`);
    expect(socat.kill).toHaveBeenCalled();
  });

  it('is refused where a file is, or no folder', async () => {
    fakeSocat();
    fs.writeFileSync('notes', '');
    await expect(Pty.open('notes', 'linux')).rejects.toThrow('already exists');
    await expect(Pty.open('no/port', 'linux')).rejects.toThrow('its folder is missing');
  });
});
