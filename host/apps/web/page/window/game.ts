// Games of one mode and maze in the window. One that is left is kept, and goes on from there.
import CRC32 from 'crc-32';
import { Button } from '../../../../../assembly/console/abi.js';
import { Move, Stage } from '../../../../../assembly/snake/abi.js';
import { systemClock } from '../../../../common/clock.js';
import { type Game, hexOf } from '../../../../console/game.js';
import { DEAF_MS } from '../../../../console/keymap.js';
import { GameLoop } from '../../../../console/loop.js';
import type { Changes } from '../../../../console/machine.js';
import { completeSetup, type GameChoices } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { Playback } from '../../../../snake/recordings/playback.js';
import { Recorder } from '../../../../snake/recordings/recorder.js';
import { type Entry, entriesOf } from '../../../../snake/scores/ranking.js';
import type { Summary } from '../../../../snake/state.js';
import type { Controls } from '../input/presses.js';
import { log } from '../log.js';
import { playTone } from '../sound.js';
import { showFault } from '../stage/stage.js';
import { keepReplay } from '../storage/last-replay.js';
import { BrowserScores } from '../storage/scores.js';
import { Bookmark } from '../storage/unfinished.js';
import { paintBoard, type Painted } from './board.js';

export interface Shown {
  summary: Summary;
  painted: Painted;
  best: Entry[];
  /** The game's among `best`, once it has ended. */
  place?: number;
  isScoreKept: boolean;
  /** Its mode can be played faster and slower. */
  hasLadder: boolean;
}

/** A game goes on from where it was left, or is new, or is a trial of which nothing is kept. */
export type Start = 'resumed' | 'new' | 'trial';

const scores = new BrowserScores();

export class WindowGame implements Controls {
  private readonly core: Core;
  private readonly recorder: Recorder;
  private readonly loop: GameLoop;
  private readonly bookmark: Bookmark;
  /** From the picture, so that a level keeps its scores under any name. */
  private readonly levelKey?: string;
  private shown?: Shown;
  private crashedAt = -Infinity;
  private isAbandoned = false;

  /** Throws if the core refuses the choices. */
  constructor(
    game: Game,
    choices: GameChoices,
    private readonly start: Start,
    private readonly canvas: HTMLCanvasElement,
    private readonly show: (shown: Shown) => void,
  ) {
    const { level, mode } = choices;
    const core = (this.core = new Core(game, { now: systemClock.now(), log }));
    this.levelKey = level && (CRC32.str(level.rows.join('\n')) >>> 0).toString(16);
    this.bookmark = new Bookmark(
      game.isStock ? '' : hexOf(game.crc),
      `${mode} ${this.levelKey ?? ''}`,
    );
    this.recorder = new Recorder(game, core, level?.name);
    if (start === 'resumed') {
      this.bookmark.open((recording) => {
        new Playback(game, recording, core).seek(Infinity);
        this.recorder.resume(recording);
      });
    }
    if (!this.bookmark.date) core.newGame(completeSetup(core, choices));
    else if (core.summary().stage === Stage.Game && core.summary().status === 'playing')
      core.move(Move.Pause);
    this.recorder.observe();
    this.loop = new GameLoop(core, systemClock, {
      afterTick: (changes, now) => this.follow(changes, now),
      onFailure: (error) => showFault(game, error),
    });
    this.loop.tick();
  }

  translate(button: Button): Button {
    const stage = this.shown?.summary.stage;
    // A press this soon after a crash was meant for the game.
    if (stage === Stage.Result && systemClock.now() - this.crashedAt < DEAF_MS) return Button.None;
    // Outside a game B leads to the title, which only a handheld has.
    return button === Button.B && stage !== Stage.Game ? Button.None : button;
  }

  press(button: Button, held: number): void {
    this.loop.tick(button, held);
    if (button === Button.Suspend) this.bookmark.renew();
  }

  leave(): void {
    this.loop.suspend();
    this.bookmark.renew();
  }

  /** A game under way ends as quit. Its score counts, but its replay displaces no other. */
  abandon(): void {
    this.isAbandoned = true;
    if (this.shown && isUnderWay(this.shown.summary)) this.loop.tick(Button.Quit);
    // Just after a round has ended, the game takes no button.
    this.bookmark.drop();
  }

  private follow({ picture, tone }: Changes, now: number): void {
    const summary = this.core.summary();
    const before = this.shown?.summary;
    const isTurningPoint = summary.stage !== before?.stage || summary.status !== before.status;
    this.recorder.observe(now);
    if (tone !== undefined) playTone(tone);
    const painted =
      picture || isTurningPoint ? paintBoard(this.canvas, this.core) : this.shown!.painted;
    if (isTurningPoint && summary.stage === Stage.Result && summary.status !== 'quit')
      this.crashedAt = now;
    const { best, place, isScoreKept } = isTurningPoint ? this.keep(summary) : this.shown!;
    const { hasLadder } = this.shown ?? this.core.modeFacts(summary.mode);
    this.shown = { summary, painted, best, place, hasLadder, isScoreKept };
    this.show(this.shown);
  }

  /** A game counts at each pause too, since its player may never return. It holds one place. */
  private keep(summary: Summary): Pick<Shown, 'best' | 'place' | 'isScoreKept'> {
    if (this.start === 'trial') return { best: [], isScoreKept: false };
    const { game, mode, width, height, score, stage, status, isBetweenRounds } = summary;
    const table = { game, mode, width, height, level: this.levelKey };
    const hasEnded = stage === Stage.Result;
    const recording =
      (hasEnded || status === 'paused' || isBetweenRounds) && this.recorder.recording();
    if (recording && !hasEnded) this.bookmark.keep(recording);
    const keptSince = this.bookmark.date;
    const date = keptSince ?? new Date().toISOString();
    const added =
      recording && score > 0 ? scores.add(table, { score, date }, !!keptSince) : undefined;
    const best = entriesOf(scores.read(), table);
    const isScoreKept = scores.isKept;
    if (!hasEnded) return { best, isScoreKept };
    this.bookmark.drop();
    const isWorthKeeping = status !== 'quit' || (score > 0 && !this.isAbandoned);
    if (recording && isWorthKeeping) keepReplay(recording);
    const held = best.findIndex((entry) => entry.date === keptSince && entry.score === score) + 1;
    return { best, isScoreKept, place: added ?? ((keptSince && held) || undefined) };
  }
}

function isUnderWay({ stage, isBetweenRounds }: Summary): boolean {
  return stage === Stage.Game || isBetweenRounds;
}
