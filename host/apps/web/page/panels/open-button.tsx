import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { openFiles } from '../files.js';
import { suspend } from '../stage/stage.js';

export function OpenButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const label = 'Open or drop a level, replay or game…';
  return (
    <>
      <button
        id="open"
        onClick={() => {
          suspend();
          picker.current!.click();
        }}
      >
        {label}
      </button>
      <input
        id="file"
        type="file"
        aria-label={label}
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          openFiles(currentTarget.files);
          // Or the same file, once mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
