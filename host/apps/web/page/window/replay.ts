// Plays a recording in the window, with pause, speed and single steps.
import { Button } from '../../../../../assembly/console/abi.js';
import { visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { Playback } from '../../../../snake/recordings/playback.js';
import type { Recording } from '../../../../snake/recordings/recording.js';
import { describeResult } from '../../../../snake/wording.js';
import { addOption, element, onClick, setText, showFault } from '../dom.js';
import type { View } from '../input/presses.js';
import { showBoard, showCard, showFigures } from './board.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export class ReplayView implements View {
  private readonly speeds = element<HTMLSelectElement>('replay-speed');
  /** The view is entered only after `load`. */
  private playback!: Playback;
  private isShown = false;
  private isPaused = false;
  private timer?: number;

  constructor(private readonly close: () => void) {
    for (const speed of SPEEDS) addOption(this.speeds, `${speed}×`, String(speed));
    this.speeds.value = '1';
    this.speeds.addEventListener('change', () => this.update());
    onClick('replay-start', () => this.pauseAt(0));
    onClick('replay-back', () => this.press(Button.Left));
    onClick('replay-pause', () => this.press(Button.A));
    onClick('replay-step', () => this.press(Button.Right));
    onClick('replay-end', () => this.pauseAt(Infinity));
    onClick('replay-close', close);
  }

  /** Throws, and changes nothing, if the recording does not play out the same here. */
  load(game: Game, recording: Recording, fileName: string): void {
    this.playback = new Playback(game, recording);
    this.isPaused = false;
    const { rules, level } = recording;
    const parts = [fileName, rules.mode, level?.name ?? `${rules.width}x${rules.height}`];
    setText('replay-name', parts.map((part) => visible(part.slice(0, 100))).join(' · '));
    if (this.isShown) this.update();
  }

  enter(): void {
    this.isShown = true;
    this.update();
  }

  leave(): void {
    this.isShown = false;
    clearTimeout(this.timer);
  }

  translate(button: Button): Button {
    return button;
  }

  press(button: Button): void {
    const { position } = this.playback;
    if (button === Button.A || button === Button.Pause) this.toggle();
    else if (button === Button.Left) this.pauseAt(position - 1);
    else if (button === Button.Right) this.pauseAt(position + 1);
    else if (button === Button.Suspend) this.pauseAt(position);
    else if (button === Button.Faster || button === Button.Up) this.changeSpeed(1);
    else if (button === Button.Slower || button === Button.Down) this.changeSpeed(-1);
    else if (button === Button.Quit || button === Button.B) this.close();
  }

  private toggle(): void {
    this.isPaused = !this.isPaused && !this.playback.isOver;
    this.update(this.playback.isOver ? 0 : undefined);
  }

  private pauseAt(position: number): void {
    this.isPaused = true;
    this.update(position === this.playback.position ? undefined : Math.max(0, position));
  }

  private changeSpeed(by: number): void {
    if (SPEEDS[this.speeds.selectedIndex + by]) this.speeds.selectedIndex += by;
    this.update();
  }

  private update(position?: number): void {
    clearTimeout(this.timer);
    try {
      if (position !== undefined) this.playback.seek(position);
      this.show();
    } catch (error) {
      showFault(this.playback.core.game, error);
    }
  }

  private show(): void {
    const { playback } = this;
    const { core, isOver, recording } = playback;
    const summary = core.summary();
    const progress = `step ${summary.steps} of ${recording.result.steps}`;
    const isStill = isOver || this.isPaused;
    const result = describeResult(summary).trim();
    const doing = isStill ? `Paused at ${progress}` : `Replaying at ${this.speeds.value}×`;
    showBoard(core);
    showFigures(summary);
    showCard(isOver ? 'End of the recording' : '', result);
    setText(
      'status',
      isOver
        ? `End of the recording. ${result}`
        : [doing, summary.words].filter(Boolean).join(' · '),
    );
    setText('replay-pause', isOver ? 'Again' : isStill ? 'Play' : 'Pause');
    setText('replay-state', JSON.stringify(core.state()));

    if (isStill) return;
    this.timer = window.setTimeout(
      () => this.update(playback.position + 1),
      playback.delayMs / Number(this.speeds.value),
    );
  }
}
