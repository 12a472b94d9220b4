// A recording in the window, with its transport.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../../assembly/console/abi.js';
import { visible } from '../../../../common/visible.js';
import { KeysPanel } from '../panels/keys.js';
import { OpenButton } from '../panels/open-button.js';
import { Layout } from '../shell/layout.js';
import { type Replay, showView } from '../shell/view.js';
import { takeStage } from '../stage/stage.js';
import { Figures, Frame } from './frame.js';
import { type Moment, Projector, SPEEDS } from './replay.js';

const LONGEST_PART = 100;

const close = (): void => void showView('window');

export function ReplayView({ playback, fileName }: Replay): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const projector = useRef<Projector>(null);
  const [moment, setMoment] = useState<Moment>();
  useLayoutEffect(() => {
    const current = (projector.current = new Projector(
      playback,
      canvas.current!,
      setMoment,
      close,
    ));
    const leaveStage = takeStage(current);
    current.playAt();
    return () => {
      current.stop();
      leaveStage();
    };
  }, [playback]);

  const { rules, level } = playback.recording;
  const parts = [fileName, rules.mode, level?.name ?? `${rules.width}x${rules.height}`];
  const press = (button: Button) => (): void => projector.current!.press(button);
  const transport = (
    <div class="transport" role="group" aria-label="Playback">
      <button id="replay-start" onClick={() => projector.current!.pauseAt(0)}>
        Start
      </button>
      <button id="replay-back" onClick={press(Button.Left)}>
        Back
      </button>
      <button id="replay-pause" class="primary" onClick={press(Button.A)}>
        {moment?.action}
      </button>
      <button id="replay-step" onClick={press(Button.Right)}>
        Step
      </button>
      <button id="replay-end" onClick={() => projector.current!.pauseAt(Infinity)}>
        End
      </button>
      <select
        id="replay-speed"
        aria-label="Speed"
        value={moment?.speed}
        onChange={({ currentTarget }) => projector.current!.playAt(Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{speed}×</option>
        ))}
      </select>
    </div>
  );
  return (
    <Layout
      stage={<Frame canvas={canvas} painted={moment?.painted} card={moment?.card} />}
      below={transport}
    >
      <Figures summary={moment?.summary} painted={moment?.painted} />
      <section>
        <h2>Recording</h2>
        <p id="replay-name" class="hint">
          {parts.map((part) => visible(part.slice(0, LONGEST_PART))).join(' · ')}
        </p>
        <details>
          <summary>State as JSON</summary>
          <pre id="replay-state" tabIndex={0}>
            {moment?.json}
          </pre>
        </details>
        <button id="replay-close" onClick={close}>
          Close the recording
        </button>
      </section>
      <KeysPanel
        rows={[
          ['Space', moment?.action.toLowerCase()],
          ['← →', 'one step'],
          ['+ −', 'speed'],
          ['Esc', 'close'],
        ]}
      />
      <OpenButton />
    </Layout>
  );
}
