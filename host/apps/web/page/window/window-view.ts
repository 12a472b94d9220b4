// The window view: a choice of mode and maze, and a game of them.
import { Button } from '../../../../../assembly/console/abi.js';
import { Stage } from '../../../../../assembly/snake/abi.js';
import { visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { Core } from '../../../../snake/core.js';
import { type ModeLook, type SnakeDescription, snakeOf } from '../../../../snake/description.js';
import type { Level } from '../../../../snake/levels/level.js';
import { builtInLevels } from '../../../../snake/levels/names.js';
import type { Recording } from '../../../../snake/recordings/recording.js';
import { chosen, chosenSeed, remember } from '../address.js';
import {
  addOption,
  blame,
  element,
  focusGame,
  onClick,
  reveal,
  setText,
  showError,
  showFault,
  warn,
} from '../dom.js';
import { downloadRecording } from '../files.js';
import { layOutButtons } from '../input/buttons.js';
import type { Presses, View } from '../input/presses.js';
import type { Sound } from '../sound.js';
import { BrowserScores } from '../storage/scores.js';
import { clearBoard } from './board.js';
import { type Surroundings, WindowGame } from './game.js';

const LONGEST_NAME = 60;

export class WindowView implements View {
  private readonly modes = element<HTMLSelectElement>('modes');
  private readonly mazes = element<HTMLSelectElement>('mazes');
  /** The view is entered only after `use` has had a Snake, which sets these three. */
  private around!: Surroundings;
  private snake!: SnakeDescription;
  private mode!: ModeLook;
  private builtIn?: Level[];
  private readonly dropped: Level[] = [];
  private level?: Level;
  private game?: WindowGame;
  private recording?: Recording;
  private isShown = false;

  constructor(
    presses: Presses,
    private readonly sound: Sound,
  ) {
    layOutButtons(element('touch-pad'), 'pad', presses);
    for (const list of [this.modes, this.mazes])
      list.addEventListener('change', () => this.choose());
    onClick('new-game', () => {
      this.choose();
      focusGame();
    });
    onClick('download', () => this.recording && downloadRecording(this.recording));
  }

  /** Not while the view is shown. Nothing of the module runs before the view is needed. */
  use(module: Game): void {
    this.abandon();
    this.game = this.builtIn = this.level = undefined;
    this.keepRecording(undefined);
    const snake = snakeOf(module);
    if (!snake) return;
    // A Snake that is built round another mode opens with that one.
    if (this.snake && this.snake.usualMode.name !== snake.usualMode.name) remember('mode', '');
    const keepRecording = (recording: Recording): void => this.keepRecording(recording);
    this.around = { module, sound: this.sound, scores: new BrowserScores(), keepRecording };
    this.snake = snake;
    this.mode = snake.modes.find(({ name }) => name === chosen('mode')) ?? snake.usualMode;
    this.modes.replaceChildren();
    for (const { name } of snake.modes) addOption(this.modes, name);
    this.listMazes();
  }

  enter(): void {
    this.isShown = true;
    try {
      this.readMazes();
      if (!this.game || this.game.hasFailed) this.game = this.createGame(this.mode, this.level);
      this.game.show();
    } catch (error) {
      clearBoard();
      showFault(this.around.module, error);
    }
    this.showChoices();
  }

  leave(): void {
    this.isShown = false;
    this.game?.loop.suspend();
  }

  /** Outside a game B leads to the title, which only a handheld has. */
  translate(button: Button): Button {
    if (!this.game || this.game.hasJustCrashed) return Button.None;
    return button === Button.B && this.game.stage !== Stage.Game ? Button.None : button;
  }

  press(button: Button, held: number): void {
    this.game?.loop.tick(button, held);
  }

  abandon(): void {
    this.game?.abandon();
  }

  /** Adds a level to the mazes and starts it, or throws and changes nothing. */
  offer(level: Level): void {
    this.readMazes();
    this.start(this.mode, level);
    this.dropped.push(level);
    this.listMazes();
    this.showChoices();
  }

  /** In the order of the list of mazes. */
  private get levels(): (Level | undefined)[] {
    return [undefined, ...(this.builtIn ?? []), ...this.dropped];
  }

  private keepRecording(recording?: Recording): void {
    this.recording = recording;
    element<HTMLButtonElement>('download').disabled = !recording;
  }

  private readMazes(): void {
    if (this.builtIn) return;
    this.builtIn = builtInLevels(new Core(this.around.module));
    this.level = this.builtIn.find(({ name }) => name === chosen('maze'));
    this.listMazes();
  }

  private listMazes(): void {
    this.mazes.replaceChildren();
    for (const level of this.levels)
      addOption(this.mazes, level ? visible(level.name.slice(0, LONGEST_NAME)) : 'none');
  }

  private createGame({ name }: ModeLook, level?: Level): WindowGame {
    return new WindowGame(this.around, { mode: name, level, seed: chosenSeed() });
  }

  private choose(): void {
    warn('');
    try {
      this.start(this.snake.modes[this.modes.selectedIndex], this.levels[this.mazes.selectedIndex]);
    } catch (error) {
      showError(blame(this.around.module, error));
    }
    this.showChoices();
  }

  private start(mode: ModeLook, level?: Level): void {
    const game = this.createGame(mode, level);
    this.abandon();
    [this.game, this.mode, this.level] = [game, mode, level];
    remember('mode', mode.name);
    remember('maze', level && this.builtIn?.includes(level) ? level.name : '');
    if (this.isShown) game.show();
  }

  private showChoices(): void {
    const { about, hasAction } = this.mode;
    this.modes.selectedIndex = this.snake.modes.indexOf(this.mode);
    this.mazes.selectedIndex = this.levels.indexOf(this.level);
    setText('mode-blurb', about.replace(/[\p{L}\p{N}]$/u, '$&.'));
    reveal('action-key', hasAction);
  }
}
