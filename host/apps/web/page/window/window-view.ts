// The window view: a choice of mode and maze, and a game of them.
import { Button } from '../../../../../assembly/console/abi.js';
import { Stage } from '../../../../../assembly/snake/abi.js';
import { visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { Core } from '../../../../snake/core.js';
import { builtInLevels } from '../../../../snake/levels/built-in.js';
import type { Level } from '../../../../snake/levels/level.js';
import { MODE_NAMES, type ModeName } from '../../../../snake/names.js';
import type { Recording } from '../../../../snake/recordings/recording.js';
import { MODE_BLURBS } from '../../../../snake/wording.js';
import { chosen, chosenSeed, remember } from '../address.js';
import { addOption, element, focusGame, onClick, setText, showError, warn } from '../dom.js';
import { downloadRecording } from '../files.js';
import { layOutButtons } from '../input/buttons.js';
import type { Presses } from '../input/presses.js';
import type { Sound } from '../sound.js';
import { BrowserScores } from '../storage/scores.js';
import type { View } from '../view.js';
import { type Surroundings, WindowGame } from './game.js';

const LONGEST_NAME = 60;

export class WindowView implements View {
  private readonly modes = element<HTMLSelectElement>('modes');
  private readonly mazes = element<HTMLSelectElement>('mazes');
  private readonly around: Surroundings;
  private readonly builtIn: Level[];
  /** In the order of the list of mazes. */
  private readonly levels: (Level | undefined)[] = [];
  private mode: ModeName;
  private level?: Level;
  private game: WindowGame;
  private recording?: Recording;
  private isShown = false;

  constructor(module: Game, presses: Presses, sound: Sound) {
    const keepRecording = (recording: Recording): void => {
      this.recording = recording;
      element<HTMLButtonElement>('download').disabled = false;
    };
    this.around = { module, sound, scores: new BrowserScores(), keepRecording };
    this.builtIn = builtInLevels(new Core(module));
    for (const mode of MODE_NAMES) addOption(this.modes, mode);
    for (const level of [undefined, ...this.builtIn]) this.list(level);
    this.mode = MODE_NAMES.find((name) => name === chosen('mode')) ?? 'classic';
    this.level = this.builtIn.find(({ name }) => name === chosen('maze'));
    this.game = this.createGame(this.mode, this.level);
    this.showChoices();

    layOutButtons(element('touch-pad'), 'pad', presses);
    for (const list of [this.modes, this.mazes])
      list.addEventListener('change', () => this.choose());
    onClick('new-game', () => {
      this.choose();
      focusGame();
    });
    onClick('download', () => this.recording && downloadRecording(this.recording));
  }

  enter(): void {
    this.isShown = true;
    this.game.show();
  }

  leave(): void {
    this.isShown = false;
    this.game.driver.stop();
  }

  /** Outside a game B leads to the title, which only a handheld has. */
  translate(button: Button): Button {
    if (this.game.hasJustCrashed) return Button.None;
    return button === Button.B && this.game.stage !== Stage.Game ? Button.None : button;
  }

  press(button: Button, held: number): void {
    this.game.driver.tick(button, held);
  }

  abandon(): void {
    this.game.abandon();
  }

  /** Adds a level to the mazes and starts it, or throws and changes nothing. */
  offer(level: Level): void {
    this.start(this.mode, level);
    this.list(level);
    this.showChoices();
  }

  private list(level?: Level): void {
    addOption(this.mazes, level ? visible(level.name.slice(0, LONGEST_NAME)) : 'none');
    this.levels.push(level);
  }

  private createGame(mode: ModeName, level?: Level): WindowGame {
    return new WindowGame(this.around, { mode, level, seed: chosenSeed() });
  }

  private choose(): void {
    warn('');
    try {
      this.start(MODE_NAMES[this.modes.selectedIndex], this.levels[this.mazes.selectedIndex]);
    } catch (error) {
      showError(error);
    }
    this.showChoices();
  }

  private start(mode: ModeName, level?: Level): void {
    const game = this.createGame(mode, level);
    this.game.abandon();
    [this.game, this.mode, this.level] = [game, mode, level];
    remember('mode', mode);
    remember('maze', level && this.builtIn.includes(level) ? level.name : '');
    if (this.isShown) game.show();
  }

  private showChoices(): void {
    this.modes.value = this.mode;
    this.mazes.selectedIndex = this.levels.indexOf(this.level);
    setText('mode-blurb', `${MODE_BLURBS[this.mode]}.`);
  }
}
