import type { JSX } from 'preact';

/** Keys with a space between them, and what they do now. A row with no use is left out. */
export type KeyRow = [keys: string, use: string | false | undefined];

export function KeysPanel({ rows }: { rows: KeyRow[] }): JSX.Element {
  return (
    <section>
      <h2>Keys</h2>
      <dl id="keys">
        {rows.map(
          ([keys, use]) =>
            use && (
              <>
                <dt>
                  {keys.split(' ').map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dt>
                <dd>{use}</dd>
              </>
            ),
        )}
      </dl>
      <p class="hint">
        Letter keys go by their places on a QWERTY keyboard. Swipes and gamepads work too. From a
        list, Esc goes back to the game.
      </p>
    </section>
  );
}
