// A handheld on the stage: its case, its display and its buttons, round any engine.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Surface } from '../../../../../assembly/console/abi.js';
import { withKeys } from '../../../../console/description.js';
import type { Game } from '../../../../console/game.js';
import { darkPicture, lightOf } from '../../../../console/glass.js';
import { ownButtonOf } from '../../../../console/keymap.js';
import { asTurn, hasTurnButtons } from '../../../../hardware/boards/console.js';
import { glimpseIn } from '../../../../snake/glimpse.js';
import { type Situation, situationOf } from '../../../../snake/situation.js';
import type { Hardware } from '../../mirror-messages.js';
import { Corners, Pad } from '../input/pad.js';
import { keyNames } from '../input/presses.js';
import { KeysPanel } from '../panels/keys.js';
import { playTone } from '../sound.js';
import { Fitted } from '../stage/fitted.js';
import { fault, type Progress, progress, showFault, takeStage, tell } from '../stage/stage.js';
import type { Engine, Sight } from './engine.js';
import { paintLeds, shapeOfDisplay } from './leds.js';

export type SwitchOn = (show: (sight: Sight) => void, onFault: (error: unknown) => void) => Engine;

interface Props {
  /** Another function is another handheld. */
  switchOn: SwitchOn;
  /** Shown, dark, until the engine tells its own. */
  expected: Hardware;
  /** Unknown for a connected handheld, whose owner may change its game at any time. */
  game?: Game;
}

/** For the keys panel. */
const shown = signal<{ situation?: Situation; turns: boolean; isForTwo: boolean } | undefined>(
  undefined,
);

function progressOf({ isPlaying, isPaused }: Situation, report: Uint8Array): Progress {
  if (isPaused || isPlaying) return isPaused ? 'paused' : 'playing';
  return glimpseIn(report) ? 'none' : 'unknown';
}

export function Handheld({ switchOn, expected, game }: Props): JSX.Element {
  const [latest, setLatest] = useState<{ sight: Sight; from: SwitchOn }>();
  const sight = latest?.from === switchOn ? latest.sight : undefined;
  const hardware = sight?.hardware ?? expected;
  const canvas = useRef<HTMLCanvasElement>(null);
  const keys = keyNames.value;
  const turns = hasTurnButtons(hardware.buttons);
  const isForTwo = !!game?.description?.isForTwo;
  const hasTurns = useRef(turns);
  hasTurns.current = turns;
  const source = game ?? { source: 'on the handheld' };

  useLayoutEffect(() => {
    const leaveStage = takeStage({
      translate(button, player) {
        if (player && isForTwo) return ownButtonOf(player, button);
        return hasTurns.current ? asTurn(button) : button;
      },
      press: (button, held) => engine.press(button, held),
    });
    const engine = switchOn(
      (next) => {
        playTone(next.tone);
        setLatest({ sight: next, from: switchOn });
      },
      (error) => showFault(source, error),
    );
    return () => {
      engine.leave();
      leaveStage();
    };
  }, [switchOn]);

  const paint = (): void => {
    try {
      paintLeds(
        canvas.current!,
        hardware,
        sight?.glass?.light ?? lightOf(sight?.picture ?? darkPicture(hardware), hardware),
      );
    } catch (error) {
      showFault(source, error);
    }
  };
  useLayoutEffect(() => {
    paint();
    const { report, picture, glass, absence } = sight ?? {};
    const isLive = report && !absence && !fault.peek();
    const situation = isLive ? situationOf({ hardware, picture, report }, keys) : undefined;
    if (situation) tell(situation.status, progressOf(situation, report!));
    else if (!fault.peek())
      tell(absence ?? withKeys(glass?.status ?? '', keys), picture ? 'unknown' : 'none');
    shown.value = { situation, turns, isForTwo };
  });

  const { pixels, surface, name } = hardware;
  const display = !pixels ? 'leds' : surface === Surface.OnOff ? 'oled' : 'lcd';
  return (
    <Fitted
      id="device"
      picture={shapeOfDisplay(hardware)}
      shape={turns ? 'pack' : 'case'}
      data-display={display}
      onFitted={paint}
    >
      <div class="bezel">
        <canvas id="leds" role="img" aria-label="The display" ref={canvas} />
      </div>
      <p class="badge">
        <b>Pocket Snake</b>
        <span id="device-name">{name}</span>
      </p>
      {turns ? <Corners /> : <Pad />}
    </Fitted>
  );
}

/** What the keys do on the handheld that has the stage, at this moment. */
export function HandheldKeys(): JSX.Element {
  const { situation, turns, isForTwo } = shown.value ?? {};
  const { useOfSteering = 'steer', useOfA = 'button A', useOfB = 'button B' } = situation ?? {};
  return (
    <KeysPanel
      rows={[
        ['WASD', isForTwo && 'player 1, or one alone'],
        ['Arrows', isForTwo && 'player 2, or one alone'],
        [turns ? '← → A D' : 'Arrows WASD', !isForTwo && useOfSteering],
        ['Enter Space', useOfA],
        ['X', situation?.isPaused ? `twice: ${useOfB}` : useOfB],
        ['+ −', situation?.changesSpeed && 'speed'],
        [
          'Esc',
          progress.value === 'unknown'
            ? 'pause'
            : progress.value !== 'none' && 'pause; twice: quit',
        ],
      ]}
    />
  );
}
