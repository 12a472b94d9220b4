// Setup's questions, one at a time.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { quote } from '../../../../common/visible.js';
import type { Blank, Sketch } from '../../../../hardware/setup/asker.js';
import { notice } from '../notices.js';
import { showView } from '../shell/view.js';
import { Dialog } from '../workshop/dialog.js';
import { keepBoard } from '../workshop/own-boards.js';
import { type Prompt, SetupSession } from './setup-session.js';

function SketchOf({ width, height, isLit }: Sketch): JSX.Element {
  const dots = isLit.map((lit, at) =>
    lit ? `M${(at % width) + 0.1} ${Math.floor(at / width) + 0.1}h.8v.8h-.8z` : '',
  );
  return (
    <svg
      class="sketch"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="What the display should show"
    >
      <path d={dots.join('')} />
    </svg>
  );
}

function BlankOf({ usual, objection, answer }: Blank & Prompt): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const typed = String(new FormData(event.currentTarget).get('answer')).trim() || usual;
        const problem = objection?.(typed);
        if (problem) setRefusal(problem);
        else answer(typed);
      }}
    >
      <input
        id="answer"
        name="answer"
        type="text"
        placeholder={usual}
        aria-labelledby="question"
        autocomplete="off"
      />
      <p class="bad" role="alert">
        {refusal}
      </p>
      <button class="primary">Go on</button>
    </form>
  );
}

function PromptOf({ prompt }: { prompt: Prompt }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      holder.current!.querySelector<HTMLElement>('input, button')!.focus({ preventScroll: true }),
    [],
  );
  return (
    <div class="prompt" role="group" aria-labelledby="question" ref={holder}>
      <p id="question">{prompt.text}</p>
      {'choices' in prompt ? (
        <>
          {prompt.sketch && <SketchOf {...prompt.sketch} />}
          <div id="answers" class="cards">
            {prompt.choices.map(({ label, hint, value }) => (
              <button onClick={() => prompt.answer(value)}>
                <b>{label}</b> <span class="hint">{hint}</span>
              </button>
            ))}
          </div>
        </>
      ) : (
        <BlankOf {...prompt} />
      )}
    </div>
  );
}

/** Lines that are laid out in columns keep their places. */
function Told({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (text.includes('\n') ? <pre tabIndex={0}>{text}</pre> : <p>{text}</p>))}
    </>
  );
}

export function SetupDialog({ onClose }: { onClose(): void }): JSX.Element {
  const session = useMemo(() => new SetupSession(), []);
  const [isAskingToStop, setAskingToStop] = useState(false);
  const { setup } = session;
  const [{ texts, old }, prompt, ending] = [
    session.told.value,
    session.prompt.value,
    session.ending.value,
  ];
  useLayoutEffect(() => {
    void session.run();
    return () => session.stop();
  }, []);

  const leave = (): void => {
    const kept = setup.unkept && keepBoard(setup.unkept, 'unfinished.json');
    notice.value = [
      kept && `What was found so far is kept as the board ${quote(kept.name)}.`,
      setup.leavesUnplayable &&
        'The handheld keeps its scores, but has no buttons until you give it a UF2 or set it up again.',
    ]
      .filter(Boolean)
      .join(' ');
    onClose();
  };
  const askToLeave = (): void =>
    setup.leavesUnplayable && !ending ? setAskingToStop(!isAskingToStop) : leave();
  const stopping: Prompt = useMemo(
    () => ({
      text: 'If you stop now, the handheld has no buttons until you give it a UF2 or set it up again.',
      choices: [
        { label: 'Go on with setup', value: false },
        { label: 'Stop', value: true },
      ],
      answer: (stops) => (stops ? leave() : setAskingToStop(false)),
    }),
    [],
  );
  const shown = isAskingToStop ? stopping : prompt;
  return (
    <Dialog title="Set up new parts" onClose={askToLeave}>
      {old > 0 && (
        <details class="told">
          <summary>What was said before</summary>
          <Told texts={texts.slice(0, old)} />
        </details>
      )}
      <div id="told" class="told" aria-live="polite">
        <Told texts={texts.slice(old)} />
      </div>
      {shown && <PromptOf key={shown} prompt={shown} />}
      {!shown && !ending && <progress aria-label="Waiting for the handheld" />}
      {ending && (
        <p id="setup-ending" class={ending.board ? 'good' : 'bad'} role="alert">
          {ending.board
            ? `The handheld is ready. Press A on it to play. Its board is kept as ${quote(ending.board.name)}.`
            : ending.problem}
        </p>
      )}
      <div class="toolbar">
        {ending?.board && (
          <button class="primary" onClick={() => showView('build')}>
            See its board file
          </button>
        )}
        <button id="setup-close" onClick={askToLeave}>
          {ending ? 'Close' : 'Stop…'}
        </button>
      </div>
    </Dialog>
  );
}
