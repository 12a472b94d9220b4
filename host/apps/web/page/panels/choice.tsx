import type { ComponentChildren, JSX } from 'preact';
import { notice } from '../notices.js';

interface Props {
  id: string;
  label: string;
  value: string;
  onChoose(value: string): void;
  /** Its options. */
  children: ComponentChildren;
}

export function Choice({ id, label, value, onChoose, children }: Props): JSX.Element {
  return (
    <label>
      {label}
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => {
          notice.value = '';
          onChoose(currentTarget.value);
        }}
      >
        {children}
      </select>
    </label>
  );
}
