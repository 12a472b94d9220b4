import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { openFiles } from '../files.js';
import { suspend } from '../stage/stage.js';

interface Props {
  label?: string;
  /** The kinds of file that the picker offers first. */
  accept?: string;
}

export function OpenButton({
  label = 'Open or drop a level, replay or game…',
  accept,
}: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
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
        accept={accept}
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
