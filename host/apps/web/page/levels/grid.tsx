// The level's picture, to draw on with a mouse, a finger or the keyboard.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../../snake/game-state.js';
import { FLOOR, FOOD, START, WALL } from '../../../../snake/levels/level.js';
import { contextOf } from '../dom.js';
import { isSingle, lineOf, marked, type Rows, sizeOfRows } from './drawing.js';

export const MARK_NAMES: Record<string, string> = {
  [WALL]: 'Wall',
  [FLOOR]: 'Floor',
  [START]: 'Start',
  [FOOD]: 'Food',
};
const COLOURS: Record<string, string> = {
  [WALL]: '#4468d8',
  [START]: '#2fdca6',
  [FOOD]: '#ff5238',
};
const FLOORS = ['#131c27', '#182331'];
const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** In CSS pixels: enough for a finger. */
const ZOOMED_CELL = 32;

interface Props {
  rows: Rows;
  /** With none, a finger scrolls. */
  mark?: string;
  mirrors: boolean;
  isZoomed: boolean;
  /** At the end of each stroke. */
  onChange(rows: Rows): void;
}

function paint(canvas: HTMLCanvasElement, rows: Rows, cell: number): void {
  const { width, height } = sizeOfRows(rows);
  const pixels = Math.ceil(cell * devicePixelRatio);
  const context = contextOf(canvas, width * pixels, height * pixels);
  context.setTransform(pixels, 0, 0, pixels, 0, 0);
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      context.fillStyle = FLOORS[(x + y) % 2];
      context.fillRect(x, y, 1, 1);
      if (mark === FLOOR) return;
      context.fillStyle = COLOURS[mark];
      context.beginPath();
      if (mark === WALL) context.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.14);
      else if (mark === FOOD) context.arc(x + 0.5, y + 0.5, 0.34, 0, 2 * Math.PI);
      else
        for (const [right, down] of [
          [0.15, 0.1],
          [0.95, 0.5],
          [0.15, 0.9],
        ])
          context.lineTo(x + right, y + down);
      context.fill();
    }),
  );
}

export function Grid({ rows, mark, mirrors, isZoomed, onChange }: Props): JSX.Element {
  const [holder, canvas, cursorBox] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const stroke = useRef<{ pointer: number; mark: string; at: Point; rows: Rows }>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [wanted, setCursor] = useState<Point>([0, 0]);
  const { width, height } = sizeOfRows(rows);
  const within = ([x, y]: Point): Point => [
    Math.max(0, Math.min(x, width - 1)),
    Math.max(0, Math.min(y, height - 1)),
  ];
  const cursor = within(wanted);
  const fitting = Math.max(1, Math.floor(Math.min(room.width / width, room.height / height)));
  const cell = isZoomed ? Math.max(fitting, ZOOMED_CELL) : fitting;

  useLayoutEffect(() => {
    const measure = (): void =>
      setRoom({ width: holder.current!.offsetWidth, height: holder.current!.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(holder.current!, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () => paint(canvas.current!, stroke.current?.rows ?? rows, cell),
    [rows.join(), cell],
  );
  useLayoutEffect(
    () => cursorBox.current!.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [wanted],
  );

  const cellAt = ({ x, y }: PointerEvent): Point => {
    const box = canvas.current!.getBoundingClientRect();
    return [Math.floor((x - box.x) / cell), Math.floor((y - box.y) / cell)];
  };
  const extend = (event: PointerEvent): void => {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
    // The start and the food are carried, and leave the walls on their way standing.
    if (isSingle(now.mark)) now.rows = marked(rows, within(cellAt(event)), now.mark);
    else
      for (const at of lineOf(now.at, cellAt(event)))
        now.rows = marked(now.rows, at, now.mark, mirrors);
    now.at = cellAt(event);
    paint(canvas.current!, now.rows, cell);
  };
  const finish = ({ pointerId }: PointerEvent): void => {
    const now = stroke.current;
    if (now?.pointer !== pointerId) return;
    stroke.current = null;
    setCursor(within(now.at));
    onChange(now.rows);
  };
  const obey = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    const erases = event.key === 'Delete' || event.key === 'Backspace';
    if (
      event.ctrlKey ||
      event.metaKey ||
      !(step || erases || event.key === ' ' || event.key === 'Enter')
    )
      return;
    event.preventDefault();
    const next = step ? within([cursor[0] + step[0], cursor[1] + step[1]]) : cursor;
    setCursor(next);
    if (step && !event.shiftKey) return;
    const drawn = erases ? FLOOR : (mark ?? WALL);
    const begun = isSingle(drawn) ? rows : marked(rows, cursor, drawn, mirrors);
    onChange(marked(begun, next, drawn, mirrors));
  };

  const box = {
    left: `${cursor[0] * cell}px`,
    top: `${cursor[1] * cell}px`,
    width: `${cell}px`,
    height: `${cell}px`,
  };
  return (
    <div class="sheet" ref={holder}>
      <div
        id="grid"
        tabIndex={0}
        role="application"
        aria-label="The level. Arrows move, Space draws, and Shift with an arrow draws a line."
        style={{
          width: `${width * cell}px`,
          height: `${height * cell}px`,
          touchAction: mark ? 'none' : 'auto',
        }}
        onPointerDown={(event) => {
          if (!mark || stroke.current || event.button === MIDDLE_BUTTON) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = {
            pointer: event.pointerId,
            mark: event.button === RIGHT_BUTTON ? FLOOR : mark,
            at: cellAt(event),
            rows,
          };
          extend(event);
        }}
        onPointerMove={extend}
        onPointerUp={finish}
        onPointerCancel={finish}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={obey}
      >
        <canvas ref={canvas} />
        <div class="cursor" style={box} ref={cursorBox} />
      </div>
      <p id="under-cursor" class="unseen" aria-live="polite">
        {`${MARK_NAMES[rows[cursor[1]][cursor[0]]]}, column ${cursor[0] + 1}, row ${cursor[1] + 1}`}
      </p>
    </div>
  );
}
