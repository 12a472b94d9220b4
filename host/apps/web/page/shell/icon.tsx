import type { JSX } from 'preact';

/** Strokes on a square of 24. */
const PATHS = {
  handheld:
    'M7 2h10a2 2 0 0 1 2 2v14a4 4 0 0 1-4 4H7a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM8 5h8v7H8zM8 17h3M9.5 15.5v3M15.5 17h.01',
  window: 'M3 4h18v16H3zM7 16h5v-5h5M17 7.5h.01',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 4l-3 16',
  levels: 'M3 3h18v18H3zM3 9h6M9 15h6V9M15 15v6M15 3v2',
  build: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  connect: 'M9 2v5M15 2v5M6 7h12v4a6 6 0 0 1-12 0zM12 17v5',
  sound: 'M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5',
  options: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  play: 'M7 4l13 8-13 8z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
