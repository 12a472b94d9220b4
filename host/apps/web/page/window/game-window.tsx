// A Snake on the stage with its whole board in view, and the panels that follow it.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../../assembly/console/abi.js';
import { Stage } from '../../../../../assembly/snake/abi.js';
import type { Game } from '../../../../console/game.js';
import type { Level } from '../../../../snake/levels/level.js';
import { chosenSeed } from '../address.js';
import { hand } from '../input/presses.js';
import { guard } from '../input/slip-guard.js';
import { notice } from '../notices.js';
import { KeysPanel } from '../panels/keys.js';
import { fault, focusGame, progress, showFault, takeStage, tell } from '../stage/stage.js';
import { captionsOf } from './captions.js';
import { Figures, Frame } from './frame.js';
import { type Shown, type Start, WindowGame } from './game.js';

const shown = signal<Shown | undefined>(undefined);
let restart: (() => void) | undefined;

/** Ends the window's game, and starts another like it. */
export function newGame(): void {
  notice.value = '';
  restart?.();
  focusGame();
}

interface Props {
  game: Game;
  mode: string;
  level?: Level;
  /** Of a draft, which leaves no score and no unfinished game. */
  isTrial?: boolean;
}

export function GameWindow({ game, mode, level, isTrial }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let played: WindowGame | undefined;
    const leaveStage = takeStage({
      // Keys have been through the guard already. The window says nowhere that B ends a game.
      translate: (button) =>
        played?.translate(hand.peek() === 'keyboard' ? button : guard(button)) ?? Button.None,
      press: (button, held) => played?.press(button, held),
    });
    const start = (how: Start): void => {
      played = shown.value = fault.value = undefined;
      try {
        const choices = { mode, level, seed: chosenSeed() };
        played = new WindowGame(
          game,
          choices,
          isTrial ? 'trial' : how,
          canvas.current!,
          (next) => (shown.value = next),
        );
      } catch (error) {
        // So that a game that cannot start does not show the one before it.
        canvas.current!.getContext('2d')!.reset();
        showFault(game, error);
      }
    };
    restart = () => {
      played?.abandon();
      played?.leave();
      start('new');
    };
    start('resumed');
    return () => {
      played?.leave();
      played = restart = shown.value = undefined;
      leaveStage();
    };
  }, [game, mode, level?.rows.join('\n')]);

  const captions = shown.value && captionsOf(shown.value);
  useLayoutEffect(() => {
    const latest = shown.peek();
    if (!latest || fault.peek()) return;
    const { status, progress } = captionsOf(latest);
    tell(status, progress);
  });
  return <Frame canvas={canvas} painted={shown.value?.painted} card={captions?.card} takesPad />;
}

export function WindowFigures(): JSX.Element {
  return <Figures summary={shown.value?.summary} painted={shown.value?.painted} />;
}

export function BestScores(): JSX.Element {
  const { best = [], place } = shown.value ?? {};
  return (
    <section>
      <h2 id="best-title">Best scores</h2>
      <ol id="best" aria-labelledby="best-title">
        {best.map(({ score, date }, index) => (
          <li class={index + 1 === place ? 'latest' : undefined}>
            {score}{' '}
            <time>{date && new Date(date).toLocaleDateString([], { dateStyle: 'medium' })}</time>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WindowKeys(): JSX.Element {
  const { summary, hasLadder } = shown.value ?? {};
  const now = progress.value;
  const isOver = summary?.stage === Stage.Result;
  const useOfB = summary?.look.hasAction
    ? 'the mode’s action'
    : hasLadder && 'tap: faster · hold: slower';
  return (
    <KeysPanel
      rows={[
        ['Arrows WASD', !isOver && now !== 'paused' && 'steer'],
        [
          'Space',
          isOver ? 'play again' : now === 'paused' ? 'go on' : now === 'playing' && 'pause',
        ],
        ['X', now === 'paused' ? 'twice: end the game' : now === 'playing' && useOfB],
        ['+ −', hasLadder && !isOver && now !== 'paused' && 'speed'],
        ['Esc', now !== 'none' && 'pause; twice: quit'],
      ]}
    />
  );
}
