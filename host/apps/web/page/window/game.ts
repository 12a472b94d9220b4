// Games of one mode and maze in the window, with their scores and their recording.
import CRC32 from 'crc-32';
import { Button } from '../../../../../assembly/console/abi.js';
import { Stage } from '../../../../../assembly/snake/abi.js';
import { systemClock } from '../../../../common/clock.js';
import type { Game } from '../../../../console/game.js';
import { DEAF_MS } from '../../../../console/keymap.js';
import { GameLoop } from '../../../../console/loop.js';
import type { Changes } from '../../../../console/machine.js';
import { completeSetup, type GameChoices } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { Recorder } from '../../../../snake/recordings/recorder.js';
import type { Recording } from '../../../../snake/recordings/recording.js';
import { ScoreKeeper, type ScoreStore } from '../../../../snake/scores/keeper.js';
import { entriesOf } from '../../../../snake/scores/ranking.js';
import { showFault, warn } from '../dom.js';
import { log } from '../log.js';
import type { Sound } from '../sound.js';
import { showBoard, showFigures } from './board.js';
import { showBestScores, showCaptions } from './captions.js';

export interface Surroundings {
  module: Game;
  sound: Sound;
  scores: ScoreStore;
  keepRecording(recording: Recording): void;
}

export class WindowGame {
  readonly loop: GameLoop;
  /** As last shown. */
  stage?: Stage;
  private readonly core: Core;
  private readonly recorder: Recorder;
  private readonly keeper: ScoreKeeper;
  /** From the picture, so that a level keeps its scores under any name. */
  private readonly levelKey?: string;
  /** Its loop has stopped for good. */
  hasFailed = false;
  private crashedAt = -Infinity;

  /** Throws if the core refuses the choices. Nothing shows before `show`. */
  constructor(
    private readonly around: Surroundings,
    choices: GameChoices,
  ) {
    const { level } = choices;
    this.core = new Core(around.module, { now: systemClock.now(), log });
    this.core.newGame(completeSetup(this.core, choices));
    this.recorder = new Recorder(around.module, this.core, level?.name);
    this.recorder.observe();
    this.keeper = new ScoreKeeper(around.scores, warn);
    this.levelKey = level && (CRC32.str(level.rows.join('\n')) >>> 0).toString(16);
    this.loop = new GameLoop(this.core, systemClock, {
      afterTick: (changes, now) => this.follow(changes, now),
      onFailure: (error) => {
        this.hasFailed = true;
        around.sound.play(0);
        showFault(around.module, error);
      },
    });
  }

  /** A press this soon after a crash was meant for the game. */
  get hasJustCrashed(): boolean {
    return this.stage === Stage.Result && systemClock.now() - this.crashedAt < DEAF_MS;
  }

  show(): void {
    this.stage = undefined;
    this.loop.tick();
  }

  /** A game under way ends as quit, so that its score counts. */
  abandon(): void {
    if (this.stage === Stage.Game) this.loop.tick(Button.Quit);
    this.loop.stop();
    this.around.sound.play(0);
  }

  private follow({ picture, tone }: Changes, now: number): void {
    const { sound, scores, keepRecording } = this.around;
    const summary = this.core.summary();
    const isNewStage = summary.stage !== this.stage;
    this.stage = summary.stage;
    this.recorder.observe(now);
    this.keeper.follow(summary, { level: this.levelKey });

    if (tone !== undefined) sound.play(tone);
    if (picture || isNewStage) showBoard(this.core);
    showFigures(summary);
    showCaptions(summary, this.keeper.place);
    if (!isNewStage) return;
    if (summary.status !== 'quit') this.crashedAt = now;
    showBestScores(
      entriesOf(scores.read(), { ...summary, level: this.levelKey }),
      this.keeper.place,
    );
    const recording = summary.stage === Stage.Result && this.recorder.recording();
    if (recording) keepRecording(recording);
  }
}
