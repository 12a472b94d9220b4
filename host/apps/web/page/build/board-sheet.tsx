// A board's parts, wiring, power and controls.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Block, sectionsOf } from '../../../../hardware/boards/describe.js';
import type { Board } from '../../../../hardware/boards/schema.js';
import { drawWiring } from '../../../../hardware/boards/wiring-picture.js';
import { inPageWords } from '../notices.js';

function Wiring({ board }: { board: Board }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = new DOMParser().parseFromString(drawWiring(board), 'image/svg+xml');
    holder.current!.replaceChildren(picture.documentElement);
  }, [board]);
  return (
    <div
      id="wiring"
      role="img"
      aria-label="The wiring, as in the table that follows"
      tabIndex={0}
      ref={holder}
    />
  );
}

/** An indented line goes on from the one before it. */
function itemsOf(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(/\n +/g, ' ')
    .replace(/(\w) Assumed/g, '$1. Assumed')
    .split('\n');
}

function BlockOf({ block }: { block: Block }): JSX.Element {
  if ('rows' in block) {
    const [head, rows] =
      block.kind === 'table' ? [block.rows[0], block.rows.slice(1)] : [undefined, block.rows];
    return (
      <table>
        {head && (
          <thead>
            <tr>
              {head.map((cell) => (
                <th>{cell}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  }
  if (block.kind === 'list')
    return (
      <ul>
        {itemsOf(block.texts).map((text) => (
          <li>{inPageWords(text)}</li>
        ))}
      </ul>
    );
  const paragraphs = block.kind === 'prose' ? block.texts : [block.texts.join(' ')];
  return (
    <>
      {paragraphs.map((text) => (
        <p>{text}</p>
      ))}
    </>
  );
}

export function BoardSheet({ board }: { board: Board }): JSX.Element {
  return (
    <>
      {sectionsOf(board).map(({ title, blocks }) => (
        <section key={title} class="facts">
          <h2>{title}</h2>
          {title === 'Wiring' && <Wiring board={board} />}
          {blocks.map((block) => (
            <BlockOf block={block} />
          ))}
        </section>
      ))}
    </>
  );
}
