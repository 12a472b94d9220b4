// Keeps hold of the handheld being set up, through new images and pulled cables.
import type { Timers } from '../../common/clock.js';
import { Failure } from '../../common/errors.js';
import type { Picture } from '../../console/picture.js';
import { encodeBoard } from '../boards/encode.js';
import type { Board } from '../boards/schema.js';
import { LinkLost } from '../link/channel.js';
import { crc32 } from '../link/framing.js';
import { type Link, Refused } from '../link/link.js';
import { sendToBootDrive } from '../link/live.js';
import { MAX_CHUNK, Presence, Role, Verdict } from '../link/messages.js';
import { packPicture } from '../link/pictures.js';
import type { Asker } from './asker.js';
import type { Stage } from './eyes.js';
import type { PinReading, Sensor } from './pin-watch.js';

const RETRY_MS = 300;
const PATIENCE_MS = 20_000;
const BUS_RETRY_MS = 20;
const BUS_TRIES = 25;

/** The computer's ways to a Pico. Both reject with a `Failure` that says what to do. */
export interface Bench {
  /** Puts an image with this board on it. `isRestarting`: it has just been sent to its boot drive. */
  flash(board: Board, isRestarting: boolean): Promise<void>;
  /** One try. */
  connect(): Promise<Link>;
  timers: Timers;
}

function isPassing(error: unknown): boolean {
  return (
    error instanceof LinkLost || (error instanceof Refused && error.verdict === Verdict.WrongRole)
  );
}

export class Workbench implements Stage, Sensor {
  /** Whether the handheld may be left with a board that is only for setup. */
  isUnfinished = false;
  private link?: Link;
  /** The board that the handheld is awaited with. Replacing it ends that wait. */
  private wanted?: { name: string; role: Role };
  private problem = '';
  private picture?: Picture;
  private pictures = 0;

  constructor(
    private readonly bench: Bench,
    private readonly asker: Asker,
  ) {}

  /** With no controls, so that every free pin can be watched. Its name tells it from the last. */
  async install({ version, controller, crystalMs, display }: Board): Promise<void> {
    const bare = { version, controller, crystalMs, display, name: '', buttons: {} } as Board;
    const name = `snake setup ${crc32(encodeBoard(bare)).toString(16)}`;
    if (name !== this.wanted?.name) await this.put({ ...bare, name }, Role.Tether);
  }

  /** Resolves once the handheld is playing with this board. */
  async finish(board: Board): Promise<void> {
    await this.put(board, Role.None);
    this.isUnfinished = false;
  }

  async show(picture: Picture): Promise<void> {
    this.picture = picture;
    await this.use((link) => this.send(link));
  }

  async answersAt(address: number): Promise<boolean> {
    const { width, height } = await this.use((link) => link.info());
    const blank = { inks: new Uint8Array(width * height), palette: new Uint8Array(256) };
    await this.show({ width, height, ...blank, brightness: 0 });
    for (let tries = 0; tries < BUS_TRIES; tries++) {
      const { presence } = await this.use((link) => link.ask('Knock', { address }));
      if (presence !== Presence.Busy) return presence === Presence.Answers;
      await this.wait(BUS_RETRY_MS);
    }
    return false;
  }

  async sense(pullsUp: boolean): Promise<PinReading> {
    const reply = await this.use((link) => link.ask('Sense', { pullsUp: Number(pullsUp) }));
    return { ...reply, voltages: [reply.adc0, reply.adc1, reply.adc2] };
  }

  wait(ms: number): Promise<void> {
    return new Promise((resolve) => this.bench.timers.after(ms, resolve));
  }

  async close(): Promise<void> {
    const { link } = this;
    this.wanted = this.link = this.picture = undefined;
    await link?.close();
  }

  private async put(board: Board, role: Role): Promise<void> {
    let isRestarting = this.wanted !== undefined;
    if (isRestarting) await this.sendToBootDrive();
    for (; ; isRestarting = false) {
      try {
        await this.bench.flash(board, isRestarting);
        break;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        await this.tryAgainOrStop(error.message);
      }
    }
    this.isUnfinished = true;
    void this.hold((this.wanted = { name: board.name, role }));
    await this.linked();
  }

  private async sendToBootDrive(): Promise<void> {
    const link = await this.linked();
    this.wanted = this.link = this.picture = undefined;
    await sendToBootDrive(link);
    await link.channel.close();
  }

  /** Connects again and again, so that the picture is back as soon as the cable is. */
  private async hold(wanted: { name: string; role: Role }): Promise<void> {
    while (this.wanted === wanted) {
      let link: Link | undefined;
      try {
        const opened = (link = await this.bench.connect());
        const { board } = await link.info();
        // The handheld keeps only the start of a long name.
        if (!wanted.name.startsWith(board))
          throw new Failure('The handheld still runs what it had before.');
        await link.attach(wanted.role);
        link.onReattached = () => void this.send(opened).catch(() => {});
        await this.send(link);
        if (this.wanted === wanted) this.link = link;
        if (this.link === link) this.problem = (await link.ended).message;
      } catch (error) {
        this.problem = (error as Error).message;
      }
      if (this.link === link) this.link = undefined;
      await link?.channel.close();
      if (this.wanted === wanted) await this.wait(RETRY_MS);
    }
  }

  private async linked(): Promise<Link> {
    for (let waitedMs = 0; !this.link; waitedMs += RETRY_MS) {
      if (waitedMs >= PATIENCE_MS) {
        await this.tryAgainOrStop(`The handheld does not answer. ${this.problem}`);
        waitedMs = 0;
      }
      await this.wait(RETRY_MS);
    }
    return this.link;
  }

  private async use<T>(request: (link: Link) => Promise<T>): Promise<T> {
    for (let hasTold = false; ;) {
      if (!this.link && !hasTold) this.asker.tell('Waiting for the handheld. Plug it in again.');
      hasTold ||= !this.link;
      try {
        return await request(await this.linked());
      } catch (error) {
        if (!isPassing(error)) throw error;
        await this.wait(RETRY_MS);
      }
    }
  }

  private async send(link: Link): Promise<void> {
    if (!this.picture) return;
    const [bytes, picture] = [packPicture(this.picture, 0), ++this.pictures];
    for (let offset = 0; offset < bytes.length && picture === this.pictures; offset += MAX_CHUNK)
      await link.ask('Show', { picture, offset }, bytes.subarray(offset, offset + MAX_CHUNK));
  }

  private async tryAgainOrStop(problem: string): Promise<void> {
    this.asker.tell(problem);
    const choices = [
      { label: 'Try again', value: true },
      { label: 'Stop', value: false },
    ];
    if (!(await this.asker.choose({ text: 'What next?', choices }))) throw new Failure(problem);
  }
}
