// Writes each game that a core plays to a file of its own.
import { lstatSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { Pilot, Report, Stage } from '../../../assembly/snake/abi.js';
import { messageOf } from '../../common/errors.js';
import { quotePath } from '../../common/visible.js';
import type { Game } from '../../console/game.js';
import type { Core } from '../../snake/core.js';
import type { Level } from '../../snake/levels/level.js';
import { levelTitle } from '../../snake/levels/names.js';
import { hasEnded } from '../../snake/names.js';
import { Recorder } from '../../snake/recordings/recorder.js';
import { formatRecording, MAX_MOVES } from '../../snake/recordings/recording.js';
import { writeUserFile } from '../user-files.js';

export interface Destination {
  path: string;
  /** The level that the user named, for its title. */
  level?: Level;
  tell(message: string): void;
}

/** No trouble with a file stops play: it is told, and `hasFailed` is set. */
export class RecordingFiles {
  hasFailed = false;
  /** Of the game that has not been written yet. */
  private recorder?: Recorder;
  private moveCount = 0;
  private games = 0;
  private isFinished = false;

  constructor(
    private readonly module: Game,
    private readonly core: Core,
    private readonly destination: Destination,
  ) {}

  /** Call after `newGame` and after every `tick` or `move`. */
  readonly observe = (nowMs?: number): void => {
    if (this.isFinished) return;
    const { core } = this;
    const { stage, status, pilot } = core.summary();
    if (pilot === Pilot.Demo) {
      // Its moves must not count for a board that was left for the title.
      if (this.moveCount) this.write();
      this.recorder = undefined;
      return;
    }
    const count = core.report()[Report.MoveCount];
    if (stage === Stage.Ready && count === 0) {
      if (this.moveCount) this.write();
      this.recorder = new Recorder(this.module, core, levelTitle(core, this.destination.level));
    }
    if (!this.recorder) return;
    this.recorder.observe(nowMs);
    this.moveCount = count;
    if (hasEnded(status)) this.write();
  };

  /** Writes the game as it stands, and records no more. */
  readonly finish = (): void => {
    if (this.isFinished) return;
    this.isFinished = true;
    // A further game that was never begun is not worth a file.
    if (this.moveCount || !this.games) this.write();
    if (!this.games)
      this.destination.tell('Nothing was recorded, because no new game was started.');
  };

  private write(): void {
    const recording = this.recorder?.recording();
    const cut = this.moveCount > MAX_MOVES ? `the first ${MAX_MOVES} moves of ` : '';
    this.recorder = undefined;
    this.moveCount = 0;
    if (!recording) return;
    const { tell } = this.destination;
    try {
      const path = this.games++ ? this.furtherPath() : this.destination.path;
      writeUserFile(path, Buffer.from(formatRecording(recording)));
      tell(`Recorded ${cut}the game (score ${recording.result.score}) in ${quotePath(path)}.`);
    } catch (error) {
      this.hasFailed = true;
      tell(`error: ${messageOf(error)}`);
    }
  }

  private furtherPath(): string {
    const { path } = this.destination;
    // A device or a pipe takes them all.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return path;
    const extension = extname(path);
    for (let number = 2; ; number++) {
      const numbered = `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
      if (!lstatSync(numbered, { throwIfNoEntry: false })) return numbered;
    }
  }
}
