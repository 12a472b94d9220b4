// Plays a recording, with pause, speed and single steps.
import { Button } from '../../../../../assembly/console/abi.js';
import { withKeys } from '../../../../console/description.js';
import type { Playback } from '../../../../snake/recordings/playback.js';
import type { Summary } from '../../../../snake/state.js';
import { describeResult } from '../../../../snake/wording.js';
import type { Controls } from '../input/presses.js';
import { keyNames } from '../input/presses.js';
import { showFault, tell } from '../stage/stage.js';
import { paintBoard, type Painted } from './board.js';
import type { Card } from './frame.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export interface Moment {
  summary: Summary;
  painted: Painted;
  card?: Card;
  speed: number;
  /** What the main button would do. */
  action: string;
  json: string;
}

export class Projector implements Controls {
  private speed = 1;
  private isPaused = false;
  private timer?: number;

  constructor(
    private readonly playback: Playback,
    private readonly canvas: HTMLCanvasElement,
    private readonly show: (moment: Moment) => void,
    private readonly close: () => void,
  ) {}

  translate(button: Button): Button {
    return button;
  }

  press(button: Button): void {
    const { position } = this.playback;
    const rung = SPEEDS.indexOf(this.speed);
    if (button === Button.A || button === Button.Pause) this.toggle();
    else if (button === Button.Left) this.pauseAt(position - 1);
    else if (button === Button.Right) this.pauseAt(position + 1);
    else if (button === Button.Suspend) this.pauseAt(position);
    else if (button === Button.Faster || button === Button.Up) this.playAt(SPEEDS[rung + 1]);
    else if (button === Button.Slower || button === Button.Down) this.playAt(SPEEDS[rung - 1]);
    else if (button === Button.Quit || button === Button.B) this.close();
  }

  playAt(speed = this.speed): void {
    this.speed = speed;
    this.update();
  }

  pauseAt(position: number): void {
    this.isPaused = true;
    this.update(position === this.playback.position ? undefined : Math.max(0, position));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private toggle(): void {
    this.isPaused = !this.isPaused && !this.playback.isOver;
    this.update(this.playback.isOver ? 0 : undefined);
  }

  private update(position?: number): void {
    this.stop();
    try {
      if (position !== undefined) this.playback.seek(position);
      this.project();
    } catch (error) {
      showFault(this.playback.core.game, error);
    }
  }

  private project(): void {
    const { playback, speed } = this;
    const { core, isOver, recording } = playback;
    const summary = core.summary();
    const progress = `step ${summary.steps} of ${recording.result.steps}`;
    const isStill = isOver || this.isPaused;
    const result = describeResult(summary).trim();
    const doing = isStill ? `Paused at ${progress}` : `Replaying at ${speed}×`;
    const going = [doing, withKeys(summary.words, keyNames.value)].filter(Boolean).join(' · ');
    tell(isOver ? `End of the recording. ${result}` : going, 'none');
    this.show({
      summary,
      painted: paintBoard(this.canvas, core),
      card: isOver ? { title: 'End of the recording', text: result } : undefined,
      speed,
      action: isOver ? 'Again' : isStill ? 'Play' : 'Pause',
      json: JSON.stringify(core.state()),
    });
    if (isStill) return;
    this.timer = window.setTimeout(
      () => this.update(playback.position + 1),
      playback.delayMs / speed,
    );
  }
}
