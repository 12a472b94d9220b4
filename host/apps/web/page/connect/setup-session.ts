// The questions of `snake setup`, asked on the page, with a Pico that is flashed by download and drag.
import { signal } from '@preact/signals';
import { systemClock } from '../../../../common/clock.js';
import { Failure, messageOf } from '../../../../common/errors.js';
import { quote } from '../../../../common/visible.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { LinkLost } from '../../../../hardware/link/channel.js';
import type { Link } from '../../../../hardware/link/link.js';
import {
  type Asker,
  askYesOrNo,
  type Blank,
  type Question,
} from '../../../../hardware/setup/asker.js';
import { Setup } from '../../../../hardware/setup/setup.js';
import type { Bench } from '../../../../hardware/setup/workbench.js';
import { download } from '../dom.js';
import { inPageWords } from '../notices.js';
import { chosenGame, DRIVES, wayToDrive } from '../workshop/flash-panel.js';
import { fetchSupplies, makeImage } from '../workshop/image.js';
import { keepBoard } from '../workshop/own-boards.js';
import { disconnect } from './connection.js';
import { allowedPorts, askForPort, openLink } from './web-serial.js';

const OPENING =
  'A few questions find out how your parts are wired. You will drag a file onto the Pico twice, or a few times more for an unusual display.';

export type Prompt = (Question<unknown> | Blank) & { answer(value: unknown): void };

/** No `Failure`, so that nothing offers to try again. */
class Stopped extends Error {}

export class SetupSession implements Asker, Bench {
  readonly timers = systemClock;
  /** What has been said, oldest first, and how much of that came before the latest answer. */
  readonly told = signal({ texts: [OPENING], old: 0 });
  readonly prompt = signal<Prompt | undefined>(undefined);
  readonly ending = signal<{ board?: Board; problem?: string } | undefined>(undefined);
  readonly setup = new Setup(this, this, (text) => this.keep(text));
  private isStopped = false;
  private refuse?: (error: Error) => void;
  private link?: Link;
  private flashes = 0;

  async run(): Promise<void> {
    try {
      // Before any question, in case it cannot be had.
      await fetchSupplies();
      await disconnect();
      this.ending.value = { board: await this.setup.run() };
    } catch (error) {
      this.ending.value = { problem: inPageWords(messageOf(error)) };
    }
  }

  stop(): void {
    this.isStopped = true;
    this.refuse?.(new Stopped());
    // Setup may be waiting for a button, and not for an answer.
    void this.link?.close();
  }

  choose<T>(question: Question<T>): Promise<T> {
    return this.ask(question) as Promise<T>;
  }

  fillIn(blank: Blank): Promise<string> {
    return this.ask(blank) as Promise<string>;
  }

  tell(text: string): void {
    if (this.isStopped) throw new Stopped();
    this.told.value = { ...this.told.value, texts: [...this.told.value.texts, inPageWords(text)] };
  }

  async flash(board: Board, isRestarting: boolean): Promise<void> {
    const image = await makeImage(board, chosenGame());
    const name = `snake-setup-${++this.flashes}.uf2`;
    const start = isRestarting ? 'The Pico has restarted.' : wayToDrive(board);
    await this.goOn(`${start} A drive called ${DRIVES} appears.`, 'Download UF2');
    do download(name, image);
    while (
      await askYesOrNo(
        this,
        `Drag ${quote(name)} from your downloads onto that drive.`,
        'The drive has gone',
        'Download it again',
      )
    );
    while (!(await allowedPorts()).length) {
      await this.goOn('Now let this page talk to the Pico.', 'Choose its port');
      await askForPort().catch((error: Failure) => this.tell(error.message));
    }
  }

  async connect(): Promise<Link> {
    const ports = this.isStopped ? [] : await allowedPorts();
    if (ports.length > 1) throw new Failure('Several Picos are plugged in. Unplug the others.');
    if (!ports.length) throw new LinkLost('No handheld is plugged in.');
    return (this.link = await openLink(ports[0]));
  }

  private goOn(text: string, label: string): Promise<unknown> {
    return this.choose({ text, choices: [{ label, value: label }] });
  }

  private async keep(text: string): Promise<string> {
    const name = await this.fillIn({ text: 'What shall this board be called?', usual: 'my-board' });
    return keepBoard(text, `${name}.json`).name;
  }

  private ask(asked: Question<unknown> | Blank): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isStopped) return reject(new Stopped());
      this.refuse = reject;
      const answer = (value: unknown): void => {
        this.prompt.value = undefined;
        this.told.value = { ...this.told.value, old: this.told.value.texts.length };
        resolve(value);
      };
      this.prompt.value = { ...asked, answer };
    });
  }
}
